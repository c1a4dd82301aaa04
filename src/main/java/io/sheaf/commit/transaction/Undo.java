package io.sheaf.commit.transaction;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.Retries;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Takes back a run that failed, decides whose failure it was, and pauses before a retry. */
public final class Undo {
  /** Rolls back to the savepoint, or frees it. */
  private interface SavepointUse {
    void run() throws SQLException;
  }

  private static final String SAVEPOINT = "SHEAF_WINDOW";

  private final Database database;
  private final TransactionEnd end;
  private final HeldWork held;
  private final TransactionWatch watch;
  private final Logger logger;
  private final boolean keepsReceipts;
  private final Retries retries = new Retries();
  private @Nullable Savepoint savepoint;
  private RecordWork.Guard guard = RecordWork.Guard.NONE;

  Undo(
      Database database,
      TransactionEnd end,
      HeldWork held,
      TransactionWatch watch,
      Logger logger,
      @Nullable Receipts receipts) {
    keepsReceipts = receipts != null;
    this.database = database;
    this.end = end;
    this.held = held;
    this.watch = watch;
    this.logger = logger;
  }

  /** Marks the start of a run. */
  void mark(RecordWork.Guard runGuard) throws SQLException {
    unmark();
    // Connecting here keeps a refused login from being taken for a row's failure.
    end.prepare();
    Connection connection = database.connection();
    boolean watched = runGuard == RecordWork.Guard.TRANSACTION;
    if (watched) {
      watch.beforeUsersCode();
    }
    if (watched || (!held.isEmpty() && (runGuard == RecordWork.Guard.NONE || keepsReceipts))) {
      savepoint = connection.setSavepoint(SAVEPOINT);
    }
    guard = runGuard;
  }

  /** The run has passed, and stays. */
  void forget() throws SQLException {
    Savepoint mark = savepoint;
    if (mark != null) {
      useSavepoint(() -> database.dialect().release(database.connection(), mark));
    }
    unmark();
  }

  /** No run is under way. */
  void unmark() {
    savepoint = null;
    guard = RecordWork.Guard.NONE;
  }

  /** Work has succeeded, so the next failure starts afresh. */
  void resetRetries() {
    retries.reset();
  }

  /**
   * Undoes a run that met an error.
   *
   * @return whether its data is at fault; if not, {@link #prepareRetry} is next
   */
  boolean blamesData(DatabaseError error) {
    switch (error.errorClass()) {
      case DATA:
      case DUPLICATE:
        run(error);
        return true;
      case UNCLASSIFIED:
        // An error of no known class is the data's only if the connection is still sound.
        return run(error) && database.isValid();
      default:
        return false;
    }
  }

  /** Returns once the run can be repeated, and otherwise ends the writing. */
  void prepareRetry(DatabaseError error) {
    ErrorClass errorClass = forRetrying(error);
    if (errorClass == ErrorClass.TRANSIENT
        || (errorClass != ErrorClass.CONNECTION && guard == RecordWork.Guard.TRANSACTION)) {
      // Users' code may have committed before it failed, which only its savepoint shows.
      run(error);
    } else if (held.isEmpty()) {
      disconnect();
    } else {
      throw WorkLost.after(error);
    }
    if (!pauseAfter(errorClass, error)) {
      throw failed(error);
    }
  }

  /** An error of no known class that is not the data's is taken for the connection's. */
  static ErrorClass forRetrying(DatabaseError error) {
    return error.errorClass() == ErrorClass.UNCLASSIFIED
        ? ErrorClass.CONNECTION
        : error.errorClass();
  }

  /** Whether a retry is left for such an error, after the pause before it. */
  boolean pauseAfter(ErrorClass errorClass, DatabaseError error) {
    boolean again = retries.pauseAfter(errorClass);
    if (again) {
      logger.warning("Trying again after " + error.code() + ".");
    }
    return again;
  }

  /**
   * Rolls back to the mark, or wholly if no work is held.
   *
   * @return false if the connection had to be given up, though no work was lost with it
   */
  boolean run(@Nullable DatabaseError cause) {
    if (savepoint == null && !held.isEmpty() && guard != RecordWork.Guard.WORK) {
      throw failed(requireNonNull(cause));
    }
    try {
      Savepoint mark = savepoint;
      if (mark != null) {
        useSavepoint(() -> database.connection().rollback(mark));
      }
      if (held.isEmpty()) {
        savepoint = null;
        watch.reset();
        end.rollBack();
      }
      return true;
    } catch (SQLException e) {
      if (!held.isEmpty()) {
        throw WorkLost.after(database.explain(e));
      }
      disconnect();
      return false;
    }
  }

  private void useSavepoint(SavepointUse use) throws SQLException {
    try {
      use.run();
    } catch (SQLException e) {
      // A commit or rollback takes all savepoints with it.
      if (guard != RecordWork.Guard.NONE && database.isValid()) {
        throw new TransactionEnded();
      }
      throw e;
    }
  }

  /** Rolls back the whole transaction, whose work is no longer held. */
  void all() {
    unmark();
    run(null);
  }

  /** Lets go of the connection, and with it of the open transaction. */
  void disconnect() {
    unmark();
    watch.reset();
    end.disconnect();
  }

  public static WriteAborted failed(DatabaseError error) {
    return WriteAborted.failed(error.code(), error.text());
  }
}
