package io.sheaf.procedure.call;

import io.sheaf.database.Database;
import java.sql.SQLException;

/**
 * The savepoints of calls that are single statements. Each call's is set by the statement of the
 * call before it, so it costs no round trip, and stands however the call fails.
 */
final class CallSavepoints {
  private static final String OUTERMOST = "SHEAF_CALLS";

  /** They nest, and each holds a lock until the outermost is released. */
  private static final int DEEPEST = 50;

  private final Database database;

  /** How many calls have begun under the outermost; 0 if that is not set. */
  private int depth;

  CallSavepoints(Database database) {
    this.database = database;
  }

  /** Comes before a call. Gives what to append to its statement. */
  String beforeCall() throws SQLException {
    if (depth == DEEPEST) {
      release();
    }
    if (depth == 0) {
      run("SAVEPOINT " + OUTERMOST + "; SAVEPOINT " + name(1));
    }
    return "; SAVEPOINT " + name(++depth + 1);
  }

  /** A name means its latest savepoint, so two tell a call's from the next one's. */
  private static String name(int call) {
    return "SHEAF_CALL_" + call % 2;
  }

  /** Undoes the latest call, and keeps those before it. */
  void undo() throws SQLException {
    if (depth > 0) {
      run("ROLLBACK TO SAVEPOINT " + name(depth) + "; RELEASE SAVEPOINT " + OUTERMOST);
    }
  }

  /** Keeps all calls. */
  void release() throws SQLException {
    if (depth > 0) {
      run("RELEASE SAVEPOINT " + OUTERMOST);
    }
  }

  private void run(String sql) throws SQLException {
    depth = 0;
    try {
      database.prepare(sql).execute();
    } catch (SQLException e) {
      throw Invoker.whileCallsStand(database, e);
    }
  }
}
