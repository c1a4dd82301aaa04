package io.sheaf.commit.transaction;

import io.sheaf.database.Database;
import io.sheaf.operation.Problem;
import java.sql.SQLException;

/** The ways in which a transaction ends. Nothing else commits or rolls back. */
public interface TransactionEnd {
  /** Whether a commit stores anything. */
  boolean stores();

  /** Comes before each run. */
  default void prepare() throws SQLException {}

  void commit() throws SQLException;

  void rollBack() throws SQLException;

  /** Lets go of the connection, without committing. Further work connects anew. */
  void disconnect();

  /** What ended the writing, with anything that this kind of end adds to it. */
  default Problem explained(Problem cause) {
    return cause;
  }

  /** The database's own. */
  static TransactionEnd of(Database database) {
    return new TransactionEnd() {
      @Override
      public boolean stores() {
        return true;
      }

      @Override
      public void commit() throws SQLException {
        database.commit();
      }

      @Override
      public void rollBack() throws SQLException {
        database.rollback();
      }

      @Override
      public void disconnect() {
        database.close();
      }
    };
  }
}
