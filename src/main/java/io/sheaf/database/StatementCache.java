package io.sheaf.database;

import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps the most recently used statements open, well below Oracle's limit on open cursors. */
final class StatementCache {
  private interface Preparer {
    PreparedStatement prepare() throws SQLException;
  }

  private static final int CAPACITY = 32;

  private final Map<String, PreparedStatement> open = new LinkedHashMap<>(CAPACITY, 0.75f, true);

  private final int timeoutSeconds;

  StatementCache(int timeoutSeconds) {
    this.timeoutSeconds = timeoutSeconds;
  }

  PreparedStatement prepare(Connection connection, String sql, String[] generatedKeys)
      throws SQLException {
    String key = generatedKeys.length == 0 ? sql : sql + Arrays.toString(generatedKeys);
    return cached(
        key,
        () ->
            generatedKeys.length == 0
                ? connection.prepareStatement(sql)
                : connection.prepareStatement(sql, generatedKeys));
  }

  CallableStatement prepareCall(Connection connection, String sql) throws SQLException {
    return (CallableStatement) cached("call " + sql, () -> connection.prepareCall(sql));
  }

  private PreparedStatement cached(String key, Preparer preparer) throws SQLException {
    PreparedStatement statement = open.get(key);
    if (statement == null) {
      if (open.size() == CAPACITY) {
        Iterator<PreparedStatement> oldestFirst = open.values().iterator();
        Cleanup.succeeds(oldestFirst.next()::close);
        oldestFirst.remove();
      }
      statement = preparer.prepare();
      open.put(key, statement);
      statement.setQueryTimeout(timeoutSeconds);
    }
    return statement;
  }

  void clear() {
    for (PreparedStatement statement : open.values()) {
      Cleanup.succeeds(statement::close);
    }
    open.clear();
  }
}
