package io.sheaf.fetch;

import io.sheaf.database.Database;
import io.sheaf.database.Retries;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.CallException;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the reads of the calling thread, and repeats one that failed through no fault of its own.
 */
public final class ReadAttempts {
  public static final Problem INTERRUPTED =
      new Problem(ErrorCode.INTERRUPTED, "The execution was interrupted. Send the document again.");

  public static final Problem ROW_TOO_LARGE =
      new Problem(
          ErrorCode.RECORD_TOO_LARGE,
          "A fetched row is too large for the memory that the runtime has free. Leave its large"
              + " values out of Columns (columns), or give the runtime more memory.");

  /** The operation that reads. */
  public interface Reader {
    Problem failure(DatabaseError error);

    /** Why no more is asked; null while asking goes on. */
    @Nullable Problem ending();

    /** Ends all asking, unless it has ended already. */
    void end(Problem cause);

    /** The connection is about to be given up for a new one. */
    default void beforeReconnecting() {}
  }

  /** A read that can start afresh at any time. */
  public interface Attempt {
    void run() throws SQLException;
  }

  private final FetchSession session;
  private final Database database;
  private final Reader reader;
  private final Retries retries = new Retries();

  public ReadAttempts(FetchSession session, Reader reader) {
    this.session = session;
    this.database = session.database();
    this.reader = reader;
  }

  /**
   * The cause of a failed read and its remedy, as the start of a sentence that goes on to say what
   * to send again.
   *
   * @param speedUp what makes the query quicker
   */
  public static String explain(DatabaseError error, String speedUp) {
    // The error's own text would blame a lock, for which a query never waits.
    return error.errorClass() == ErrorClass.TIMEOUT
        ? "The database did not answer in time. " + speedUp + " or raise Read Timeout (ms), and"
        : error.text() + " Once that is mended,";
  }

  /** Null if the read succeeded. */
  public @Nullable Problem run(Attempt attempt) {
    try {
      return withRetries(attempt);
    } catch (FetchSession.ShortOfMemory first) {
      disconnect();
      session.setSingleRows(true);
      try {
        return withRetries(attempt);
      } catch (FetchSession.ShortOfMemory again) {
        disconnect();
        return ROW_TOO_LARGE;
      } finally {
        session.setSingleRows(false);
      }
    }
  }

  /** Why no more is asked, which an interruption decides too; null while asking goes on. */
  public @Nullable Problem ending() {
    if (Thread.currentThread().isInterrupted()) {
      reader.end(INTERRUPTED);
    }
    return reader.ending();
  }

  private @Nullable Problem withRetries(Attempt attempt) throws FetchSession.ShortOfMemory {
    while (ending() == null) {
      boolean connected = false;
      try {
        reconnect();
        connected = true;
        attempt.run();
        retries.reset();
        return null;
      } catch (FetchSession.ShortOfMemory e) {
        throw e;
      } catch (SQLException e) {
        DatabaseError error = database.explain(e);
        ErrorClass outcome = connected ? recover(error.errorClass()) : error.errorClass();
        if (retries.pauseAfter(outcome) || ending() != null) {
          continue;
        }
        if (connected && outcome != ErrorClass.CONNECTION && outcome != ErrorClass.TIMEOUT) {
          return reader.failure(error);
        }
        // Every further read would wait as long, or count towards locking the account.
        reader.end(reader.failure(error));
      }
    }
    return ending();
  }

  private void reconnect() throws SQLException {
    try {
      database.connection();
    } catch (CallException e) {
      // Documents may have their results by now, which stopping the call would discard.
      throw new SQLException(e.getMessage(), e);
    }
  }

  /** Makes ready for the next query, and says what the error turned out to be. */
  private ErrorClass recover(ErrorClass error) {
    if (error != ErrorClass.CONNECTION && error != ErrorClass.TIMEOUT && rollsBack()) {
      return error;
    }
    disconnect();
    return error == ErrorClass.TIMEOUT ? error : ErrorClass.CONNECTION;
  }

  private void disconnect() {
    reader.beforeReconnecting();
    database.close();
  }

  private boolean rollsBack() {
    try {
      database.rollback();
      return true;
    } catch (SQLException e) {
      return false;
    }
  }
}
