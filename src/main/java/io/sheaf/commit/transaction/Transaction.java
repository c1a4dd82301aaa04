package io.sheaf.commit.transaction;

import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.Retries;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Call;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The open transaction: it tries runs on top of the work held, and commits or undoes them. */
public final class Transaction implements CatalogReader {
  /** What is done between a mark and the next. */
  public interface Run {
    void run() throws SQLException, RunFailure, RunAgain;
  }

  private final Database database;
  private final TransactionEnd end;
  private final Logger logger;
  private final HeldWork held = new HeldWork();
  private final TransactionWatch watch;
  private final Undo undo;
  private final Committer committer;

  public Transaction(
      Database database, TransactionEnd end, @Nullable Receipts receipts, Call call) {
    this.database = database;
    this.end = end;
    logger = call.logger();
    watch = new TransactionWatch(database);
    undo = new Undo(database, end, held, watch, logger, receipts);
    committer = new Committer(database, end, held, undo, receipts, call);
  }

  public HeldWork held() {
    return held;
  }

  public boolean holdsWork() {
    return !held.isEmpty();
  }

  /**
   * Does work until it passes or its data fails it, and ends the writing if neither comes about.
   */
  public @Nullable Fault attempt(RecordWork.Guard guard, Ending ending, Run run) {
    while (true) {
      try {
        WriteAborted.ifInterrupted();
        undo.mark(guard);
        run.run();
        undo.resetRetries();
        return null;
      } catch (RunAgain e) {
        undo.run(null);
      } catch (SQLException | RunFailure e) {
        RunFailure failure =
            e instanceof RunFailure ? (RunFailure) e : new RunFailure(null, (SQLException) e);
        if (failure.error == null) {
          undo.run(null);
          return Fault.of(failure, null);
        }
        DatabaseError error = database.explain(failure.error);
        if (e instanceof RunFailure && undo.blamesData(error)) {
          undo.resetRetries();
          return Fault.of(failure, error);
        }
        if (ending.givesWay() && metAnotherSession(failure.error, error)) {
          undo.run(error);
          logger.warning("Trying fewer records together after " + error.code() + ".");
          return new Fault(null, new Problem(error.code(), error.text()), Fault.Kind.CONTENTION);
        }
        undo.prepareRetry(error);
      }
    }
  }

  /** A package that was compiled anew fails one call, which then passes at once. */
  private boolean metAnotherSession(SQLException thrown, DatabaseError error) {
    return error.errorClass() == ErrorClass.TRANSIENT
        && !database.dialect().losesSessionState(DatabaseError.unbatched(thrown));
  }

  /** Within a run: users' code has run so many times. */
  public void ranUsersCode(int times) throws SQLException {
    watch.afterUsersCode(times);
  }

  /** Within a run: it has passed, and need not be undone by itself any more. */
  public void keepRun() throws SQLException {
    undo.forget();
  }

  /** Within a run that is all the work held: commits it. A refusal leaves it unwritten. */
  public void commitRun() throws RunFailure, RunAgain {
    try {
      if (!commitOrThrow()) {
        throw new RunAgain();
      }
    } catch (SQLException e) {
      held.release();
      throw new RunFailure(null, e);
    }
  }

  /**
   * Does steps that begin with no work held, and again if a deadlock or the connection loses it.
   */
  public @Nullable Fault repeatIfLost(Supplier<@Nullable Fault> steps) {
    Retries retries = new Retries();
    while (true) {
      try {
        return steps.get();
      } catch (WorkLost e) {
        startOver(e);
        if (!retries.pauseAfter(e.errorClass)) {
          throw e;
        }
      }
    }
  }

  /** Gives up all work held, for a caller that will write it again. */
  public void startOver(WorkLost lost) {
    logger.warning("Writing the uncommitted records again after " + lost.problem.code() + ".");
    held.release();
    if (lost.errorClass == ErrorClass.TRANSIENT) {
      undo.all();
    } else {
      undo.disconnect();
    }
  }

  /**
   * Commits a document that is held, unless it has a fault. Gives the fault, the commit's included.
   */
  public @Nullable Fault finishDocument(PlannedRecord<?> anyRecord, @Nullable Fault fault) {
    if (fault != null) {
      rollBack();
      return fault;
    }
    Problem refusal = commit();
    return refusal == null
        ? null
        : new Fault(anyRecord, refusal.withText(refusal.text() + " Correct the document."));
  }

  /**
   * Commits the work held.
   *
   * @return null, or the constraint that made the database roll it all back
   */
  public @Nullable Problem commit() {
    return commit(refusal -> held.release());
  }

  /** Commits the work held or, if a constraint refuses that, settles it as rolled back. */
  public boolean commitOrSettle(UnaryOperator<Problem> wording) {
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
        throw WorkLost.after(error);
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

  private boolean commitOrThrow() throws SQLException {
    checkNotEnded();
    watch.reset();
    return committer.commit();
  }

  /** Throws TransactionEnded if users' code has ended it since the last check. */
  public void checkNotEnded() {
    try {
      watch.check();
    } catch (SQLException e) {
      throw WorkLost.after(database.explain(e));
    }
  }

  /** Undoes all work held. */
  public void rollBack() {
    checkNotEnded();
    held.release();
    undo.all();
  }

  /** Lets go of the connection, and with it of all work held. */
  public void disconnect() {
    undo.disconnect();
    held.release();
  }

  public Problem explained(Problem cause) {
    return end.explained(cause);
  }

  /** Ends the transaction for good, and settles as unknown what may be stored all the same. */
  public void abandon(Problem cause) {
    try {
      watch.check();
    } catch (TransactionEnded e) {
      throw e;
    } catch (SQLException | RuntimeException e) {
      logger.warning("The open transaction could not be examined.");
    }
    undo.disconnect();
    if (!held.doubt().isEmpty()) {
      held.settle(Status.UNKNOWN, cause.withText(cause.text() + held.doubt()));
    }
    held.release();
  }

  /** Likewise after users' code has ended it, which leaves all work held in doubt. */
  public void abandonInDoubt(Problem cause) {
    undo.disconnect();
    held.settle(Status.UNKNOWN, cause);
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
