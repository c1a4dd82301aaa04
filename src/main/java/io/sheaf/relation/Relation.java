package io.sheaf.relation;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** How the rows of a child table point at their parent: a foreign key, or a line of Relations. */
public final class Relation {
  /** The JSON field that holds the children. */
  public final String name;

  public final Table child;

  /** The child's columns that hold the {@link #parentColumns}, in their order. */
  public final List<Column> childColumns;

  public final Table parent;
  public final List<Column> parentColumns;

  /** What its rows hold in other columns, where their table serves several parents. */
  public final Map<Column, Object> constants = new LinkedHashMap<>();

  /** Throws SettingException if a column is unfit. */
  public Relation(
      String name,
      Table child,
      List<String> childColumns,
      Table parent,
      List<String> parentColumns) {
    this.name = name;
    this.child = child;
    this.childColumns = child.key(childColumns);
    this.parent = parent;
    this.parentColumns = parent.key(parentColumns);
  }

  /** Throws SettingException if the constant, which is SQL, does not fit the child's column. */
  void addConstant(String columnName, String sql) {
    Column column = child.key(Collections.singletonList(columnName)).get(0);
    Object value = Column.constant(sql, column.type());
    if (value == null || !column.type().holdsExactly(value)) {
      throw new SettingException(
          child
              + "."
              + column
              + " is of type "
              + column.type().name()
              + ", and cannot hold "
              + sql
              + ". Give a number or a text in single quotes that fits it, without closing spaces.");
    }
    if (childColumns.contains(column) || constants.put(column, value) != null) {
      throw new SettingException(child + "." + column + " stands twice in one line. Remove one.");
    }
  }

  /** All the columns by which a parent's children are found, those of the constants last. */
  public List<Column> link() {
    return withConstants(childColumns);
  }

  /** The parent's columns, or the child's, followed by those of the constants. */
  public List<Column> withConstants(List<Column> columns) {
    List<Column> all = new ArrayList<>(columns);
    all.addAll(constants.keySet());
    return all;
  }

  /** As a line of Relations. */
  @Override
  public String toString() {
    StringJoiner own = new StringJoiner(", ", child + "(", ")");
    link().forEach(column -> own.add(column.name()));
    StringJoiner others = new StringJoiner(", ", parent + "(", ")");
    parentColumns.forEach(column -> others.add(column.name()));
    for (Object value : constants.values()) {
      others.add(
          value instanceof String
              ? "'" + value.toString().replace("'", "''") + "'"
              : value.toString());
    }
    return (name.equals(child.toString()) ? "" : name + " = ") + own + " -> " + others;
  }

  public boolean isSelf() {
    return child.name().equals(parent.name());
  }

  /** Whether a foreign key says the same. */
  public boolean is(ForeignKey key) {
    return key.child().equals(child.name())
        && key.parent().equals(parent.name())
        && new HashSet<>(child.columns(key.childColumns())).equals(new HashSet<>(childColumns));
  }
}
