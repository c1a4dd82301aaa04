package io.sheaf.write.mapping;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.ColumnName;
import io.sheaf.relation.Relation;
import io.sheaf.relation.RelationLine;
import io.sheaf.relation.Relations;
import io.sheaf.relation.TableFinder;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables, keys and relations that a write's settings name, found in the catalog. */
public final class NamedTables {
  /** The object type under which a record's fields name its tables. */
  public static final String ANY_TABLE = "*";

  /** Null for {@code *}, and for a standard statement without an object type. */
  public final @Nullable Table objectType;

  public final Relations relations;
  public final List<Table> childTables = new ArrayList<>();
  final TableFinder finder;
  private final Catalog catalog;
  private final Map<Table, List<Column>> keys = new LinkedHashMap<>();

  /** Notes wrong fields; the caller checks them. */
  public NamedTables(Settings fields, WriteSettings settings, Catalog catalog) throws SQLException {
    this.catalog = catalog;
    String name = fields.objectType();
    objectType =
        name.equals(ANY_TABLE) || (name.isEmpty() && settings.query != null)
            ? null
            : fields.require(Settings.OBJECT_TYPE, () -> catalog.require(name));
    finder = new TableFinder(catalog, objectType, name);
    relations = new Relations(catalog);
    for (String column : settings.keyColumns) {
      fields.attempt(WriteFields.KEY_COLUMNS, () -> addKeyColumn(new ColumnName(column)));
    }
    for (RelationLine line : settings.relations) {
      fields.attempt(WriteFields.RELATIONS, () -> relations.declare(line, finder));
    }
    for (String child : settings.childTables) {
      fields.attempt(WriteFields.CHILD_TABLES, () -> childTables.add(finder.require(child)));
    }
  }

  private void addKeyColumn(ColumnName name) throws SQLException {
    Table table = finder.tableOf(name);
    Column column = table.key(Collections.singletonList(name.column)).get(0);
    List<Column> key = keys.computeIfAbsent(table, unused -> new ArrayList<>());
    if (!key.contains(column)) {
      key.add(column);
    }
  }

  /** Notes the keys and relations that no record could use. */
  void refuseUnused(Settings fields, WriteKind kind) throws SQLException {
    for (Table table : keys.keySet()) {
      fields.attempt(WriteFields.KEY_COLUMNS, () -> requireWritable(table));
    }
    for (Relation relation : relations.declared()) {
      fields.attempt(WriteFields.RELATIONS, () -> requireWritable(relation.parent));
      if (kind == WriteKind.DELETE && !childTables.contains(relation.child)) {
        fields.refuse(
            WriteFields.RELATIONS,
            "Delete would leave the rows of "
                + relation.child
                + " behind. List it in Child Tables, or remove its line.");
      }
    }
  }

  /** Throws SettingException for a table that no record can hold rows of. */
  void requireWritable(Table table) throws SQLException {
    if (objectType != null && !relations.canNest(table, objectType)) {
      throw new SettingException(
          table
              + " is never written, since no foreign key or line of Relations makes it a child of "
              + objectType
              + ". Correct the table's name, or add a line like "
              + RelationLine.EXAMPLE
              + ".");
    }
  }

  /** The table's Key Columns, or else its primary key; empty if it has neither. */
  List<Column> keyOf(Table table) throws SQLException {
    List<Column> named = keys.get(table);
    return named == null ? catalog.primaryKey(table) : named;
  }

  /** The tables that the settings alone show to be written. */
  Set<Table> known() {
    Set<Table> known = new LinkedHashSet<>(childTables);
    if (objectType != null) {
      known.add(objectType);
    }
    for (Relation relation : relations.declared()) {
      known.add(relation.parent);
      known.add(relation.child);
    }
    return known;
  }
}
