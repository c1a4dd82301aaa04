package io.sheaf.commit.work;

import io.sheaf.operation.Problem;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A run stopped, and is yet to be undone. Unless it ran alone, its record is only a suspect. */
public final class RunFailure extends Exception {
  private static final long serialVersionUID = 1L;

  /** Null where nothing points to one. */
  public final transient @Nullable PlannedRecord<?> record;

  /** Its path starts at the record. With an error, it gives only the table and the path. */
  public final transient Problem problem;

  /** Null where Sheaf itself found the fault. */
  public final @Nullable SQLException error;

  /** Whether the statement adds a row only if there is none, so that a duplicate may be a race. */
  public final boolean upserts;

  public RunFailure(
      @Nullable PlannedRecord<?> record,
      Problem problem,
      @Nullable SQLException error,
      boolean upserts) {
    super(null, error, false, false);
    this.record = record;
    this.problem = problem;
    this.error = error;
    this.upserts = upserts;
  }

  public RunFailure(PlannedRecord<?> record, Problem problem) {
    this(record, problem, null, false);
  }

  public RunFailure(@Nullable PlannedRecord<?> record, SQLException error) {
    this(record, new Problem("", ""), error, false);
  }
}
