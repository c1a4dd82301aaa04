package io.sheaf.write.input;

import io.sheaf.commit.document.CatalogReader;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Table;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.SettingException;
import io.sheaf.relation.Relation;
import io.sheaf.value.ValueMessages;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.DeleteWhen;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out what the fields of records mean, once for each name. */
public final class FieldResolver {
  /** Limits memory, since documents can hold any number of unknown names. */
  static final int MOST_REMEMBERED = 10_000;

  private static final int LONGEST_TABLE_NAME = 128;

  final WriteSettings settings;
  final Mapping mapping;
  private final Catalog catalog;
  private final CatalogReader reader;
  private final AbsentFields absent;
  private final Map<TargetTable, Map<String, FieldMeaning>> known = new HashMap<>();

  /** The latest table asked about, and its part of {@link #known}. */
  private @Nullable TargetTable latest;

  private Map<String, FieldMeaning> meanings = new HashMap<>();

  public FieldResolver(
      WriteSettings settings, Mapping mapping, Catalog catalog, CatalogReader reader) {
    this.settings = settings;
    this.mapping = mapping;
    this.catalog = catalog;
    this.reader = reader;
    absent = new AbsentFields(settings, mapping);
  }

  /** For the log: the fields that the settings expect, and no record has had. */
  public List<String> warnings() {
    return absent.warnings();
  }

  FieldMeaning meaning(TargetTable target, String name) {
    if (!target.equals(latest)) {
      latest = target;
      meanings = known.computeIfAbsent(target, unused -> new HashMap<>());
    }
    FieldMeaning meaning = meanings.get(name);
    if (meaning == null) {
      meaning = reader.read(unused -> resolve(target, name));
      if (meanings.size() == MOST_REMEMBERED) {
        meanings.clear();
      }
      meanings.put(name, meaning);
      absent.noteMet(meaning);
    }
    return meaning;
  }

  private FieldMeaning resolve(TargetTable target, String name) throws SQLException {
    try {
      boolean isTop = target.equals(mapping.top());
      FieldMeaning meaning =
          mapping.isAnyTable() && isTop ? table(name) : columnOrChild(target, name);
      return isTop
              && meaning.refusal != null
              && meaning.refusal.is(ErrorCode.UNKNOWN_FIELD)
              && settings.commit.readsField(name)
          ? FieldMeaning.IGNORED
          : meaning;
    } catch (SettingException e) {
      return FieldMeaning.refused(ErrorCode.AMBIGUOUS_FIELD, String.valueOf(e.getMessage()));
    }
  }

  private FieldMeaning table(String name) throws SQLException {
    Table table = name.isEmpty() ? null : catalog.find(name);
    if (table == null) {
      List<Table> listed =
          FieldNames.matching(name, mapping.childTables(), each -> each.name().name());
      table = listed.size() == 1 ? listed.get(0) : spelledLoosely(name);
    }
    if (table != null) {
      return FieldMeaning.rowsOf(mapping.root(table));
    }
    return settings.ignoresUnknownFields
        ? FieldMeaning.IGNORED
        : FieldMeaning.refused(ErrorCode.UNKNOWN_FIELD, catalog.noSuchTable(name));
  }

  /** The table of the default schema whose name differs from the field's by separators. */
  private @Nullable Table spelledLoosely(String name) throws SQLException {
    String letters = name.replaceAll("[^\\p{L}\\p{N}]", "");
    if (letters.isEmpty() || letters.length() > LONGEST_TABLE_NAME) {
      return null;
    }
    List<String> alike =
        FieldNames.matching(
            name,
            catalog.tableNames(catalog.defaultSchema(), letters.replaceAll("(.)", "%$1") + "%"));
    if (alike.size() > 1) {
      throw new SettingException(
          ValueMessages.quoted(name) + " could be any of " + alike + ". Spell it exactly.");
    }
    return alike.isEmpty() ? null : catalog.find(Names.quote(alike.get(0)));
  }

  private FieldMeaning columnOrChild(TargetTable target, String name) throws SQLException {
    Table table = target.table;
    Column column = column(table, name);
    if (column != null && namesRelationMoreNearly(table, name, column)) {
      column = null;
    }
    if (settings.kind == WriteKind.DELETE) {
      return keyOfDelete(target, name, column);
    }
    DeleteWhen deleteWhen = settings.deleteWhen;
    if (deleteWhen != null
        && FieldNames.closeness(/* field= */ name, /* name= */ deleteWhen.field)
            != FieldNames.Closeness.NONE) {
      return (column == null ? FieldMeaning.UNSTORED : ofColumn(target, column, name))
          .markingDeletes();
    }
    if (column != null) {
      return ofColumn(target, column, name);
    }
    Relation relation = relation(table, name);
    if (relation != null) {
      return FieldMeaning.rowsOf(mapping.child(relation));
    }
    if (settings.ignoresUnknownFields) {
      return FieldMeaning.IGNORED;
    }
    List<String> fields = names(table.columns());
    fields.addAll(mapping.relations().fieldNames(table));
    String suggestion = Names.suggestion(name, fields);
    return FieldMeaning.refused(
        ErrorCode.UNKNOWN_FIELD,
        table
            + " has no column or child table "
            + ValueMessages.quoted(name)
            + "."
            + (suggestion.isEmpty()
                ? " A child table without a foreign key needs a line in Relations."
                : "")
            + remedyForUnknown(suggestion));
  }

  /** Throws SettingException if the name is ambiguous. */
  static @Nullable Column column(Table table, String name) {
    List<Column> columns = FieldNames.matching(name, table.columns(), Column::name);
    if (columns.size() > 1) {
      throw new SettingException(
          ValueMessages.quoted(name)
              + " could be any of "
              + columns
              + " in "
              + table
              + ". Spell it exactly.");
    }
    return columns.isEmpty() ? null : columns.get(0);
  }

  private static FieldMeaning ofColumn(TargetTable target, Column column, String name) {
    return target.overrides(column) ? FieldMeaning.UNSTORED : FieldMeaning.column(column, name);
  }

  private boolean namesRelationMoreNearly(Table table, String name, Column column) {
    FieldNames.Closeness toColumn = FieldNames.closeness(name, column.name());
    return mapping.relations().declaredUnder(table).stream()
        .anyMatch(relation -> FieldNames.closeness(name, relation.name).compareTo(toColumn) < 0);
  }

  private @Nullable Relation relation(Table table, String name) throws SQLException {
    Relation relation = mapping.relations().named(table, name);
    if (relation != null) {
      return relation;
    }
    List<String> alike = FieldNames.matching(name, childFields(table), Function.identity());
    if (alike.size() > 1) {
      throw new SettingException(
          ValueMessages.quoted(name) + " could be any of " + alike + ". Spell it exactly.");
    }
    return alike.isEmpty() ? null : mapping.relations().named(table, alike.get(0));
  }

  private FieldMeaning keyOfDelete(TargetTable target, String name, @Nullable Column column)
      throws SQLException {
    if (column != null && target.match.contains(column)) {
      return ofColumn(target, column, name);
    }
    if (column == null && isChildField(target.table, name)) {
      return FieldMeaning.refused(
          ErrorCode.CHILD_FIELD,
          ValueMessages.quoted(name)
              + " holds child rows, but this Delete would remove the whole "
              + target.table
              + " row. To delete child rows, make their table the object type; to delete the row"
              + " with all its children, send only its key and set Child Tables.");
    }
    return settings.ignoresUnknownFields
        ? FieldMeaning.IGNORED
        : FieldMeaning.refused(
            ErrorCode.UNKNOWN_FIELD,
            ValueMessages.quoted(name)
                + " is not part of the key "
                + target.match
                + ", and Delete takes no other condition. If it is meant as one, add it to Key"
                + " Columns; if not, remove it or set Unknown Fields to ignore it.");
  }

  /** Ignoring a field that is only misspelt would lose its value, so that is not advised. */
  static String remedyForUnknown(String suggestion) {
    return suggestion.isEmpty()
        ? " Correct the field or, if it is not to be stored, remove it or set Unknown"
            + " Fields to ignore it."
        : suggestion + " Correct the field's name.";
  }

  private boolean isChildField(Table parent, String name) throws SQLException {
    return !FieldNames.matching(name, childFields(parent), Function.identity()).isEmpty();
  }

  private Set<String> childFields(Table parent) throws SQLException {
    Set<String> fields = mapping.relations().fieldNames(parent);
    mapping
        .relations()
        .declaredUnder(parent)
        .forEach(relation -> fields.add(relation.child.name().name()));
    return fields;
  }

  static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).collect(Collectors.toCollection(ArrayList::new));
  }
}
