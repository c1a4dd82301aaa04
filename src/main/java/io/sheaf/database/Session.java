package io.sheaf.database;

import io.sheaf.database.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * One connection, from when an execution takes it until it lets go, and the state of its
 * transaction. Every way out rolls back first, because Oracle commits on close.
 */
final class Session {
  static final int VALIDATION_SECONDS = 5;

  private enum Transaction {
    /** The connection has not been handed out since its last commit or rollback. */
    NONE,
    OPEN,
    SNAPSHOT
  }

  private final Connection connection;
  private final Dialect dialect;
  private final Cleanup discard;
  private Transaction transaction = Transaction.OPEN;
  private boolean reusable = true;

  /**
   * @param discard ends the session for good, where closing would give it back to a pool
   */
  Session(Connection connection, Dialect dialect, Cleanup discard) {
    this.connection = connection;
    this.dialect = dialect;
    this.discard = discard;
  }

  Connection use() {
    if (transaction == Transaction.NONE) {
      transaction = Transaction.OPEN;
    }
    return connection;
  }

  void commit() throws SQLException {
    use().commit();
    if (transaction == Transaction.OPEN) {
      transaction = Transaction.NONE;
    }
  }

  void rollback() throws SQLException {
    use().rollback();
    if (transaction == Transaction.SNAPSHOT) {
      transaction = Transaction.OPEN;
      dialect.endSnapshot(connection);
    }
    transaction = Transaction.NONE;
  }

  /** It follows a rollback, unless the connection is new. */
  void beginSnapshot() throws SQLException {
    dialect.beginSnapshot(use());
    transaction = Transaction.SNAPSHOT;
  }

  /** No other execution is to get this connection. */
  void retire() {
    reusable = false;
  }

  boolean answers() {
    try {
      return connection.isValid(VALIDATION_SECONDS);
    } catch (SQLException e) {
      return false;
    }
  }

  /** Rolls back, closes the statements and lets go. It never throws. */
  void close(StatementCache statements) {
    boolean rolledBack = transaction == Transaction.NONE || Cleanup.succeeds(this::rollback);
    // Abort ends the session without the commit that close would make.
    boolean safeToClose =
        rolledBack || Cleanup.succeeds(() -> connection.abort(Runnable::run)) || !answers();
    statements.clear();
    if (safeToClose) {
      Cleanup.succeeds(rolledBack && reusable ? connection::close : discard);
    }
  }
}
