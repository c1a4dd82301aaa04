package io.sheaf.fetch;

import io.sheaf.database.Database;
import io.sheaf.database.Retries;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.CallException;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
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
              + " values out of "
              + FetchFields.COLUMNS
              + ", or give the runtime more memory.");

  /** After these, every further read would wait as long. */
  private static final Set<ErrorClass> HOPELESS =
      EnumSet.of(ErrorClass.CONNECTION, ErrorClass.TIMEOUT);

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
      return withRetries(attempt, HOPELESS);
    } catch (FetchSession.ShortOfMemory first) {
      disconnect();
      session.limitFetches(1);
      try {
        return withRetries(attempt, HOPELESS);
      } catch (FetchSession.ShortOfMemory again) {
        disconnect();
        return ROW_TOO_LARGE;
      } finally {
        session.limitFetches(Integer.MAX_VALUE);
      }
    }
  }

  /** Gives a group the rows of a bound statement, or else the failure. */
  public void fill(
      RowGroup group,
      Selection selection,
      long mostRows,
      Database.Task<PreparedStatement> statement) {
    List<RowGroup> groups = Collections.singletonList(group);
    FetchSession.Read read =
        () -> {
          group.reset();
          session.fetch(statement.run(database), selection, mostRows, row -> groups);
        };
    Problem failure = run(() -> session.readSnapshot(selection.shape, read));
    if (failure != null) {
      group.fail(failure);
    }
  }

  /** Whether a read succeeded whose parts may yet succeed singly, in less time or memory. */
  public boolean tryForSeveral(Attempt attempt) {
    try {
      return withRetries(attempt, EnumSet.of(ErrorClass.CONNECTION)) == null;
    } catch (FetchSession.ShortOfMemory e) {
      disconnect();
      return false;
    }
  }

  /** Why no more is asked, which an interruption decides too; null while asking goes on. */
  public @Nullable Problem ending() {
    if (Thread.currentThread().isInterrupted()) {
      reader.end(INTERRUPTED);
    }
    return reader.ending();
  }

  private @Nullable Problem withRetries(Attempt attempt, Set<ErrorClass> endings)
      throws FetchSession.ShortOfMemory {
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
        if (connected && !endings.contains(outcome)) {
          return reader.failure(error);
        }
        // A refused login ends it too, since each further one would count towards a lock.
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
    if (!HOPELESS.contains(error) && rollsBack()) {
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
