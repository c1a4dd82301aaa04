package io.sheaf.database;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.DriverOptions;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.dialect.oracle.OracleDialect;
import io.sheaf.database.sql.SqlText;
import io.sheaf.operation.CallException;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A connection's settings, read and checked, and the way to a new connection. */
public final class ConnectionSettings {

  private final String url;
  private final String schemaName;
  private final @Nullable String sessionStatement;
  private final ZoneId timeZone;
  private final DriverOptions options;
  private final int poolSize;
  private final Dialect dialect;
  private final Properties properties;
  private final Secrets secrets;

  private final ConcurrentMap<Object, Object> accountCache;

  /** Notes wrong fields in the settings; the caller checks them, together with its own. */
  public ConnectionSettings(Settings settings) {
    url = settings.get(ConnectionFields.URL);
    schemaName = settings.get(ConnectionFields.SCHEMA_NAME);
    sessionStatement =
        settings.parse(ConnectionFields.SESSION_STATEMENT, ConnectionSettings::runnable);
    timeZone = settings.get(ConnectionFields.TIME_ZONE);
    options =
        new DriverOptions(
            settings.get(ConnectionFields.CONNECT_TIMEOUT),
            settings.get(ConnectionFields.READ_TIMEOUT),
            settings.get(ConnectionFields.WALLET_LOCATION),
            settings.get(ConnectionFields.WALLET_PASSWORD));
    poolSize =
        settings.get(ConnectionFields.ENABLE_POOLING)
            ? settings.get(ConnectionFields.MAXIMUM_CONNECTIONS).intValue()
            : 0;
    accountCache = settings.accountCache();
    Dialect known = Dialects.of(url);
    if (known == null) {
      // The URL is not repeated: it can hold a password.
      settings.refuse(
          ConnectionFields.URL,
          (url.isEmpty() ? "it is blank." : "it is not an Oracle JDBC URL.")
              + " Give one such as jdbc:oracle:thin:@//host:1521/service.");
    }
    dialect = known == null ? new OracleDialect() : known;
    DriverProperties driver = new DriverProperties(settings, dialect, options);
    properties = driver.all();
    secrets = new Secrets(driver, url, Objects.toString(sessionStatement, ""));
  }

  private static String runnable(String statement) {
    String code = SqlText.withoutTerminator(SqlText.code(statement));
    if (!SqlText.parameters(code).isEmpty()) {
      throw new SettingException("it cannot have parameters. Write the values into it.");
    }
    return statement.substring(0, code.length());
  }

  public ZoneId timeZone() {
    return timeZone;
  }

  Dialect dialect() {
    return dialect;
  }

  long connectTimeoutMillis() {
    return options.connectTimeoutMillis();
  }

  int statementTimeoutSeconds() {
    return options.statementTimeoutSeconds();
  }

  boolean hasSessionStatement() {
    return sessionStatement != null;
  }

  /** The most connections in the pool; 0 without pooling. */
  int poolSize() {
    return poolSize;
  }

  ConcurrentMap<Object, Object> accountCache() {
    return accountCache;
  }

  /** Everything that makes two connections differ. It holds passwords, and is never shown. */
  List<Object> identity() {
    return Arrays.asList(
        url, schemaName, sessionStatement, timeZone, connectTimeoutMillis(), poolSize, properties);
  }

  /** A new connection, with its session set up and auto-commit off. */
  Connection connect() throws SQLException {
    Connection connection = logIn();
    boolean ready = false;
    try {
      Dialect.execute(connection, dialect.sessionSetup(sessionTimeZone()));
      useSchema(connection);
      runSessionStatement(connection);
      connection.setAutoCommit(false);
      ready = true;
      return connection;
    } finally {
      if (!ready) {
        Cleanup.succeeds(connection::close);
      }
    }
  }

  private Connection logIn() throws SQLException {
    Driver driver = driver();
    try {
      return dialect.logIn(driver, url, (Properties) properties.clone());
    } catch (SecurityException e) {
      // The adapter names the missing permission.
      throw e;
    } catch (RuntimeException e) {
      // Drivers throw these at a malformed URL or property, quoting it, password and all.
      throw new SQLException(e);
    }
  }

  private Driver driver() throws SQLException {
    try {
      // DriverManager does not find drivers in a connector's class loader by itself.
      Class.forName(dialect.driverClass());
    } catch (ClassNotFoundException | UnsupportedClassVersionError e) {
      throw new CallException(
          "Connection URL needs the driver "
              + dialect.driverClass()
              + ", which this runtime cannot load. The archive holds only Oracle's, and on Java 8"
              + " it must be built with -Dojdbc=ojdbc8.",
          e);
    }
    return DriverManager.getDriver(url);
  }

  /** Lets the names in users' own statements mean what they mean in the other fields. */
  private void useSchema(Connection connection) throws SQLException {
    if (schemaName.isEmpty()) {
      return;
    }
    List<String> schemas =
        dialect
            .catalogQueries(new Dictionary(() -> connection, statementTimeoutSeconds()))
            .schemas();
    String schema = Names.match(schemaName, schemas, Function.identity());
    if (schema == null) {
      throw new CallException(
          "Wrong settings. "
              + ConnectionFields.SCHEMA_NAME
              + ": there is no schema '"
              + schemaName
              + "'."
              + Names.suggestion(schemaName, schemas));
    }
    dialect.useSchema(connection, schema);
  }

  /** It runs under auto-commit, so that no later rollback takes back what it set. */
  private void runSessionStatement(Connection connection) throws SQLException {
    if (sessionStatement == null) {
      return;
    }
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(statementTimeoutSeconds());
      statement.execute(dialect.asBlock(sessionStatement));
    } catch (SQLException e) {
      DatabaseError error = new DatabaseError(e, dialect, this::withoutSecrets);
      if (error.errorClass() == ErrorClass.CONNECTION) {
        throw e;
      }
      throw new CallException(
          "The connection's "
              + ConnectionFields.SESSION_STATEMENT
              + " failed. "
              + error
              + " Correct it, or check the user's grants.");
    }
  }

  private String sessionTimeZone() {
    ZoneId zone = timeZone.normalized();
    return zone.equals(ZoneOffset.UTC) ? "+00:00" : zone.getId();
  }

  /** Blanks out every password that a driver's message might repeat. */
  String withoutSecrets(String message) {
    return secrets.blankOut(message);
  }
}
