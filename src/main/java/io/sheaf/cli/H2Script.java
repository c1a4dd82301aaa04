package io.sheaf.cli;

import io.sheaf.write.settings.WriteFields;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs a script's statements on H2, those that were exported from Oracle included. */
final class H2Script {
  private H2Script() {}

  /** Only what H2 refuses as it stands is rewritten. */
  static void run(Statement statement, String sql) throws SQLException {
    OracleDdl ddl = new OracleDdl(sql);
    String schema = ddl.schema();
    if (schema != null) {
      statement.execute("CREATE SCHEMA IF NOT EXISTS " + schema);
    }
    try {
      statement.execute(sql);
    } catch (SQLException refusal) {
      if (ddl.isPlsql()) {
        throw new SQLException(
            "H2 runs no PL/SQL. Remove this statement, up to the line with its /. If it is a"
                + " trigger that fills a key, name its sequence in "
                + WriteFields.COLUMN_VALUES
                + " instead.",
            refusal);
      }
      runRewritten(statement, ddl);
    }
  }

  private static void runRewritten(Statement statement, OracleDdl ddl) throws SQLException {
    try {
      for (String sql : ddl.forH2()) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new SQLException(
          e.getMessage()
              + "\nCorrect or remove what H2 names, or marks with [*]. A table must be created"
              + " above any foreign key to it.",
          e);
    }
  }
}
