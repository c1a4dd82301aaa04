package io.sheaf.write.plan;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.write.input.Row;
import org.jspecify.annotations.Nullable;

/** One command, to be run for one row. */
public final class RowAction {
  public final PlannedRecord<?> record;
  public final Row row;
  public final Command command;

  /**
   * The action whose batch must have run before this one's: the row's previous, or the parent's
   * last.
   */
  public final @Nullable RowAction after;

  /** Its batch's place in the latest schedule. */
  int batchIndex;

  /** What the latest schedule knows of its row; null if the row is new. */
  @Nullable RowHistory history;

  RowAction(PlannedRecord<?> record, Row row, Command command, @Nullable RowAction after) {
    this.record = record;
    this.row = row;
    this.command = command;
    this.after = after;
  }
}
