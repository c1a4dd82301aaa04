package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * A block that gives its one parameter to DBMS_SQL.PARSE. As on Oracle, that runs DDL, checks only
 * the syntax of a block with parameters, and resolves the names and privileges of the rest.
 */
final class ParseCall {
  private ParseCall() {}

  static boolean is(String block) {
    return block.contains("DBMS_SQL.PARSE(");
  }

  static PreparedStatement on(String block, OracleLikeServer server, Connection h2) {
    String[] text = new String[1];
    return Invocation.proxy(
        PreparedStatement.class,
        call ->
            switch (call.name()) {
              case "setString" -> text[0] = (String) call.arguments()[1];
              case "execute" -> {
                OracleGrammar.check(block);
                parse(text[0], server, h2);
                yield false;
              }
              case "close" -> null;
              default -> throw new UnsupportedOperationException(call.name());
            });
  }

  private static void parse(String text, OracleLikeServer server, Connection h2)
      throws SQLException {
    if (text.replaceAll("'[^']*'", "").contains("?")) {
      throw OraErrors.of(911, "invalid character");
    }
    String sql = text.replaceAll(":B\\d+", "?");
    if (sql.matches("(?is)\\s*(BEGIN|DECLARE)\\b.*\\?.*")) {
      OracleGrammar.check(sql);
      return;
    }
    try (Statement statement = h2.createStatement()) {
      if (sql.matches("(?is)\\s*(CREATE|ALTER|DROP|TRUNCATE)\\b.*")) {
        statement.execute(sql);
      } else {
        h2.prepareStatement(
                new OracleSql(sql, server).forH2().replace(" PLAN_TABLE ", " PLSQL.PLAN_TABLE "))
            .close();
      }
    } catch (SQLException e) {
      throw OraErrors.from(e, sql);
    }
    if (server.dictionary().isRevoked(sql)) {
      throw OraErrors.of(1031, "insufficient privileges");
    }
  }
}
