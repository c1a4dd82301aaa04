package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.DriverOptions;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.DriverBinds;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.Optional;
import java.util.Properties;

/** H2, for the command line and the tests. */
public final class H2Dialect extends Dialect {
  private static final DriverBinds BINDS = new H2Binds();

  public H2Dialect() {
    declare(Kind.NUMBER, "DECFLOAT");
    declare(Kind.CLOB, "CHARACTER LARGE OBJECT");
    declare(Kind.RAW, "BINARY VARYING");
    declare(Kind.BLOB, "BINARY LARGE OBJECT");
  }

  @Override
  public String driverClass() {
    return "org.h2.Driver";
  }

  @Override
  public void configure(DriverOptions options, Properties properties) {
    properties.setProperty("NETWORK_TIMEOUT", Long.toString(options.readTimeoutMillis()));
  }

  @Override
  public String sessionSetup(String timeZone) {
    return "SET TIME ZONE '" + timeZone + "'";
  }

  @Override
  public ColumnType type(String typeName, int size, int scale) {
    return super.type(typeName, size, typeName.equals("DECFLOAT") ? ColumnType.FLOATING : scale);
  }

  @Override
  public DriverBinds binds() {
    return BINDS;
  }

  @Override
  public String sequenceValues(ObjectName sequence) {
    return "SELECT NEXT VALUE FOR " + sequence.sql() + " FROM SYSTEM_RANGE(1, ?)";
  }

  @Override
  public void beginSnapshot(Connection connection) throws SQLException {
    execute(connection, "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT");
  }

  @Override
  public void endSnapshot(Connection connection) throws SQLException {
    connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
  }

  @Override
  public String transactionId(Connection connection) throws SQLException {
    // H2 gives the id only once the transaction has changed a row.
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE LOCAL TEMPORARY TABLE IF NOT EXISTS SHEAF_TRANSACTION (N INT) ON COMMIT DELETE"
              + " ROWS TRANSACTIONAL");
      statement.execute("INSERT INTO SHEAF_TRANSACTION VALUES (1)");
    }
    return queryText(connection, "SELECT TRANSACTION_ID()");
  }

  @Override
  public Optional<String> lockTable(ObjectName table) {
    return Optional.empty();
  }

  @Override
  public void release(Connection connection, Savepoint savepoint) {
    // H2 frees savepoints only with their transaction.
  }

  @Override
  public ErrorClass classify(SQLException error) {
    switch (code(error)) {
      case "HYT00": // a lock's timeout
      case "90131": // a concurrent update
        return ErrorClass.TRANSIENT;
      case "90007": // closed
      case "90067": // broken
      case "90098": // the database is closed
      case "90121": // the database is shutting down
        return ErrorClass.CONNECTION;
      case "HYC00": // not supported, such as writing to a view
      case "90022": // no such function
      case "90096": // no privilege
      case "90097": // read-only
        return ErrorClass.SETUP;
      default:
        return super.classify(error);
    }
  }

  @Override
  public String withoutBoilerplate(String errorMessage) {
    return errorMessage.replaceFirst("(?s); SQL statement:.*| \\[\\d+-\\d+]$", "");
  }

  @Override
  public CatalogQueries catalogQueries(Dictionary dictionary) {
    return new H2CatalogQueries(dictionary, this);
  }
}
