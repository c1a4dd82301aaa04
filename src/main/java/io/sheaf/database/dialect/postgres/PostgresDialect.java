package io.sheaf.database.dialect.postgres;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.DriverOptions;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.DriverBinds;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PostgreSQL 15 or later, for the command line, the tests and the benchmarks. */
public final class PostgresDialect extends Dialect {
  private static final DriverBinds BINDS = new PostgresBinds();

  private static final Pattern BATCH_ENTRY = Pattern.compile("Batch entry ([\\d,.]+) ");

  public PostgresDialect() {
    declare(Kind.INTEGER, "INT2", "INT4", "INT8", "SMALLSERIAL", "SERIAL", "BIGSERIAL");
    declare(Kind.BINARY_FLOAT, "FLOAT4");
    declare(Kind.BINARY_DOUBLE, "FLOAT8");
    declare(Kind.CHAR, "BPCHAR");
    declare(Kind.VARCHAR, "TEXT");
    declare(Kind.JSON, "JSONB");
    declare(Kind.TIMESTAMP, "TIMESTAMP WITHOUT TIME ZONE");
    declare(Kind.TIMESTAMP_LOCAL_TZ, "TIMESTAMP WITH TIME ZONE", "TIMESTAMPTZ");
    declare(Kind.RAW, "BYTEA");
    declare(Kind.BOOLEAN, "BOOL");
    declare(Kind.XML, "XML");
    declare(Kind.INTERVAL, "INTERVAL");
  }

  @Override
  public String driverClass() {
    return "org.postgresql.Driver";
  }

  @Override
  public void configure(DriverOptions options, Properties properties) {
    properties.setProperty("connectTimeout", DriverOptions.seconds(options.connectTimeoutMillis()));
    properties.setProperty("socketTimeout", DriverOptions.seconds(options.readTimeoutMillis()));
    properties.setProperty("ApplicationName", DriverOptions.SESSION_NAME);
  }

  @Override
  public String sessionSetup(String timeZone) {
    // As plain text, PostgreSQL reads an offset with its sign reversed.
    String zone =
        timeZone.matches("[+-].*")
            ? "INTERVAL '" + timeZone + "' HOUR TO MINUTE"
            : "'" + timeZone + "'";
    return "SET TIME ZONE " + zone;
  }

  @Override
  public DriverBinds binds() {
    return BINDS;
  }

  @Override
  public String oneRow() {
    return "(SELECT 1) dual";
  }

  @Override
  public String sequenceValues(ObjectName sequence) {
    return "SELECT nextval('" + sequence.sql().replace("'", "''") + "') FROM generate_series(1, ?)";
  }

  @Override
  public void beginSnapshot(Connection connection) throws SQLException {
    execute(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  }

  @Override
  public String transactionId(Connection connection) throws SQLException {
    return queryText(connection, "SELECT txid_current()");
  }

  @Override
  public String checkpoint(Connection connection, String savepoint) throws SQLException {
    String initiallyImmediate =
        queryText(
            connection,
            "SELECT string_agg(DISTINCT format('%I.%I', nspname, conname), ', ') FROM pg_constraint"
                + " JOIN pg_namespace n ON n.oid = connamespace WHERE condeferrable AND NOT"
                + " condeferred AND has_schema_privilege(n.oid, 'USAGE') AND NOT"
                + " pg_is_other_temp_schema(n.oid)");
    return "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED; "
        + (initiallyImmediate == null
            ? ""
            : "SET CONSTRAINTS " + initiallyImmediate + " IMMEDIATE; ")
        + "RELEASE SAVEPOINT "
        + savepoint
        + "; SAVEPOINT "
        + savepoint;
  }

  @Override
  public int rowNamedIn(String message) {
    Matcher entry = BATCH_ENTRY.matcher(message);
    return entry.lookingAt() ? Integer.parseInt(entry.group(1).replaceAll("\\D", "")) : -1;
  }

  @Override
  public ErrorClass classify(SQLException error) {
    // A column's type has changed under a statement that the driver kept, and now prepares anew.
    if (code(error).equals("0A000") && String.valueOf(error.getMessage()).contains("cached plan")) {
      return ErrorClass.TRANSIENT;
    }
    switch (code(error)) {
      case "P0001": // raised by a trigger or procedure
        return ErrorClass.DATA;
      case "55P03": // a lock's timeout
        return ErrorClass.TRANSIENT;
      case "57P01": // the server is shutting down
      case "57P02": // it crashed
      case "57P03": // it is starting
        return ErrorClass.CONNECTION;
      case "0A000": // not supported
      case "55000": // a view that cannot be written
        return ErrorClass.SETUP;
      case "57014":
        return ErrorClass.TIMEOUT;
      default:
        return super.classify(error);
    }
  }

  @Override
  public String withoutBoilerplate(String errorMessage) {
    return errorMessage.replace("ERROR: ", "").replace("FATAL: ", "").replace("\n  Detail:", ".");
  }

  @Override
  public CatalogQueries catalogQueries(Dictionary dictionary) {
    return new PostgresCatalogQueries(dictionary, this);
  }
}
