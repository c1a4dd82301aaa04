package io.sheaf.database;

import java.sql.SQLException;

/** A step of cleaning up. */
interface Cleanup {
  void run() throws SQLException;

  /** A failure while cleaning up changes no result, and must not hide one. */
  static boolean succeeds(Cleanup step) {
    try {
      step.run();
      return true;
    } catch (SQLException | RuntimeException e) {
      return false;
    }
  }
}
