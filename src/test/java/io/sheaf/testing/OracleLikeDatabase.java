package io.sheaf.testing;

import io.sheaf.testing.oracle.ObjectTypeDdl;
import io.sheaf.testing.oracle.OracleLikeServer;
import io.sheaf.testing.oracle.plsql.PlsqlEngine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;

/** H2 behind a driver that acts as Oracle's is documented to, so Sheaf's Oracle code runs. */
public final class OracleLikeDatabase extends H2Database {
  /** Types that H2 lacks become domains, whose names the dictionary reports. */
  private static final Map<String, String> DOMAINS =
      Map.of(
          "NCHAR", "CHAR",
          "NVARCHAR2", "VARCHAR",
          "NCLOB", "CLOB",
          "ROWID", "VARCHAR(18)",
          "FLOAT", "DECFLOAT(38)",
          "TIMESTAMP WITH LOCAL TIME ZONE", "TIMESTAMP WITH TIME ZONE");

  private static final Pattern LACKING_TYPE =
      Pattern.compile(
          "\\b(NCHAR|NVARCHAR2|NCLOB|(?<= )ROWID(?=[,)])|FLOAT|TIMESTAMP WITH LOCAL TIME"
              + " ZONE)(\\(\\d+\\))?");

  private final OracleLikeServer server = new OracleLikeServer(this::connect);
  private final PlsqlEngine plsql = new PlsqlEngine(this::connect, USER);

  public OracleLikeDatabase() {
    super(Product.ORACLE_LIKE);
    executeAsIs("CREATE SCHEMA DOMAINS; CREATE SCHEMA " + USER + "; SET SCHEMA " + USER);
    executeAsIs(ObjectTypeDdl.SETUP);
  }

  /** The switches that make it act as an older driver, or a particular database, does. */
  public OracleLikeServer server() {
    return server;
  }

  public PlsqlEngine plsql() {
    return plsql;
  }

  @Override
  public void settleDdl() {
    try {
      server.age();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String schema() {
    return USER;
  }

  @Override
  public Map<String, Object> untappedConnectionFields() {
    throw new UnsupportedOperationException("The Oracle-like driver has no URL past the tap.");
  }

  @Override
  Connection connectForSheaf(Properties properties) throws SQLException {
    Properties login = new Properties();
    login.put("user", properties.getProperty("user", ""));
    login.put("password", properties.getProperty("password", ""));
    login.put("SCHEMA", USER);
    return plsql.extend(server.connect(() -> super.connectForSheaf(login)));
  }

  @Override
  void executeOne(String oracleSql) {
    String sql = plsql.define(oracleSql);
    if (sql.matches("(?s)\\s*(CREATE|ALTER|DROP) .*")) {
      sql = server.define(sql, rows("SELECT CURRENT_SCHEMA").get(0));
    }
    // H2 forgets a global temporary table's duration, so a comment keeps it for the dictionary.
    sql =
        sql.replaceFirst(
            "(?s)CREATE GLOBAL TEMPORARY TABLE (\\S+) .* ON COMMIT DELETE ROWS",
            "$0; COMMENT ON TABLE $1 IS 'SYS\\$TRANSACTION'");
    super.executeOne(
        LACKING_TYPE
            .matcher(ObjectTypeDdl.forH2(sql))
            .replaceAll(type -> domain(type.group(1), Objects.toString(type.group(2), ""))));
  }

  private String domain(String type, String length) {
    // The brackets keep the name apart from H2's own type names.
    String name = "DOMAINS.\"" + type + (length.isEmpty() ? "()" : length) + "\"";
    executeAsIs("CREATE DOMAIN IF NOT EXISTS " + name + " AS " + DOMAINS.get(type) + length);
    return name;
  }
}
