package io.sheaf.commit;

import io.sheaf.database.Database;
import java.sql.SQLException;

/** The ways in which a transaction ends. Nothing else commits or rolls back. */
interface TransactionEnd {
  void commit() throws SQLException;

  void rollBack() throws SQLException;

  /** Lets go of the connection, without committing. Further work connects anew. */
  void disconnect();

  /** The database's own. */
  static TransactionEnd of(Database database) {
    return new TransactionEnd() {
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
