package io.sheaf.commit.transaction;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Problem;
import org.jspecify.annotations.Nullable;

/** Why a run failed. Unless its kind says otherwise, it was undone. */
public final class Fault {
  /** What the failure says about the record. */
  public enum Kind {
    DATA,
    /** Another session may have been the cause, by adding an upsert's key just before it. */
    DATA_OR_RACE,
    /** No record is at fault: the run met another session's locks, and a shorter one may pass. */
    CONTENTION,
    /** The record is at fault, and all work held was lost with it. */
    ALL_UNDONE,
    /** The record is at fault, and may be stored all the same. */
    IN_DOUBT
  }

  /** The record at fault, or suspected; null if nothing points to one. */
  public final @Nullable PlannedRecord<?> record;

  public final Problem problem;
  public final Kind kind;

  /** Null where Sheaf itself found the fault, and so has worded a remedy. */
  private final @Nullable DatabaseError error;

  public Fault(@Nullable PlannedRecord<?> record, Problem problem) {
    this(record, problem, Kind.DATA);
  }

  public Fault(@Nullable PlannedRecord<?> record, Problem problem, Kind kind) {
    this(record, problem, kind, null);
  }

  private Fault(
      @Nullable PlannedRecord<?> record,
      Problem problem,
      Kind kind,
      @Nullable DatabaseError error) {
    this.error = error;
    this.record = record;
    this.problem = problem;
    this.kind = kind;
  }

  /** The error is the failure's own, explained. */
  public static Fault of(RunFailure failure, @Nullable DatabaseError error) {
    Problem problem =
        error == null
            ? failure.problem
            : new Problem(
                error.code(), failure.problem.table(), failure.problem.path(), error.text());
    boolean mayBeRace =
        failure.upserts && error != null && error.errorClass() == ErrorClass.DUPLICATE;
    return new Fault(
        failure.record,
        failure.record == null ? problem : failure.record.placed(problem),
        mayBeRace ? Kind.DATA_OR_RACE : Kind.DATA,
        error);
  }

  /** Adds a remedy to the database's words. */
  public Fault withRemedy(String remedy) {
    return error == null
        ? this
        : new Fault(record, problem.withText(problem.text() + remedy), kind);
  }

  /** This fault if it names a record, and otherwise the same fault of the one given. */
  public Fault orOf(PlannedRecord<?> culprit) {
    return record != null ? this : new Fault(culprit, culprit.placed(problem), kind);
  }
}
