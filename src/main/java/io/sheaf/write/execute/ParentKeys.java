package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.relation.Relation;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.plan.RowAction;
import org.jspecify.annotations.Nullable;

/** Carries a parent's key into its children's columns, whose types may differ from the parent's. */
final class ParentKeys {
  private final ValueParser parser;

  ParentKeys(ValueParser parser) {
    this.parser = parser;
  }

  /** Fills a child's link from its parent, which has been stored by now. */
  void inherit(RowAction action) throws RunFailure {
    Row row = action.row;
    Relation relation = row.target.relation;
    if (relation == null) {
      return;
    }
    if (!fill(action, relation, requireNonNull(row.parent).stored(), row.values)) {
      throw action.failure(
          ErrorCode.MISSING_KEY,
          "Its parent has no value in "
              + relation.parentColumns
              + ", so this row would be an orphan. Give the parent one, in the record or in Column"
              + " Values.");
    }
    inheritValues(action, row);
    @Nullable Object[] stated = row.statedLink();
    for (int i = 0; stated != null && i < stated.length; i++) {
      Column column = row.target.link.get(i);
      Object own = stated[i];
      Object constant = relation.constants.get(column);
      if (own != null
          && constant != null
          && !column.type().comparable(own).equals(column.type().comparable(constant))) {
        throw action.failure(
            ErrorCode.PARENT_MISMATCH,
            column
                + " differs from its constant in Relations. Leave the field out: it is filled from"
                + " there.");
      }
      if (own != null
          && constant == null
          && !isParentsKey(own, row, column, relation.parentColumns.get(i))) {
        throw action.failure(
            ErrorCode.PARENT_MISMATCH,
            column
                + " differs from its parent's "
                + relation.parentColumns.get(i)
                + ". Leave the field out: it is filled from the parent.");
      }
    }
  }

  /**
   * A child may repeat the key as it is stored, as its parent is sent with it, or with its padding.
   */
  private static boolean isParentsKey(Object stated, Row row, Column link, Column parentKey) {
    Object sent = requireNonNull(row.parent).values[parentKey.index()];
    ColumnType type = link.type();
    return type.comparable(stated).equals(type.comparable(requireNonNull(row.values[link.index()])))
        || (stated instanceof String
            && sent instanceof String
            && parentKey.type().comparable(stated).equals(parentKey.type().comparable(sent)));
  }

  /** Fills the columns that Column Values takes from the parent. */
  void inheritValues(RowAction action, Row row) throws RunFailure {
    for (ColumnValue line : row.target.columnValues) {
      Column from = line.parentColumn();
      if (from != null && row.inherits(line.column)) {
        Object value = requireNonNull(row.parent).stored()[from.index()];
        if (value == null && row.target.match.contains(line.column)) {
          throw action.failure(
              ErrorCode.MISSING_KEY,
              "The key column "
                  + line.column
                  + " takes its parent's "
                  + from
                  + ", which is NULL. Give one of them a value.");
        }
        row.fill(
            line.column, value == null ? null : convert(action, value, from.type(), line.column));
      }
    }
  }

  /** Sets a child's link columns; false if the parent lacks a value for one. */
  boolean fill(
      RowAction action, Relation relation, @Nullable Object[] parent, @Nullable Object[] child)
      throws RunFailure {
    for (int i = 0; i < relation.childColumns.size(); i++) {
      Column from = relation.parentColumns.get(i);
      Column to = relation.childColumns.get(i);
      Object value = parent[from.index()];
      Object converted = value == null ? null : convert(action, value, from.type(), to);
      if (converted == null) {
        return false;
      }
      if (!to.type().holdsExactly(converted)) {
        throw action.failure(
            ErrorCode.INVALID_KEY,
            relation.child
                + "."
                + to
                + " cannot hold its parent's "
                + from
                + " exactly. Widen the column, or check Relations.");
      }
      child[to.index()] = converted;
    }
    relation.constants.forEach((column, value) -> child[column.index()] = value);
    return true;
  }

  @Nullable Object convert(RowAction action, Object value, ColumnType from, Column to)
      throws RunFailure {

    try {
      return parser.convert(value, from, to.type());
    } catch (Rejection e) {
      throw action.failure(e.problem().withText("Column " + to + ": " + e.getMessage()));
    }
  }
}
