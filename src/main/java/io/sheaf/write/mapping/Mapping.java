package io.sheaf.write.mapping;

import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.ChildTree;
import io.sheaf.relation.ColumnName;
import io.sheaf.relation.Relation;
import io.sheaf.relation.RelationLine;
import io.sheaf.relation.Relations;
import io.sheaf.relation.TableFinder;
import io.sheaf.write.settings.ColumnValueLine;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How records map to tables: the settings, resolved against the catalog as far as they are used.
 */
public final class Mapping {
  /** Resolves one entry of the settings. */
  private interface Resolution {
    void run() throws SQLException;
  }

  static final String ANY_TABLE = "*";

  private final WriteSettings settings;
  private final ValueParser values;
  private final Catalog catalog;
  private final Relations relations;
  private final ColumnValues columnValues;
  private final Map<Table, List<Column>> keys = new HashMap<>();
  private final List<Table> childTables = new ArrayList<>();

  /** By the name in SQL: two synonyms for one table can have different row policies. */
  private final Map<String, TargetTable> roots = new HashMap<>();

  private final Map<Relation, TargetTable> children = new HashMap<>();
  private final Set<Table> written = new HashSet<>();
  private @Nullable Table objectType;
  private TargetTable top =
      TargetTable.of(new Table(ObjectName.NO_TABLE, false, Collections.emptyList()));
  private @Nullable Column version;
  private boolean tableHasTwoRoles;
  private boolean parentsShareChildren;
  private boolean deferred;

  private Mapping(WriteSettings settings, Database database, ValueParser values) {
    this.settings = settings;
    this.values = values;
    catalog = database.catalog();
    relations = new Relations(catalog);
    columnValues = new ColumnValues(database, values);
  }

  /** Stops the call if the settings name what the database lacks. */
  public static Mapping resolve(
      Settings fields, WriteSettings settings, Database database, ValueParser values)
      throws SQLException {
    Mapping mapping = new Mapping(settings, database, values);
    String name = fields.objectType();
    if (!name.equals(ANY_TABLE) && (settings.query == null || !name.isEmpty())) {
      try {
        mapping.objectType = database.catalog().require(name);
      } catch (SettingException e) {
        fields.refuseObjectType(String.valueOf(e.getMessage()));
        fields.check();
      }
    }
    mapping.resolveFields(fields, new TableFinder(database.catalog(), mapping.objectType, name));
    mapping.requireKey(fields);
    fields.check();
    mapping.resolveTop(fields);
    fields.check();
    return mapping;
  }

  private void resolveFields(Settings fields, TableFinder tables) throws SQLException {
    for (String name : settings.keyColumns) {
      attempt(fields, WriteFields.KEY_COLUMNS, () -> addKeyColumn(new ColumnName(name), tables));
    }
    for (RelationLine line : settings.relations) {
      attempt(fields, WriteFields.RELATIONS, () -> relations.declare(line, tables));
    }
    for (ColumnValueLine line : settings.columnValues) {
      attempt(fields, WriteFields.COLUMN_VALUES, () -> columnValues.add(line, tables, objectType));
    }
    for (String name : settings.childTables) {
      attempt(fields, WriteFields.CHILD_TABLES, () -> childTables.add(tables.require(name)));
    }
    List<Table> known = new ArrayList<>(childTables);
    if (objectType != null) {
      known.add(objectType);
    }
    for (Table table : known) {
      attempt(fields, WriteFields.COLUMN_VALUES, () -> columnValues.of(table, null));
    }
    if (!settings.versionColumn.isEmpty()) {
      attempt(fields, WriteFields.VERSION_COLUMN, () -> resolveVersion(tables));
    }
  }

  private void resolveVersion(TableFinder tables) throws SQLException {
    Table table = objectType;
    if (table == null) {
      throw new SettingException("it needs one table as the object type, not *.");
    }
    ColumnName name = new ColumnName(settings.versionColumn);
    if (!tables.tableOf(name).equals(table)) {
      throw new SettingException(
          "it must be a column of " + table + ", whose version decides for the children too.");
    }
    Column column = table.columns(Collections.singletonList(name.column)).get(0);
    ColumnType.Kind kind = column.type().kind();
    if (kind != ColumnType.Kind.NUMBER
        && kind != ColumnType.Kind.INTEGER
        && !column.type().isDate()) {
      throw new SettingException(
          column + " is of type " + column.type().name() + ". Choose a number or date column.");
    }
    if (!column.isWritable()
        || keyOf(table).contains(column)
        || columnValues.lineNaming(column) != null) {
      throw new SettingException(
          column
              + " must hold the version that each record brings. Choose a column that is not part"
              + " of the key, generated, or set in Column Values.");
    }
    version = column;
  }

  private void addKeyColumn(ColumnName name, TableFinder tables) throws SQLException {
    Table table = tables.tableOf(name);
    Column column = table.key(Collections.singletonList(name.column)).get(0);
    List<Column> key = keys.computeIfAbsent(table, unused -> new ArrayList<>());
    if (!key.contains(column)) {
      key.add(column);
    }
  }

  private void requireKey(Settings fields) throws SQLException {
    Table table = objectType;
    if (table != null && settings.findsRows() && keyOf(table).isEmpty()) {
      fields.refuse(
          WriteFields.KEY_COLUMNS,
          table + " has no primary key. Name the columns that identify a row.");
    }
    for (Table child : childTables) {
      if (settings.childMode == WriteFields.ChildMode.SYNC
          && objectType != null
          && keyOf(child).isEmpty()) {
        fields.refuse(
            WriteFields.CHILD_MODE,
            child
                + " has no primary key, which SYNC needs. Name its key in Key Columns, or choose"
                + " REPLACE.");
      }
    }
  }

  private void resolveTop(Settings fields) throws SQLException {
    Table table = objectType;
    StandardStatement query = settings.query;
    if (query != null) {
      top = TargetTable.of(query.parameters(table));
      attempt(fields, WriteFields.QUERY, () -> query.refuseParsedDates(top.table));
      deferred = table != null && catalog.constraints(table).hasDeferred();
    } else if (table != null) {
      attempt(fields, WriteFields.CHILD_TABLES, () -> top = root(table));
      refuseParentOfRoot(fields, table);
    }
  }

  private void refuseParentOfRoot(Settings fields, Table root) throws SQLException {
    for (Column column : root.columns()) {
      ColumnValueLine line = columnValues.lineNaming(column);
      if (line != null
          && line.source == ColumnValueLine.Source.PARENT
          && !childTables.contains(root)
          && relations.named(root, root.name().name()) == null) {
        fields.refuse(
            WriteFields.COLUMN_VALUES,
            root
                + " is the object type, and has no parent. Name the child's column, as in"
                + " PO_LINES.ORG_ID = PARENT.ORG_ID.");
      }
    }
  }

  private static void attempt(Settings fields, Field<?> field, Resolution resolution)
      throws SQLException {
    try {
      resolution.run();
    } catch (SettingException e) {
      fields.refuse(field, String.valueOf(e.getMessage()));
    }
  }

  /** What a record's own fields belong to. */
  public TargetTable top() {
    return top;
  }

  /** The call's reader of values. */
  public ValueParser values() {
    return values;
  }

  /** Whether a record's fields name tables. */
  public boolean isAnyTable() {
    return objectType == null && settings.query == null;
  }

  /** The object type's table; null for {@code *}. */
  public @Nullable Table objectType() {
    return objectType;
  }

  public List<Table> childTables() {
    return childTables;
  }

  public Relations relations() {
    return relations;
  }

  /** Throws SettingException if the settings do not fit it. */
  public TargetTable root(Table table) throws SQLException {
    TargetTable root = roots.get(table.name().sql());
    if (root == null) {
      root = target(table, null);
      hangChildTables(root);
      roots.put(table.name().sql(), root);
    }
    return root;
  }

  private void hangChildTables(TargetTable root) throws SQLException {
    List<Table> tables = new ArrayList<>(childTables);
    if (isAnyTable() && relations.declaredUnder(root.table).stream().noneMatch(Relation::isSelf)) {
      // Under *, a table is listed to be in the profile, not to be its own child.
      tables.removeIf(root.table::equals);
    }
    ChildTree tree = new ChildTree(relations, root.table, tables);
    if (!isAnyTable()) {
      tree.requireAll();
    }
    for (Map.Entry<ObjectName, List<Relation>> entry : tree.byParent().entrySet()) {
      List<TargetTable> targets = new ArrayList<>();
      for (Relation relation : entry.getValue()) {
        targets.add(child(relation));
      }
      root.descendants.put(entry.getKey(), targets);
    }
    root.descendants.replaceAll((parent, targets) -> root.inForeignKeyOrder(targets));
  }

  /** Throws SettingException if the settings do not fit it. */
  public TargetTable child(Relation relation) throws SQLException {
    TargetTable child = children.get(relation);
    if (child == null) {
      child = target(relation.child, relation);
      parentsShareChildren |= !identifiesParent(relation);
      children.put(relation, child);
    }
    return child;
  }

  private boolean identifiesParent(Relation relation) throws SQLException {
    List<Column> columns = relation.parentColumns;
    List<Column> key = keyOf(relation.parent);
    return (!key.isEmpty() && columns.containsAll(key))
        || catalog.constraints(relation.parent).uniqueKeys().stream().anyMatch(columns::containsAll)
        || columns.stream().anyMatch(Column::isGenerated)
        || columnValuesOf(relation.parent, null).stream()
            .anyMatch(
                value ->
                    value.line.source == ColumnValueLine.Source.SEQUENCE
                        && columns.contains(value.column));
  }

  private TargetTable target(Table table, @Nullable Relation relation) throws SQLException {
    Constraints constraints = catalog.constraints(table);
    List<Column> key = keyOf(table);
    boolean keysCanGo =
        settings.deletesRows()
            || (settings.kind != WriteKind.INSERT
                && !constraints.uniqueKeys().stream().allMatch(key::containsAll));
    List<ForeignKey> referrers = keysCanGo ? catalog.foreignKeysTo(table) : Collections.emptyList();
    TargetTable target =
        new TargetTable(
            table, constraints, relation, key, columnValuesOf(table, relation), referrers);
    target.version = relation == null ? version : null;
    target.triggerEffects = TriggerEffects.of(constraints.triggers(), catalog);
    deferred |= constraints.hasDeferred() || referrers.stream().anyMatch(ForeignKey::isDeferred);
    tableHasTwoRoles |= !written.add(table);
    return target;
  }

  /**
   * A wrong line stops the call even for a table that a document brings in, which is not at fault.
   */
  private List<ColumnValue> columnValuesOf(Table table, @Nullable Relation relation)
      throws SQLException {
    try {
      List<ColumnValue> found = columnValues.of(table, relation == null ? null : relation.parent);
      found.removeIf(value -> relation == null && value.column.equals(version));
      boolean findsRows =
          relation == null
              ? settings.findsRows()
              : settings.kind != WriteKind.INSERT
                  && settings.childMode != WriteFields.ChildMode.REPLACE;
      for (ColumnValue value : found) {
        if (findsRows && keyOf(table).contains(value.column)) {
          refuseAsKey(value, table);
        }
      }
      return found;
    } catch (SettingException e) {
      throw Settings.stop(WriteFields.COLUMN_VALUES, e);
    }
  }

  private static void refuseAsKey(ColumnValue value, Table table) {
    if (value.line.source == ColumnValueLine.Source.ROW_NUMBER) {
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

  private List<Column> keyOf(Table table) throws SQLException {
    List<Column> named = keys.get(table);
    return named == null ? catalog.constraints(table).primaryKey() : named;
  }

  /** Whether two records with different keys can still reach one row. */
  public boolean familiesOverlap() {
    return (tableHasTwoRoles || parentsShareChildren) && settings.findsRows();
  }

  /** Whether the keys that records give do not show which rows they have in common. */
  public boolean reachesUnnamedRows() {
    return parentsShareChildren || settings.deletesRows();
  }

  /** Whether a table met so far has a constraint that is checked only at the commit. */
  public boolean hasDeferredConstraint() {
    return deferred;
  }
}
