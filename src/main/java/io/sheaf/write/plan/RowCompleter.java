package io.sheaf.write.plan;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.commit.settings.VaryingValues;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.Rejection;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import org.jspecify.annotations.Nullable;

/** Fills in what a record leaves to Column Values and to the parent, as far as that is known. */
final class RowCompleter {
  private final VaryingValues supplied;

  RowCompleter(ValueParser values) {
    supplied = new VaryingValues(values);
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
    ValueLine line = value.line;
    Column column = value.column;
    if (line.source.isFixed()) {
      return value.constant();
    }
    try {
      return line.source == ValueLine.Source.ROW_NUMBER
          ? supplied.position(position, column.type(), "Column " + column)
          : supplied.property(
              record.outcome.document(),
              line.argument,
              column.type(),
              "Column " + column,
              row.target.decidesDelete(column));
    } catch (Rejection e) {
      throw new Rejection(row.problem(e.problem()));
    }
  }
}
