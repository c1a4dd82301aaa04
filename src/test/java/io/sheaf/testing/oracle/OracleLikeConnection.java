package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;

/** An H2 connection with Oracle's rules for transactions. */
final class OracleLikeConnection {
  private final OracleLikeServer server;
  private final Connection h2;
  private boolean readOnly;

  private OracleLikeConnection(OracleLikeServer server, Connection h2) {
    this.server = server;
    this.h2 = h2;
  }

  static Connection wrap(OracleLikeServer server, Connection h2) {
    return withOraErrors(Connection.class, "", new OracleLikeConnection(server, h2)::handle);
  }

  private static <T> T withOraErrors(Class<T> type, String sql, Invocation.Handler handler) {
    return Invocation.proxy(
        type,
        call -> {
          try {
            return handler.handle(call);
          } catch (SQLException e) {
            throw OraErrors.from(e, sql);
          }
        });
  }

  private Object handle(Invocation call) throws SQLException {
    if (call.name().equals("prepareCall") && TransactionIdCall.is((String) call.arguments()[0])) {
      return TransactionIdCall.on(h2);
    }
    if (call.name().equals("prepareStatement") && ParseCall.is((String) call.arguments()[0])) {
      return ParseCall.on((String) call.arguments()[0], server, h2);
    }
    switch (call.name()) {
      case "commit", "rollback" -> {
        refuseUnderAutoCommit(call.name().equals("commit") ? 17273 : 17274);
        if (readOnly && call.arguments().length == 0) {
          readOnly = false;
          h2.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        }
      }
      case "setSavepoint" -> refuseUnderAutoCommit(17120);
      case "releaseSavepoint" ->
          throw new SQLFeatureNotSupportedException(
              "ORA-17023: Unsupported feature: releaseSavepoint", "99999", 17023);
      case "abort" -> h2.close();
      case "close" -> {
        if (!h2.isClosed()) {
          h2.commit();
        }
      }
      case "createStatement" -> {
        return plainStatement();
      }
      case "prepareStatement" -> {
        String sql = (String) call.arguments()[0];
        Object keys = call.arguments().length == 2 ? call.arguments()[1] : null;
        return withOraErrors(
            PreparedStatement.class, sql, new OracleLikeStatement(this, server, h2, sql, keys));
      }
      default -> {}
    }
    return call.on(h2);
  }

  /** A read-only transaction sees one snapshot, and neither writes nor locks. */
  void beforeExecution(OracleSql sql, int rows) throws SQLException {
    if (sql.mutatesTable(h2, rows)) {
      throw OraErrors.of(4091, "table is mutating, trigger/function may not see it");
    }
    if (sql.begins("SET TRANSACTION READ ONLY")) {
      try (Statement statement = h2.createStatement();
          ResultSet open = statement.executeQuery("SELECT TRANSACTION_ID()")) {
        if (readOnly || (open.next() && open.getString(1) != null)) {
          throw OraErrors.of(1453, "SET TRANSACTION must be first statement of transaction");
        }
      }
      readOnly = true;
      h2.setTransactionIsolation(org.h2.engine.Constants.TRANSACTION_SNAPSHOT);
    } else if (readOnly && sql.writesOrLocks()) {
      throw OraErrors.of(
          1456, "may not perform insert/delete/update operation inside a READ ONLY transaction");
    }
  }

  /**
   * Only a statement's timeout ends a wait for a lock. H2's own limit just keeps tests from
   * hanging.
   */
  void limitLockWait(int seconds) throws SQLException {
    try (Statement statement = h2.createStatement()) {
      statement.execute("SET LOCK_TIMEOUT " + 1000 * seconds);
    }
  }

  private void refuseUnderAutoCommit(int code) throws SQLException {
    if (h2.getAutoCommit()) {
      throw OraErrors.of(code, "Not possible with auto-commit enabled");
    }
  }

  private Statement plainStatement() throws SQLException {
    Statement statement = h2.createStatement();
    return withOraErrors(
        Statement.class,
        "",
        call -> {
          if (call.name().startsWith("execute") && call.arguments().length > 0) {
            OracleSql sql = new OracleSql((String) call.arguments()[0], server);
            beforeExecution(sql, 1);
            call.arguments()[0] = sql.forH2();
          }
          return OracleResults.wrapIfResult(call.on(statement), server, "");
        });
  }
}
