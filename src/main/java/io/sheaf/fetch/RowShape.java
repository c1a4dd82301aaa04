package io.sheaf.fetch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.format.json.Json;
import io.sheaf.profile.Schemas;
import io.sheaf.relation.Relation;
import io.sheaf.value.FetchedDates;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fields of a fetched row: columns, then arrays of children. A shape can be its own child's.
 */
public final class RowShape {
  private final Table source;
  private final List<Column> columns;
  private final List<Child> children = new ArrayList<>();

  /** One array of child rows. */
  static final class Child {
    final Relation relation;

    /** The relation's parent columns, as the parent's source has them. */
    final List<Column> parentColumns;

    final RowShape shape;
    final List<Column> order;

    /** The JSON before its first row. */
    final byte[] opening;

    Child(Relation relation, List<Column> parentColumns, RowShape shape, List<Column> order) {
      this.relation = relation;
      this.parentColumns = parentColumns;
      this.shape = shape;
      this.order = order;
      opening = (Json.quoted(relation.name) + ":[").getBytes(StandardCharsets.UTF_8);
    }
  }

  RowShape(Table source, List<Column> columns) {
    this.source = source;
    this.columns = columns;
  }

  /** The table, or a query's result. */
  public Table source() {
    return source;
  }

  List<Column> columns() {
    return columns;
  }

  List<Child> children() {
    return children;
  }

  /** The tables whose rows are nested directly in these. */
  public List<Table> childTables() {
    return children.stream().map(child -> child.relation.child).collect(Collectors.toList());
  }

  /** The names of the arrays of children. */
  public List<String> childFields() {
    return children.stream().map(child -> child.relation.name).collect(Collectors.toList());
  }

  /** The names of all fields, in order. */
  public List<String> fields() {
    return Stream.concat(columns.stream().map(Column::name), childFields().stream())
        .collect(Collectors.toList());
  }

  /** Says which tables it reads, and the query for each relation at any depth. */
  public void describe(Database database, Description description) throws SQLException {
    boolean isTable = !source.name().schema().isEmpty();
    if (isTable) {
      description.table(source, database.catalog().primaryKey(source));
    }
    List<Child> found = new ArrayList<>(children);
    for (int i = 0; i < found.size(); i++) {
      found.get(i).shape.children.stream()
          .filter(child -> !found.contains(child))
          .forEach(found::add);
    }
    for (Child child : found) {
      Relation relation = child.relation;
      description.child(relation);
      description.table(relation.child, database.catalog().primaryKey(relation.child));
      description.statement(new ChildQuery(database.dialect(), child).sql());
      description.search(relation.child, relation.childColumns);
    }
  }

  /** The JSON Schema of a row. A profile cannot recurse, so it follows each relation once. */
  public ObjectNode schema(FetchedDates dates) {
    return schema(dates, new HashSet<>());
  }

  private ObjectNode schema(FetchedDates dates, Set<Relation> followed) {
    ObjectNode row = Schemas.row(columns, dates);
    for (Child child : children) {
      if (followed.add(child.relation)) {
        Schemas.fieldsOf(row)
            .set(child.relation.name, Schemas.array(child.shape.schema(dates, followed)));
        followed.remove(child.relation);
      }
    }
    return row;
  }
}
