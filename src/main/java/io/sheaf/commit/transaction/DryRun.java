package io.sheaf.commit.transaction;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.Database;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Ends transactions inside one real transaction that is never committed. A commit checks deferred
 * constraints and sets a savepoint, and a rollback returns to that.
 */
public final class DryRun implements TransactionEnd {
  private static final String SAVEPOINT = "SHEAF_DRY_RUN";
  private static final String COMMIT_FORBIDDEN = "ORA-00034";

  private final Database database;

  /** What stands in for a commit; null until the connection is prepared. */
  private @Nullable String checkpoint;

  private boolean hasPassedWork;

  public DryRun(Database database) {
    this.database = database;
  }

  @Override
  public boolean stores() {
    return false;
  }

  @Override
  public void prepare() throws SQLException {
    if (checkpoint != null) {
      return;
    }
    if (hasPassedWork) {
      throw WriteAborted.failed(
          ErrorCode.STOPPED,
          "The dry run lost its connection, and with it the earlier documents that this one must"
              + " see. Run it again.");
    }
    Connection connection = database.connection();
    Optional<String> guard = database.dialect().forbidCommitsInCode();
    if (guard.isPresent()) {
      database.retire();
      database.prepare(guard.get()).execute();
    }
    String statement = database.dialect().checkpoint(connection, SAVEPOINT);
    database.prepare("SAVEPOINT " + SAVEPOINT).execute();
    checkpoint = statement;
  }

  @Override
  public void commit() throws SQLException {
    database.prepare(requireNonNull(checkpoint)).execute();
    hasPassedWork = true;
  }

  @Override
  public void rollBack() throws SQLException {
    if (checkpoint == null) {
      database.rollback();
      return;
    }
    database.prepare("ROLLBACK TO SAVEPOINT " + SAVEPOINT).execute();
    // The run may have set constraints immediate, which a real rollback would end.
    database.prepare(checkpoint).execute();
  }

  @Override
  public void disconnect() {
    checkpoint = null;
    database.close();
  }

  @Override
  public Problem explained(Problem cause) {
    if (cause.is(ErrorCode.TRANSACTION_ENDED)) {
      return cause.withText(
          cause.text() + " If it committed, all that this dry run had written is in the database.");
    }
    return cause.code().equals(COMMIT_FORBIDDEN)
        ? cause.withText(
            cause.text()
                + " A dry run stops stored code from committing, even in an autonomous"
                + " transaction. Try this step on a test database instead.")
        : cause;
  }
}
