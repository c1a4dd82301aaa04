package io.sheaf.fetch;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.ChildTree;
import io.sheaf.relation.ColumnName;
import io.sheaf.relation.Relation;
import io.sheaf.relation.RelationLine;
import io.sheaf.relation.Relations;
import io.sheaf.relation.TableFinder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Columns, Child Tables and Relations, which together give the shape of a fetched row. */
public final class ShapeSettings {
  private final Settings settings;
  private final List<String> columns;
  private final List<String> childTables;
  private final List<RelationLine> lines;

  /** Notes wrong fields in the settings; the caller checks them. */
  public ShapeSettings(Settings settings) {
    this.settings = settings;
    columns = settings.get(FetchFields.COLUMNS);
    childTables = settings.get(FetchFields.CHILD_TABLES);
    lines = settings.parseEach(RelationLine.FIELD, RelationLine::new);
  }

  /**
   * Finds the columns and children. Those of a query's result are the object type's children.
   *
   * @param hidden columns of the source that its rows do not show
   * @throws CallException if the settings do not fit the database
   */
  public RowShape resolve(Database database, Table source, List<Column> hidden)
      throws SQLException {
    boolean nests = !childTables.isEmpty() || !lines.isEmpty();
    boolean namesTables = nests || columns.stream().anyMatch(name -> isQualified(name, source));
    Table root = namesTables ? RowSource.table(settings, database) : source;
    TableFinder tables = new TableFinder(database.catalog(), root, settings.objectType());
    Map<Table, List<Relation>> tree =
        nests ? tree(database.catalog(), root, tables) : Collections.emptyMap();
    Map<Table, Set<Column>> chosen = new HashMap<>();
    for (String name : columns) {
      settings.attempt(
          FetchFields.COLUMNS, () -> choose(name, source, root, tables, tree.keySet(), chosen));
    }
    Map<Table, RowShape> shapes = new HashMap<>();
    for (List<Relation> relations : tree.values()) {
      for (Relation relation : relations) {
        shapes.computeIfAbsent(
            relation.child, table -> shape(table, chosen, Collections.emptyList()));
      }
    }
    for (RowShape shape : shapes.values()) {
      addChildren(shape, requireNonNull(tree.get(shape.source())), shapes, database.catalog());
    }
    RowShape top = shape(source, chosen, hidden);
    addChildren(top, tree.getOrDefault(root, Collections.emptyList()), shapes, database.catalog());
    settings.check();
    return top;
  }

  /** The root and each table below it, with the relations to its children. */
  private Map<Table, List<Relation>> tree(Catalog catalog, Table root, TableFinder finder)
      throws SQLException {
    Relations relations = new Relations(catalog);
    for (RelationLine line : lines) {
      settings.attempt(RelationLine.FIELD, () -> relations.declare(line, finder));
    }
    List<Table> tables = childTables.isEmpty() ? relations.declaredChildren() : new ArrayList<>();
    for (String name : childTables) {
      settings.attempt(FetchFields.CHILD_TABLES, () -> tables.add(finder.require(name)));
    }
    settings.check();
    Map<Table, List<Relation>> tree = new HashMap<>();
    settings.attempt(
        FetchFields.CHILD_TABLES,
        () -> {
          ChildTree found = new ChildTree(relations, root, tables);
          found.requireAll();
          tree.put(root, found.under(root));
          tables.forEach(table -> tree.put(table, found.under(table)));
        });
    settings.check();
    List<Table> misplaced = new ArrayList<>(relations.declaredChildren());
    misplaced.retainAll(tables);
    tree.keySet()
        .forEach(
            parent ->
                relations
                    .declaredUnder(parent)
                    .forEach(relation -> misplaced.remove(relation.child)));
    for (Table child : misplaced) {
      settings.refuse(
          RelationLine.FIELD,
          "it puts "
              + child
              + " under a table that is not read. Correct the line, or list that table in "
              + FetchFields.CHILD_TABLES
              + ".");
    }
    return tree;
  }

  /** A query's column may have a dot in its own name. */
  private static boolean isQualified(String name, Table source) {
    return source.column(name) == null && !new ColumnName(name).table.isEmpty();
  }

  private void choose(
      String name,
      Table source,
      Table root,
      TableFinder finder,
      Set<Table> nested,
      Map<Table, Set<Column>> chosen)
      throws SQLException {
    ColumnName parts = new ColumnName(name);
    Table table = isQualified(name, source) ? finder.tableOf(parts) : root;
    if (!table.equals(root) && !nested.contains(table)) {
      throw new SettingException(
          table
              + " is not in "
              + FetchFields.CHILD_TABLES
              + ". List it there, or leave out "
              + name
              + ".");
    }
    Table owner = table.equals(root) ? source : table;
    Column column =
        RowSource.column(
            settings,
            owner,
            owner.column(name) == null ? parts.column : name,
            FetchFields.COLUMNS,
            "");
    if (column != null) {
      chosen.computeIfAbsent(owner, unused -> new LinkedHashSet<>()).add(column);
    }
  }

  private RowShape shape(Table table, Map<Table, Set<Column>> chosen, List<Column> hidden) {
    List<Column> shown =
        new ArrayList<>(chosen.containsKey(table) ? chosen.get(table) : table.columns());
    shown.removeAll(hidden);
    for (Column column : shown) {
      if (column.type().kind() == ColumnType.Kind.UNSUPPORTED) {
        settings.refuse(
            FetchFields.COLUMNS,
            column
                + " has the type "
                + column.type().name()
                + ", which Sheaf cannot fetch. List the columns of "
                + table
                + " that you need without it, or convert it in a query.");
      }
    }
    return new RowShape(table, shown);
  }

  private void addChildren(
      RowShape parent, List<Relation> relations, Map<Table, RowShape> shapes, Catalog catalog)
      throws SQLException {
    for (Relation relation : relations) {
      if (parent.fields().contains(relation.name)) {
        settings.refuse(
            RelationLine.FIELD,
            relation.name
                + " is both a child table and another field of "
                + parent.source()
                + ". Give the child's field another name, as in "
                + RelationLine.EXAMPLE
                + ".");
      }
      List<Column> parentColumns = new ArrayList<>();
      for (Column column : relation.parentColumns) {
        String remedy = " The query must select it, since " + relation.child + " refers to it.";
        Column own =
            RowSource.key(
                settings, parent.source(), column.name(), FetchFields.CHILD_TABLES, remedy);
        if (own != null) {
          parentColumns.add(own);
        }
      }
      parent
          .children()
          .add(
              new RowShape.Child(
                  relation,
                  parentColumns,
                  requireNonNull(shapes.get(relation.child)),
                  catalog.primaryKey(relation.child)));
    }
  }
}
