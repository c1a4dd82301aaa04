package io.sheaf.write.mapping;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import org.jspecify.annotations.Nullable;

/** A line of Column Values, resolved for one column of one table. */
public final class ColumnValue {
  public final Column column;
  public final ValueLine line;

  private @Nullable Object constant;
  private @Nullable String expression;
  private @Nullable ObjectName sequence;
  private @Nullable Column parentColumn;

  /** A value that each record brings along: its place, or a property. */
  ColumnValue(Column column, ValueLine line) {
    this.column = column;
    this.line = line;
  }

  static ColumnValue ofConstant(Column column, ValueLine line, @Nullable Object constant) {
    ColumnValue value = new ColumnValue(column, line);
    value.constant = constant;
    return value;
  }

  public static ColumnValue ofExpression(Column column, ValueLine line, String sql) {
    ColumnValue value = new ColumnValue(column, line);
    value.expression = sql;
    return value;
  }

  static ColumnValue ofSequence(Column column, ValueLine line, ObjectName sequence) {
    ColumnValue value = new ColumnValue(column, line);
    value.sequence = sequence;
    return value;
  }

  static ColumnValue ofParent(Column column, ValueLine line, Column parentColumn) {
    ColumnValue value = new ColumnValue(column, line);
    value.parentColumn = parentColumn;
    return value;
  }

  public @Nullable Object constant() {
    return constant;
  }

  /** SQL that the database evaluates; null for any other source. */
  public @Nullable String expression() {
    return expression;
  }

  public @Nullable ObjectName sequence() {
    return sequence;
  }

  public @Nullable Column parentColumn() {
    return parentColumn;
  }

  /** Whether the value is in the row as soon as that is planned. */
  public boolean isKnownWhenPlanned() {
    return line.source.isFixed()
        || line.source == ValueLine.Source.ROW_NUMBER
        || line.source == ValueLine.Source.PROPERTY;
  }
}
