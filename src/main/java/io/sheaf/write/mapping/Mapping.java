package io.sheaf.write.mapping;

import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.ChildTree;
import io.sheaf.relation.ColumnName;
import io.sheaf.relation.Relation;
import io.sheaf.relation.Relations;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How records map to tables: the settings, resolved against the catalog as far as they are used.
 */
public final class Mapping {
  private final Settings fields;
  private final WriteSettings settings;
  private final NamedTables named;
  private final Catalog catalog;
  private final ColumnValues columnValues;
  private final @Nullable Column version;
  private final TargetTable top;

  /** By the name in SQL: two synonyms for one table can have different row policies. */
  private final Map<String, TargetTable> roots = new HashMap<>();

  private final Map<Relation, TargetTable> children = new HashMap<>();
  private final Set<Table> written = new HashSet<>();
  private boolean tableHasTwoRoles;
  private boolean parentsShareChildren;
  private boolean deferred;

  /** Stops the call if the settings name what the database lacks. */
  public Mapping(Settings fields, WriteSettings settings, Database database, FixedValues fixed)
      throws SQLException {
    this.fields = fields;
    this.settings = settings;
    catalog = database.catalog();
    named = new NamedTables(fields, settings, catalog);
    named.refuseUnused(fields, settings.kind);
    columnValues = new ColumnValues(fields, settings, named, database, fixed);
    version =
        settings.versionColumn.isEmpty()
            ? null
            : fields.require(WriteFields.VERSION_COLUMN, this::findVersion);
    requireKeys();
    fields.check();
    Table table = named.objectType;
    top =
        table == null
            ? TargetTable.aboveAnyTable()
            : fields.require(WriteFields.CHILD_TABLES, () -> root(table));
  }

  private Column findVersion() throws SQLException {
    Table table = named.objectType;
    if (table == null) {
      throw new SettingException("it needs one table as the object type, not *.");
    }
    ColumnName name = new ColumnName(settings.versionColumn);
    if (!named.finder.tableOf(name).equals(table)) {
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
    if (!column.isWritable() || named.keyOf(table).contains(column) || columnValues.names(column)) {
      throw new SettingException(
          column
              + " must hold the version that each record brings. Choose a column that is not part"
              + " of the key, generated, or set in Column Values.");
    }
    return column;
  }

  /** Under {@code *}, a table without a key rejects only the documents that name it. */
  private void requireKeys() throws SQLException {
    Table table = named.objectType;
    if (table == null) {
      return;
    }
    if (settings.findsRows() && named.keyOf(table).isEmpty()) {
      fields.refuse(
          WriteFields.KEY_COLUMNS,
          table + " has no primary key. Name the columns that identify a row.");
    }
    for (Table child : named.childTables) {
      if (settings.childMode == WriteFields.ChildMode.SYNC && named.keyOf(child).isEmpty()) {
        fields.refuse(
            WriteFields.CHILD_MODE,
            child
                + " has no primary key, which SYNC needs. Name its key in Key Columns, or choose"
                + " REPLACE.");
      }
    }
  }

  /** What a record's own fields belong to. */
  public TargetTable top() {
    return top;
  }

  /**
   * Whether Column Values says which row to update or delete, and what to set, so that a record may
   * be empty.
   */
  public boolean needsNoField() {
    boolean hasWork =
        settings.kind == WriteKind.DELETE
            || (settings.kind == WriteKind.UPDATE
                && version == null
                && top.columnValues.stream()
                    .anyMatch(
                        value -> !top.match.contains(value.column) && !value.line.insertOnly));
    return hasWork
        && top.match.stream().allMatch(column -> top.columnValueOf(column) != null)
        && top.columnValues.stream()
            .anyMatch(
                value ->
                    value.line.source == ValueLine.Source.PROPERTY
                        && top.match.contains(value.column));
  }

  /** Whether a record's fields name tables. */
  public boolean isAnyTable() {
    return named.objectType == null;
  }

  /** The object type or, under {@code *}, each of Child Tables. Stops the call if one is unfit. */
  public List<TargetTable> listedRoots() throws SQLException {
    List<TargetTable> listed = new ArrayList<>();
    for (Table table : isAnyTable() ? named.childTables : Collections.singletonList(top.table)) {
      fields.attempt(WriteFields.CHILD_TABLES, () -> listed.add(root(table)));
    }
    fields.check();
    return listed;
  }

  /** One of those, and the tables below it that its imported profile holds. */
  public List<TargetTable> listedFamily(TargetTable root) throws SQLException {
    return TargetTable.family(root, isAnyTable() ? root::childrenOf : nestedInProfile());
  }

  public List<Table> childTables() {
    return named.childTables;
  }

  public Relations relations() {
    return named.relations;
  }

  /** Throws SettingException if the settings do not fit it. */
  public TargetTable root(Table table) throws SQLException {
    TargetTable root = roots.get(table.name().sql());
    if (root == null) {
      root = target(table, null);
      if (settings.kind == WriteKind.DELETE) {
        columnValues.requireKeysOnly(root);
      }
      hangChildTables(root);
      roots.put(table.name().sql(), root);
    }
    return root;
  }

  private void hangChildTables(TargetTable root) throws SQLException {
    List<Table> tables = new ArrayList<>(named.childTables);
    if (isAnyTable()
        && relations().declaredUnder(root.table).stream().noneMatch(Relation::isSelf)) {
      // Under *, a table is listed to be in the profile, not to be its own child.
      tables.removeIf(root.table::equals);
    }
    ChildTree tree = new ChildTree(relations(), root.table, tables);
    if (!isAnyTable()) {
      tree.requireAll();
    }
    root.descendants.putAll(targetsOf(tree));
    root.descendants.replaceAll((parent, targets) -> root.inForeignKeyOrder(targets));
  }

  /** The children that import nests in each table: Child Tables, or else those of Relations. */
  Function<TargetTable, List<TargetTable>> nestedInProfile() throws SQLException {
    if (!named.childTables.isEmpty()) {
      return top::childrenOf;
    }
    Map<ObjectName, List<TargetTable>> byParent =
        fields.require(WriteFields.RELATIONS, () -> targetsOf(relations().declaredTree(top.table)));
    return parent -> byParent.getOrDefault(parent.table.name(), Collections.emptyList());
  }

  private Map<ObjectName, List<TargetTable>> targetsOf(ChildTree tree) throws SQLException {
    Map<ObjectName, List<TargetTable>> byParent = new HashMap<>();
    for (Map.Entry<ObjectName, List<Relation>> entry : tree.byParent().entrySet()) {
      List<TargetTable> targets = new ArrayList<>();
      for (Relation relation : entry.getValue()) {
        targets.add(child(relation));
      }
      byParent.put(entry.getKey(), targets);
    }
    return byParent;
  }

  /** Throws SettingException if the settings do not fit it. */
  public TargetTable child(Relation relation) throws SQLException {
    TargetTable child = children.get(relation);
    if (child == null) {
      child = target(relation.child, relation);
      parentsShareChildren |= settings.findsRows() && !identifiesParent(relation);
      children.put(relation, child);
    }
    return child;
  }

  private boolean identifiesParent(Relation relation) throws SQLException {
    List<Column> columns = relation.parentColumns;
    List<Column> key = named.keyOf(relation.parent);
    return (!key.isEmpty() && columns.containsAll(key))
        || catalog.constraints(relation.parent).uniqueKeys().stream().anyMatch(columns::containsAll)
        || columns.stream().anyMatch(Column::isGenerated)
        || columnValues.of(relation.parent, null).stream()
            .anyMatch(
                value ->
                    value.line.source == ValueLine.Source.SEQUENCE
                        && columns.contains(value.column));
  }

  private TargetTable target(Table table, @Nullable Relation relation) throws SQLException {
    List<Column> key = named.keyOf(table);
    Column ownVersion = relation == null ? version : null;
    List<ColumnValue> values = columnValues.of(table, relation);
    values.removeIf(value -> value.column.equals(ownVersion));
    TableRules rules = TableRules.read(table, key, settings, catalog);
    deferred |= rules.mayMeetDeferred(table, catalog);
    tableHasTwoRoles |= !written.add(table);
    return new TargetTable(table, rules, relation, key, values, ownVersion);
  }

  /** Whether two records with different keys can still reach one row. */
  public boolean familiesOverlap() {
    return (tableHasTwoRoles || parentsShareChildren) && settings.findsRows();
  }

  /** Whether a table met so far has a constraint that is checked only at the commit. */
  public boolean hasDeferredConstraint() {
    return deferred;
  }
}
