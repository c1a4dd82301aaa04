package io.sheaf.write.plan;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.write.input.Row;
import java.sql.SQLException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One command, to be run for one row. */
public final class RowAction implements BoundRow {
  private final PlannedRecord<?> record;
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

  @Override
  public PlannedRecord<?> record() {
    return record;
  }

  @Override
  public @Nullable Object[] values() {
    return row.values;
  }

  @Override
  public BitSet given() {
    return row.given;
  }

  @Override
  public RunFailure failure(SQLException error) {
    boolean upserts = command.inserts() && command.kind != Command.Kind.INSERT;
    return new RunFailure(record, placed(new Problem("", "")), error, upserts);
  }

  /** A fault that Sheaf itself found. */
  public RunFailure failure(ErrorCode code, String text) {
    return failure(new Problem(code, text));
  }

  public RunFailure failure(Problem problem) {
    return new RunFailure(record, placed(problem));
  }

  /** Whether the problem names this action's table and row. */
  public boolean isPlaceOf(Problem problem) {
    return problem.table().equals(command.target.table.toString())
        && problem.path().equals(row.path());
  }

  private Problem placed(Problem problem) {
    return new Problem(problem.code(), command.target.table.toString(), row.path(), problem.text());
  }
}
