package io.sheaf.commit.transaction;

import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Notices when users' code ends the transaction, by the database's id for it. An id outlasts the
 * code's runs, so it need not be compared after each.
 */
final class TransactionWatch {
  private final Database database;

  /** Null until users' code is about to run in the open transaction. */
  private @Nullable String id;

  private boolean unchecked;
  private boolean everPassed;

  TransactionWatch(Database database) {
    this.database = database;
  }

  void beforeUsersCode() throws SQLException {
    id = id == null ? database.dialect().transactionId(database.connection()) : id;
  }

  /**
   * Checks where that is cheap beside the run, and the first time, to stop code that always
   * commits.
   */
  void afterUsersCode(int runs) throws SQLException {
    unchecked = true;
    if (runs > 1 || !everPassed) {
      check();
    }
  }

  /** Throws TransactionEnded if code that ran since the last check has ended it. */
  void check() throws SQLException {
    if (unchecked) {
      boolean same = database.dialect().transactionId(database.connection()).equals(id);
      unchecked = false;
      everPassed = true;
      if (!same) {
        throw new TransactionEnded();
      }
    }
  }

  /** Sheaf has ended the transaction. */
  void reset() {
    id = null;
    unchecked = false;
  }
}
