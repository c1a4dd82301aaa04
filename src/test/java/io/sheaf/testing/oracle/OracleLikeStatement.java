package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import io.sheaf.testing.oracle.OracleLikeServer.BatchKeys;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A prepared statement that is parsed only when it runs, and that queues its own batch: the rows
 * stay queued through a rollback, and stop at the first that fails.
 */
final class OracleLikeStatement implements Invocation.Handler {
  private static final int LONGEST_LOCK_WAIT = 20;

  private final OracleLikeConnection session;
  private final OracleLikeServer server;
  private final Connection connection;
  private final String text;
  private final ReturnedKeys keys;
  private final Map<Integer, Invocation> row = new HashMap<>();
  private final List<Map<Integer, Invocation>> queue = new ArrayList<>();
  private OracleSql sql;
  private PreparedStatement h2;
  private OracleBinds binds;
  private int timeoutSeconds;
  private boolean ranBatch;
  private boolean closed;

  /** The keys wanted are the second argument of prepareStatement, or null. */
  OracleLikeStatement(
      OracleLikeConnection session,
      OracleLikeServer server,
      Connection connection,
      String text,
      Object wanted) {
    this.session = session;
    this.server = server;
    this.connection = connection;
    this.text = text;
    this.keys = new ReturnedKeys(wanted);
  }

  @Override
  public Object handle(Invocation call) throws SQLException {
    if (closed && !call.name().matches("close|isClosed")) {
      throw OraErrors.of(17009, "Closed statement");
    }
    if (call.isBind()) {
      OracleBinds.check(call);
      row.put((Integer) call.arguments()[0], call);
      return null;
    }
    switch (call.name()) {
      case "addBatch" -> queue.add(Map.copyOf(row));
      case "clearBatch" -> queue.clear();
      case "clearParameters" -> row.clear();
      case "setFetchSize" -> {}
      case "setQueryTimeout" -> timeoutSeconds = (Integer) call.arguments()[0];
      case "close" -> close();
      default -> {
        return answer(call);
      }
    }
    return null;
  }

  private Object answer(Invocation call) throws SQLException {
    return switch (call.name()) {
      case "isClosed" -> closed;
      case "getConnection" -> ObjectValues.factory(connection);
      case "executeBatch" -> executeBatch();
      case "executeLargeBatch" -> IntStream.of(executeBatch()).asLongStream().toArray();
      case "getGeneratedKeys" -> generatedKeys();
      case "execute", "executeQuery", "executeUpdate", "executeLargeUpdate" -> executeOnce(call);
      default -> OracleResults.wrapIfResult(call.on(parsed()), server, text);
    };
  }

  private PreparedStatement parsed() throws SQLException {
    if (h2 == null) {
      sql = new OracleSql(text, server);
      h2 = keys.prepare(connection, text, sql);
      binds = new OracleBinds(sql, h2);
    }
    return h2;
  }

  private Object executeOnce(Invocation call) throws SQLException {
    if (!queue.isEmpty()) {
      throw OraErrors.of(17081, "batch must be either executed or cleared");
    }
    ranBatch = false;
    keys.clear();
    parsed();
    session.beforeExecution(sql, 1);
    server.wire().send(text, List.of(row));
    binds.apply(row);
    Object result = execute(call);
    keys.collect(h2);
    return result instanceof Integer count
        ? count(count)
        : OracleResults.wrapIfResult(result, server, text);
  }

  /** Makes the call; without one, runs a row of a batch. */
  private Object execute(Invocation call) throws SQLException {
    boolean timed = timeoutSeconds > 0 && timeoutSeconds < LONGEST_LOCK_WAIT;
    if (timed) {
      session.limitLockWait(timeoutSeconds);
    }
    try {
      if (call == null || call.name().equals("executeUpdate")) {
        // H2 takes any CALL for a query.
        return h2.execute() ? 0 : h2.getUpdateCount();
      }
      return call.on(h2);
    } catch (SQLException e) {
      int code = OraErrors.from(e, text).getErrorCode();
      if (code == 1403 && sql.begins("CALL")) {
        // Outside PL/SQL, NO_DATA_FOUND is no error.
        return call != null && call.name().equals("execute") ? (Object) false : (Object) 0;
      }
      throw timed && code == 30006
          ? OraErrors.of(1013, "User requested cancel of current operation.")
          : e;
    }
  }

  /** Oracle counts 1 for a block, whatever it did. */
  private int count(int rows) {
    return sql.begins("BEGIN") ? 1 : rows;
  }

  private int[] executeBatch() throws SQLException {
    List<Map<Integer, Invocation>> rows = List.copyOf(queue);
    queue.clear();
    keys.clear();
    ranBatch = true;
    if (keys.areWanted() && server.batchKeys() == BatchKeys.REFUSED) {
      throw OraErrors.of(17090, "operation not allowed: DML Returning cannot be batched");
    }
    server.wire().send(text, rows);
    int[] counts = new int[rows.size()];
    for (int i = 0; i < counts.length; i++) {
      try {
        parsed();
        session.beforeExecution(sql, counts.length);
        binds.apply(rows.get(i));
        int count = count((Integer) execute(null));
        counts[i] = server.hasOldCounts() ? Statement.SUCCESS_NO_INFO : count;
        keys.collect(h2);
      } catch (SQLException e) {
        throw batchFailure(OraErrors.from(e, text), counts, i);
      }
    }
    return counts;
  }

  private SQLException batchFailure(SQLException error, int[] counts, int failedRow) {
    int[] reported = Arrays.copyOf(counts, server.hasOldCounts() ? counts.length : failedRow);
    if (server.hasOldCounts()) {
      Arrays.fill(reported, Statement.EXECUTE_FAILED);
    }
    SQLException failure =
        new BatchUpdateException(
            error.getMessage(), error.getSQLState(), error.getErrorCode(), reported);
    failure.setNextException(error);
    return failure;
  }

  private ResultSet generatedKeys() throws SQLException {
    if (ranBatch && server.batchKeys() == BatchKeys.NULL_POINTER) {
      throw new NullPointerException();
    }
    return keys.result(ranBatch && server.batchKeys() == BatchKeys.TOO_FEW);
  }

  private void close() throws SQLException {
    closed = true;
    if (h2 != null) {
      h2.close();
    }
  }
}
