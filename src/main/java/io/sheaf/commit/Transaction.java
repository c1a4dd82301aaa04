package io.sheaf.commit;

import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.document.ReadAhead;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Call;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The open transaction: it writes runs on top of the work held, and commits or undoes them. */
final class Transaction<P> implements RunWriter<P>, CatalogReader {
  /** What is done between a mark and the next. */
  private interface Work {
    void run() throws SQLException, RunFailure, RunAgain;
  }

  /** After these, later calls would fail too. */
  private static final Set<ErrorClass> ENDING_ERRORS =
      EnumSet.of(ErrorClass.CONNECTION, ErrorClass.TIMEOUT, ErrorClass.SETUP);

  private final Database database;
  private final RecordWork<P> runner;
  private final @Nullable Receipts receipts;
  private final Call call;
  private final CommitSettings settings;
  private final HeldWork held = new HeldWork();
  private final TransactionWatch watch;
  private final Undo undo;
  private final Committer committer;

  /** The records of the run under way. */
  private List<PlannedRecord<P>> running = Collections.emptyList();

  Transaction(
      Database database,
      Function<CatalogReader, RecordWork<P>> workOf,
      @Nullable Receipts receipts,
      CommitSettings settings,
      Call call) {
    this.settings = settings;
    this.database = database;

    this.receipts = receipts;
    this.call = call;
    watch = new TransactionWatch(database);
    undo = new Undo(database, held, watch, call.logger());
    committer = new Committer(database, held, undo, receipts, call);
    runner = workOf.apply(ReadAhead.onCallingThread(this));
  }

  RecordWork<P> work() {
    return runner;
  }

  boolean holdsWork() {
    return !held.isEmpty();
  }

  boolean isResend() {
    return receipts != null && receipts.isResend();
  }

  @Override
  public @Nullable Fault write(List<PlannedRecord<P>> records, Packing packing, Ending ending) {
    running = records;
    Fault fault;
    try {
      fault =
          attempt(
              runner.guard(),
              ending == Ending.COMMIT_SEVERAL,
              " Correct the record.",
              () -> writeOnce(records, packing, ending));
    } catch (OutOfMemoryError e) {
      fault = outOfMemory(records, e);
    }
    running = Collections.emptyList();
    if (fault == null && ending == Ending.HOLD && receipts != null) {
      held.addStep(() -> write(records, packing, ending));
    }
    return fault;
  }

  private void writeOnce(List<PlannedRecord<P>> records, Packing packing, Ending ending)
      throws SQLException, RunFailure, RunAgain {
    if (ending == Ending.COMMIT_SEVERAL && runner.hasDeferredConstraint()) {
      // If deferred constraints hold after every statement, each unit would also have passed a
      // commit of its own, so the units can share one.
      database.prepare("SET CONSTRAINTS ALL IMMEDIATE").execute();
    }
    records.forEach(PlannedRecord::beginAttempt);
    List<PlannedRecord<P>> fresh = receipts == null ? records : receipts.claim(records);
    runner.run(PlannedRecord.withPlans(fresh), packing);
    if (runner.guard() == RecordWork.Guard.TRANSACTION) {
      watch.afterUsersCode(records.size() == 1);
    }
    if (receipts != null) {
      receipts.dropUnearned(records, runner);
    }
    undo.forget();
    PlannedRecord.withPlans(records).forEach(runner::report);
    held.add(records);
    if (ending != Ending.HOLD && !commitHeld()) {
      throw new RunAgain();
    }
  }

  /** Runs a before or after statement on top of the work held. Gives null, or why it was undone. */
  @Nullable Fault run(StandardStatement statement) {
    boolean watched = !statement.countsRows();
    Fault fault =
        attempt(
            watched ? RecordWork.Guard.TRANSACTION : RecordWork.Guard.NONE,
            false,
            "",
            () -> {
              try {
                database.prepare(statement.sql(database.dialect())).execute();
              } catch (SQLException e) {
                throw new RunFailure(null, e);
              }
              if (watched) {
                watch.afterUsersCode(false);
              }
              undo.forget();
            });
    if (fault == null) {
      held.addStatement();
      held.addStep(() -> run(statement));
    }
    return fault;
  }

  /**
   * Does work until it passes or its data fails it, and ends the writing if neither comes about.
   */
  private @Nullable Fault attempt(
      RecordWork.Guard guard, boolean givesWay, String remedy, Work work) {
    while (true) {
      try {
        WriteAborted.ifInterrupted();
        undo.mark(guard, receipts != null);
        work.run();
        undo.resetRetries();
        return null;
      } catch (RunAgain e) {
        undo.run(null);
      } catch (SQLException | RunFailure e) {
        RunFailure failure =
            e instanceof RunFailure ? (RunFailure) e : new RunFailure(null, (SQLException) e);
        if (failure.error == null) {
          undo.run(null);
          return Fault.of(failure, null, remedy);
        }
        DatabaseError error = database.explain(failure.error);
        if (e instanceof RunFailure && undo.blamesData(error)) {
          undo.resetRetries();
          return Fault.of(failure, error, remedy);
        }
        if (givesWay && error.errorClass() == ErrorClass.TRANSIENT) {
          undo.run(error);
          call.logger().warning("Trying fewer records together after " + error.code() + ".");
          return new Fault(null, new Problem(error.code(), error.text()), Fault.Kind.CONTENTION);
        }
        undo.prepareRetry(error);
      }
    }
  }

  /** The driver may have stopped in the middle of a message, so its connection is given up. */
  private Fault outOfMemory(List<PlannedRecord<P>> records, OutOfMemoryError error) {
    PlannedRecord<P> largest =
        Collections.max(records, Comparator.comparingLong(PlannedRecord::heapBytes));
    if (!largest.isLarge() || !held.doubt().isEmpty()) {
      throw error;
    }
    Fault.Kind kind = held.isEmpty() ? Fault.Kind.DATA : Fault.Kind.ALL_UNDONE;
    undo.disconnect();
    held.release();
    return new Fault(largest, largest.placed(PlannedRecord.outOfMemory()), kind);
  }

  /**
   * Calls a procedure that commits by itself, once, with no work held.
   *
   * @return null, or why the record may be stored in part
   */
  @Nullable Fault writeIrrevocably(PlannedRecord<P> record) {
    WriteAborted.ifInterrupted();
    read(Database::connection);
    List<PlannedRecord<P>> records = Collections.singletonList(record);
    record.beginAttempt();
    record.addAffected(record.rows());
    held.add(records);
    String remedy =
        " The procedure commits by itself, so the call may be stored, whole or in part.";
    held.setDoubt(remedy);
    try {
      runner.run(PlannedRecord.withPlans(records), Packing.ONE_BY_ONE);
      commitHeld();
      return null;
    } catch (RunFailure e) {
      DatabaseError error = e.error == null ? null : database.explain(e.error);
      if (error != null && ENDING_ERRORS.contains(error.errorClass())) {
        throw Undo.failed(error);
      }
      Problem problem = Fault.of(e, error, "").problem;
      rollBack();
      return new Fault(record, problem.withText(problem.text() + remedy));
    } catch (RunAgain e) {
      throw new IllegalStateException("A call is never repeated.", e);
    }
  }

  @Override
  public @Nullable Problem commit() {
    return commit(refusal -> held.release());
  }

  /** Commits the work held or, if a constraint refuses that, settles it as rolled back. */
  boolean commitOrSettle(UnaryOperator<Problem> wording) {
    return commit(refusal -> held.settle(Status.ROLLED_BACK, wording.apply(refusal))) == null;
  }

  private @Nullable Problem commit(Consumer<Problem> onRefusal) {
    try {
      while (holdsWork()) {
        List<Supplier<@Nullable Fault>> steps = held.steps();
        if (!commitOrThrow()) {
          repeat(steps);
        }
      }
      return null;
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (error.errorClass() == ErrorClass.TRANSIENT) {
        throw Undo.failed(error);
      }
      Problem refusal = new Problem(error.code(), error.text());
      onRefusal.accept(refusal);
      undo.all();
      return refusal;
    }
  }

  /** Writes again the work of a commit that did not take effect. */
  private void repeat(@Nullable List<Supplier<@Nullable Fault>> steps) {
    if (steps == null || steps.stream().anyMatch(step -> step.get() != null)) {
      throw WriteAborted.failed(
          ErrorCode.COMMIT_LOST,
          "The connection was lost at the commit, which did not take effect, and the work could not"
              + " be repeated.");
    }
  }

  /** Commits a run, which a refusal leaves unwritten. False if it is to be repeated. */
  private boolean commitHeld() throws RunFailure {
    try {
      return commitOrThrow();
    } catch (SQLException e) {
      held.release();
      throw new RunFailure(null, e);
    }
  }

  private boolean commitOrThrow() throws SQLException {
    checkWatch();
    watch.reset();
    return committer.commit();
  }

  private void checkWatch() {
    try {
      watch.check();
    } catch (SQLException e) {
      throw Undo.failed(database.explain(e));
    }
  }

  @Override
  public void rollBack() {
    checkWatch();
    held.release();
    undo.all();
  }

  /** Ends the transaction for good, and settles as unknown what may be stored all the same. */
  public WriteAborted abandon(WriteAborted cause) {
    try {
      watch.check();
    } catch (TransactionEnded e) {
      return abandon(e);
    } catch (SQLException | RuntimeException e) {
      call.logger().warning("The open transaction could not be examined.");
    }

    undo.disconnect();
    if (!held.doubt().isEmpty()) {
      held.settle(Status.UNKNOWN, cause.problem.withText(cause.problem.text() + held.doubt()));
    }
    held.release();
    return cause;
  }

  /** Likewise, after users' code has ended it. */
  public WriteAborted abandon(TransactionEnded ended) {
    undo.disconnect();
    Problem cause =
        new Problem(
            ErrorCode.TRANSACTION_ENDED,
            ended.getMessage()
                + " committed or rolled back by itself. "
                + runner.remedyForCommits());
    Problem inPart = cause.withText(cause.text() + " This document may be stored in part.");
    held.add(running);
    held.settle(Status.UNKNOWN, inPart);
    return settings.option == CommitFields.CommitOption.TRANSACTION
        ? new WriteAborted(Status.UNKNOWN, inPart)
        : new WriteAborted(Status.FAILED, cause);
  }

  /** Reads the catalog, on a new connection if this one is lost and held no work. */
  @Override
  public <T> T read(Database.Task<T> task) {
    while (true) {
      try {
        return task.run(database);
      } catch (SQLException e) {
        undo.unmark();
        undo.prepareRetry(database.explain(e));
      }
    }
  }
}
