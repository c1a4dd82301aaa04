package io.sheaf.write.mapping;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import org.jspecify.annotations.Nullable;

/** A line of Column Values, resolved for one column of one table. */
public final class ColumnValue {
  public final Column column;
  public final ValueLine line;

  /** By the line's source: the constant, the SQL, the sequence's name or the parent's column. */
  private final @Nullable Object resolved;

  public ColumnValue(Column column, ValueLine line, @Nullable Object resolved) {
    this.column = column;
    this.line = line;
    this.resolved = resolved;
  }

  public @Nullable Object constant() {
    return line.source.isFixed() ? resolved : null;
  }

  /** SQL that the database evaluates; null for any other source. */
  public @Nullable String expression() {
    return line.source == ValueLine.Source.BUILTIN ? (String) resolved : null;
  }

  public @Nullable ObjectName sequence() {
    return line.source.isSequence() ? (ObjectName) resolved : null;
  }

  public @Nullable Column parentColumn() {
    return line.source == ValueLine.Source.PARENT ? (Column) resolved : null;
  }

  /** Whether the value is in the row as soon as that is planned. */
  public boolean isKnownWhenPlanned() {
    return line.source.isFixed()
        || line.source == ValueLine.Source.ROW_NUMBER
        || line.source == ValueLine.Source.PROPERTY;
  }
}
