package io.sheaf.write.plan;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.WriteFields;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for the key by which a row is found. */
final class RowKeys {

  private RowKeys() {}

  /** Whether a child leaves its key to the database, and so cannot be there yet. */
  static boolean isNewChild(Row row) {
    boolean omitsKey = false;
    if (row.target.relation != null) {
      for (Column column : row.target.ownKey) {
        boolean omitted = !row.has(column);
        if (omitted && !row.target.generated.contains(column)) {
          return false;
        }
        omitsKey |= omitted;
      }
    }
    return omitsKey;
  }

  /** Refuses a row unless it has its whole key, and the columns can hold it exactly. */
  static void require(Row row) throws Rejection {
    TargetTable target = row.target;
    requireKeyColumns(row, target);
    for (Column column : target.ownKey) {
      if (row.inherits(column) || awaitsExpression(row, column)) {
        continue;
      }
      Object value = row.has(column) ? row.values[column.index()] : null;
      if (value == null) {
        throw row.reject(
            ErrorCode.MISSING_KEY,
            "The key column "
                + column
                + " is missing, null or empty. Give the whole key: "
                + target.ownKey
                + ".");
      }
      if (!column.type().holdsExactly(value)) {
        throw row.reject(
            ErrorCode.INVALID_KEY,
            "The key column "
                + column
                + " cannot hold the given value exactly: it is too long or too precise. Give the"
                + " key as it is stored.");
      }
    }
  }

  /** A check plans records without working out expressions. A run has refused a NULL by now. */
  private static boolean awaitsExpression(Row row, Column column) {
    ColumnValue value = row.target.columnValueOf(column);
    return value != null && value.line.source == ValueLine.Source.SQL && value.constant() == null;
  }

  /** Refuses a row if the rows of its own table, or of a child table, cannot be told apart. */
  static void requireKeyColumns(Row row, TargetTable target) throws Rejection {
    if (target.match.isEmpty()) {
      throw row.reject(
          ErrorCode.NO_KEY,
          target.table
              + " has no primary key. Name the columns that identify a row in "
              + WriteFields.KEY_COLUMNS
              + ", as "
              + target.table
              + ".COLUMN"
              + (target.relation == null ? "." : ", or set Child Mode to REPLACE."));
    }
  }

  /** An object that is equal for two rows under one parent that may be the same stored row. */
  static Object identity(Row row) {
    List<Column> key = row.target.ownKey;
    @Nullable Object[] values = Keys.pick(row.values, key);
    for (int i = 0; i < values.length; i++) {
      // A value from the parent is not known yet, so rows that could differ only there count as
      // one.
      values[i] = comesFromParent(row.target, key.get(i)) ? null : values[i];
    }
    return Arrays.asList(row.target, KeyMatch.loose(key, values));
  }

  private static boolean comesFromParent(TargetTable target, Column column) {
    ColumnValue value = target.columnValueOf(column);
    return value != null && value.parentColumn() != null;
  }
}
