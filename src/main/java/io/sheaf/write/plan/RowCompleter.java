package io.sheaf.write.plan;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.FieldNames;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.settings.ColumnValueLine;
import org.jspecify.annotations.Nullable;

/** Fills in what a record leaves to Column Values and to the parent, as far as that is known. */
final class RowCompleter {
  private final ValueParser values;

  RowCompleter(ValueParser values) {
    this.values = values;
  }

  /** The position counts among the row's siblings, from 1. */
  void complete(PlannedRecord<?> record, Row row, int position, Command.Kind kind)
      throws Rejection {
    row.reserveLink();
    for (ColumnValue value : row.target.columnValues) {
      Column column = value.column;
      boolean inherited = value.parentColumn() != null;
      if (row.has(column)
          || !(inherited || value.isKnownWhenPlanned())
          || (row.deletes() && !row.target.match.contains(column))) {
        continue;
      }
      if (inherited) {
        row.inherit(column);
      } else {
        row.give(column, valueOf(value, record, row, position));
      }
      if (value.line.insertOnly && !kind.onlyInserts()) {
        row.keepForInsert(column);
      }
    }
  }

  private @Nullable Object valueOf(
      ColumnValue value, PlannedRecord<?> record, Row row, int position) throws Rejection {
    ColumnValueLine line = value.line;
    if (line.source == ColumnValueLine.Source.CONSTANT) {
      return value.constant();
    }
    String text =
        line.source == ColumnValueLine.Source.ROW_NUMBER
            ? Integer.toString(position)
            : FieldNames.property(record.outcome.document(), line.argument);
    if (text == null || text.isEmpty()) {
      throw row.reject(
          ErrorCode.MISSING_PROPERTY,
          "Column "
              + value.column
              + " takes the dynamic document property '"
              + line.argument
              + "', which is not set, or is empty. Set it before this step.");
    }
    try {
      Object parsed = values.parseToStore(value.column.type(), JsonToken.VALUE_STRING, text);
      if (row.target.decidesDelete(value.column)) {
        values.requireOneMoment(parsed, JsonToken.VALUE_STRING, text);
      }
      return parsed;
    } catch (Rejection e) {
      throw new Rejection(
          row.problem(
              e.problem()
                  .withText(
                      "Column "
                          + value.column
                          + ", from the property '"
                          + line.argument
                          + "': "
                          + e.getMessage())));
    }
  }
}
