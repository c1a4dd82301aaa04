package io.sheaf.write.mapping;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.name.NameSpelling;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.Relation;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Column Values, resolved against the catalog. */
final class ColumnValues {
  private final WriteSettings settings;
  private final NamedTables tables;
  private final Database database;
  private final FixedValues fixed;
  private final Map<String, ValueLine> forEveryTable = new LinkedHashMap<>();
  private final Map<Column, ValueLine> named = new HashMap<>();

  /** Notes wrong lines; the caller checks them. */
  ColumnValues(
      Settings fields,
      WriteSettings settings,
      NamedTables tables,
      Database database,
      FixedValues fixed)
      throws SQLException {
    this.settings = settings;
    this.tables = tables;
    this.database = database;
    this.fixed = fixed;
    for (ValueLine line : settings.columnValues) {
      fields.attempt(WriteFields.COLUMN_VALUES, () -> add(line));
    }
    for (Table table : tables.known()) {
      fields.attempt(WriteFields.COLUMN_VALUES, () -> resolveAll(table, null));
    }
  }

  private void add(ValueLine line) throws SQLException {
    Table root = tables.objectType;
    if (settings.kind == WriteKind.DELETE) {
      requireFitForDelete(line);
    }
    if (line.isForEveryTable()) {
      if (forEveryTable.put(line.column.column.toUpperCase(Locale.ROOT), line) != null) {
        throw new SettingException(
            "*." + line.column.column + " has two lines. Remove one, or name its table.");
      }
      requireColumn(line.column.column, Column::isWritable);
      if (line.source == ValueLine.Source.PARENT) {
        requireColumn(parentColumn(line), column -> true);
      }
      if (root != null && line.source.isSequence()) {
        // Check the sequence now: the line's tables may first be met in the middle of the call.
        sequence(line.argument, root);
      }
      return;
    }
    Table table = tables.finder.tableOf(line.column);
    tables.requireWritable(table);
    Column column = table.columns(Collections.singletonList(line.column.column)).get(0);
    if (!column.isWritable() && !onlyFindsRows(column, table)) {
      throw new SettingException(
          "the database generates " + table + "." + column + " itself. Remove its line.");
    }
    if (named.put(column, line) != null) {
      throw new SettingException(table + "." + column + " has two lines. Remove one.");
    }
    if (line.source != ValueLine.Source.PARENT) {
      resolve(line, table, column, null);
    } else if (table.equals(root) && !isOwnChild(table)) {
      throw new SettingException(
          root
              + " is the object type, and has no parent. Name the child's column, as in"
              + " PO_LINES.ORG_ID = PARENT.ORG_ID.");
    }
  }

  private void requireFitForDelete(ValueLine line) throws SQLException {
    if (!line.source.isFixed() && line.source != ValueLine.Source.PROPERTY) {
      throw new SettingException(
          "Delete finds its rows by a constant, PROPERTY(name) or SQL(expression). Give "
              + line.target
              + " one of these.");
    }
    Table root = tables.objectType;
    if (root != null
        && (line.isForEveryTable()
            ? root.column(line.column.column) == null
            : !tables.finder.tableOf(line.column).equals(root))) {
      throw new SettingException(
          line.target
              + " is no column of "
              + root
              + ", and Delete takes no condition on child rows. Remove its line.");
    }
  }

  /** In Delete, a line for another column would look like a condition without being one. */
  void requireKeysOnly(TargetTable root) {
    for (ColumnValue value : root.columnValues) {
      if (!root.match.contains(value.column)) {
        throw Settings.stop(
            WriteFields.COLUMN_VALUES,
            new SettingException(
                value.column
                    + " is not part of the key of "
                    + root.table
                    + ", and Delete takes no other condition. Add it to Key Columns, or remove its"
                    + " line."));
      }
    }
  }

  private boolean onlyFindsRows(Column column, Table table) throws SQLException {
    return (settings.kind == WriteKind.UPDATE || settings.kind == WriteKind.DELETE)
        && table.equals(tables.objectType)
        && tables.keyOf(table).contains(column);
  }

  /**
   * A line with a star passes over the tables that lack its column, and so would hide a typing
   * error.
   */
  private void requireColumn(String name, Predicate<Column> fits) {
    List<String> names = new ArrayList<>();
    for (Table table : tables.known()) {
      table.columns().stream().filter(fits).forEach(column -> names.add(column.name()));
    }
    if (names.stream().noneMatch(name::equalsIgnoreCase)) {
      throw new SettingException(
          "no table that the settings name has a column '"
              + name
              + "' that fits its line with *."
              + NameSpelling.suggestion(name, names)
              + " Correct the line, or list the column's table in Child Tables.");
    }
  }

  private boolean isOwnChild(Table table) throws SQLException {
    return tables.childTables.contains(table)
        || tables.relations.named(table, table.name().name()) != null;
  }

  /** Whether a line names the column with its table. */
  boolean names(Column column) {
    return named.containsKey(column);
  }

  /**
   * The lines for a table as a root, or as a relation's child. A wrong line stops the call even for
   * a table that a document brings in, since the document is not at fault.
   */
  List<ColumnValue> of(Table table, @Nullable Relation relation) throws SQLException {
    try {
      List<ColumnValue> found = resolveAll(table, relation == null ? null : relation.parent);
      boolean findsRows = relation == null ? settings.findsRows() : settings.findsChildren();
      for (ColumnValue value : found) {
        if (findsRows && tables.keyOf(table).contains(value.column)) {
          refuseAsKey(value, table);
        }
      }
      if (findsRows && (relation != null || addsRoots())) {
        List<Column> key = new ArrayList<>(tables.keyOf(table));
        key.removeIf(column -> relation != null && relation.link().contains(column));
        refuseOneKeyForAll(found, table, key);
      }
      if (relation != null && addsRoots()) {
        // Without a constraint, each parent would have the children of all.
        refuseOneKeyForAll(
            resolveAll(relation.parent, null), relation.parent, relation.parentColumns);
      }
      return found;
    } catch (SettingException e) {
      throw Settings.stop(WriteFields.COLUMN_VALUES, e);
    }
  }

  private boolean addsRoots() {
    return settings.kind == WriteKind.INSERT || settings.kind == WriteKind.UPSERT;
  }

  /** SYS_GUID() and MAX(ID) + 1 look like a new key for each row, but are worked out once. */
  private static void refuseOneKeyForAll(List<ColumnValue> found, Table table, List<Column> key) {
    List<Column> varying = new ArrayList<>(key);
    boolean hasExpression = false;
    for (ColumnValue value : found) {
      if (value.line.source.isFixed() && varying.remove(value.column)) {
        hasExpression |= value.line.source == ValueLine.Source.SQL;
      }
    }
    if (hasExpression && varying.isEmpty()) {
      throw new SettingException(
          "SQL(...) is worked out once a call, so as the key of "
              + table
              + " it would name the same row for every record. Use a sequence's NEXTVAL or the"
              + " column's default, or give the key in the record.");
    }
  }

  private void refuseAsKey(ColumnValue value, Table table) {
    if (value.constant() == null && fixed.knows(value.line)) {
      throw new SettingException(
          "NULL in the key "
              + table
              + "."
              + value.column
              + " would never find a row. Remove the line, or choose other Key Columns.");
    }
    if (value.line.source == ValueLine.Source.ROW_NUMBER) {
      throw new SettingException(
          "ROW_NUMBER cannot supply the key "
              + table
              + "."
              + value.column
              + ", since a row's place in one record does not say which stored row it is. Give the"
              + " key in the record, or set Child Mode to REPLACE.");
    }
    if (value.line.always && (value.sequence() != null || value.expression() != null)) {
      throw new SettingException(
          "with ALWAYS, the key "
              + table
              + "."
              + value.column
              + " would never find a row. Remove that word, or choose other Key Columns.");
    }
  }

  /** A line that names the table comes before one with a star. The parent is null for a root. */
  private List<ColumnValue> resolveAll(Table table, @Nullable Table parent) throws SQLException {
    Map<Column, ColumnValue> found = new LinkedHashMap<>();
    for (Column column : table.columns()) {
      ValueLine line = named.get(column);
      if (line != null && (parent != null || line.source != ValueLine.Source.PARENT)) {
        found.put(column, resolve(line, table, column, parent));
      }
    }
    for (ValueLine line : forEveryTable.values()) {
      Column column = table.column(line.column.column);
      boolean hasSource =
          line.source != ValueLine.Source.PARENT
              || (parent != null && parent.column(parentColumn(line)) != null);
      if (column != null && column.isWritable() && hasSource && !found.containsKey(column)) {
        found.put(column, resolve(line, table, column, parent));
      }
    }
    return new ArrayList<>(found.values());
  }

  private ColumnValue resolve(ValueLine line, Table table, Column column, @Nullable Table parent)
      throws SQLException {
    switch (line.source) {
      case CONSTANT:
      case NULL:
      case SQL:
        return ColumnValue.ofConstant(
            column, line, fixed.of(line, column.type(), table + "." + column));
      case BUILTIN:
        return ColumnValue.ofExpression(column, line, fixed.sqlOf(line));
      case PARENT:
        return ColumnValue.ofParent(column, line, inherited(requireNonNull(parent), line));
      case PROPERTY:
        return new ColumnValue(column, line);
      default:
        // The column must take a number.
        fixed.parse("1", column.type(), table + "." + column);
        return line.source.isSequence()
            ? ColumnValue.ofSequence(column, line, sequence(line.argument, table))
            : new ColumnValue(column, line);
    }
  }

  private static Column inherited(Table parent, ValueLine line) {
    Column column = parent.columns(Collections.singletonList(parentColumn(line))).get(0);
    if (!column.type().canBeKey()) {
      throw new SettingException(
          "children cannot take "
              + parent
              + "."
              + column
              + ", which is of type "
              + column.type().name()
              + ". Remove the line, and send the value in their own fields.");
    }
    return column;
  }

  private static String parentColumn(ValueLine line) {
    return Names.parts(line.argument).get(0);
  }

  private ObjectName sequence(String name, Table table) throws SQLException {
    Catalog catalog = database.catalog();
    ObjectName sequence = catalog.findSequence(name, catalog.defaultSchema());
    if (sequence == null) {
      sequence = catalog.findSequence(name, table.name().schema());
    }
    if (sequence == null) {
      throw new SettingException(
          "there is no sequence '"
              + name
              + "' that this user can see. Check its name and schema in Column Values, and the"
              + " user's grants.");
    }
    return sequence;
  }
}
