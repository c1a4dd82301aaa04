package io.sheaf.database.dialect.oracle;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.DriverOptions;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.dialect.oracle.dictionary.OracleCatalogQueries;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.DriverBinds;
import java.io.File;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Types;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Oracle. It names no class of the driver, so that any ojdbc jar serves. */
public final class OracleDialect extends Dialect {
  private static final DriverBinds BINDS = new OracleBinds();

  /** The driver refuses an empty name, and would obey files that others put in a real folder. */
  private static final String NO_FOLDER =
      new File(System.getProperty("java.io.tmpdir"), "sheaf-" + UUID.randomUUID()).getPath();

  private static final int MUTATING_TABLE = 4091;
  private static final int POLICY_REFUSES_MERGE = 28132;
  private static final int NUMBER_DIGITS = 40;

  /** The scale that a result's metadata gives for FLOAT and a bare NUMBER. */
  private static final int UNDEFINED_SCALE = -127;

  private static final Pattern BOILERPLATE =
      Pattern.compile(
          "(Help: )?https://docs\\.oracle\\.com/error-help\\S*|\\(CONNECTION_ID=[^)]*\\)");

  private static final int LONGEST_ACTION = 32;
  private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");
  private static final Pattern CALL = Pattern.compile("(?i)\\s*CALL\\s");

  public OracleDialect() {
    declare(Kind.NUMBER, "NUMBER", "FLOAT");
    declare(Kind.BINARY_FLOAT, "BINARY_FLOAT");
    declare(Kind.BINARY_DOUBLE, "BINARY_DOUBLE");
    declare(Kind.NCHAR, "NCHAR");
    declare(Kind.VARCHAR, "VARCHAR2", "ROWID", "UROWID");
    declare(Kind.NVARCHAR, "NVARCHAR2");
    declare(Kind.CLOB, "CLOB");
    declare(Kind.NCLOB, "NCLOB");
    declare(Kind.DATE, "DATE");
    declare(Kind.TIMESTAMP_LOCAL_TZ, "TIMESTAMP WITH LOCAL TIME ZONE");
    declare(Kind.RAW, "RAW");
    declare(Kind.BLOB, "BLOB");
    declare(Kind.LONG, "LONG");
    declare(Kind.LONG_RAW, "LONG RAW");
    declare(Kind.XML, "XMLTYPE", "SYS.XMLTYPE", "PUBLIC.XMLTYPE");
    declare(Kind.INTERVAL_YM, "INTERVALYM");
    declare(Kind.INTERVAL_DS, "INTERVALDS");
  }

  @Override
  public String driverClass() {
    return "oracle.jdbc.OracleDriver";
  }

  @Override
  public void configure(DriverOptions options, Properties properties) {
    String connectSeconds = DriverOptions.seconds(options.connectTimeoutMillis());
    properties.setProperty(
        "oracle.net.CONNECT_TIMEOUT", Long.toString(options.connectTimeoutMillis()));
    properties.setProperty("oracle.net.OUTBOUND_CONNECT_TIMEOUT", connectSeconds);
    properties.setProperty("oracle.jdbc.loginTimeout", connectSeconds);
    properties.setProperty("oracle.jdbc.ReadTimeout", Long.toString(options.readTimeoutMillis()));
    properties.setProperty("oracle.net.keepAlive", "true");
    properties.setProperty("v$session.program", DriverOptions.SESSION_NAME);
    // Otherwise a failed login writes some forty lines to the runtime's log.
    properties.setProperty("oracle.jdbc.diagnostic.enableDiagnoseFirstFailure", "false");
    // Otherwise the login fails where the server does not know the JVM's region.
    properties.setProperty("oracle.jdbc.timezoneAsRegion", "false");
    // Otherwise setDouble sends a NUMBER, which holds neither NaN nor every double.
    properties.setProperty("SetFloatAndDoubleUseBinary", "true");
    // Otherwise a LONG, as the dictionary has for defaults and triggers, takes a fetch for each
    // row.
    properties.setProperty("useFetchSizeWithLongColumn", "true");
    // A system property or a wallet's ojdbc.properties could turn it on, and falsify row counts.
    properties.setProperty("oracle.jdbc.continueBatchOnError", "false");
    String wallet = options.walletLocation();
    if (!wallet.isEmpty()) {
      properties.setProperty(DriverOptions.WALLET_LOCATION, wallet);
    }
    if (!options.walletPassword().isEmpty()) {
      properties.setProperty(DriverOptions.WALLET_PASSWORD, options.walletPassword());
    }
    if (!wallet.isEmpty() && !wallet.matches("(?s)(data:|file:|\\().*")) {
      // A wallet's folder holds its tnsnames.ora too.
      properties.setProperty("oracle.net.tns_admin", wallet);
    } else if (System.getSecurityManager() != null) {
      // Unset, the driver would ask the environment, which cloud runtimes deny.
      properties.setProperty("oracle.net.tns_admin", NO_FOLDER);
    }
  }

  @Override
  public Connection logIn(Driver driver, String url, Properties properties) throws SQLException {
    return OracleWallets.logIn(driver, url, properties);
  }

  @Override
  public String sessionSetup(String timeZone) {
    return "BEGIN EXECUTE IMMEDIATE q'[ALTER SESSION SET NLS_LANGUAGE = 'AMERICAN' NLS_TERRITORY ="
        + " 'AMERICA' NLS_COMP = 'BINARY' TIME_ZONE = '"
        + timeZone
        + "']';"
        // Autonomous Database turns it on, and then a transaction cannot revisit a table.
        + " EXECUTE IMMEDIATE q'[ALTER SESSION DISABLE PARALLEL DML]';"
        + " DBMS_APPLICATION_INFO.SET_MODULE('"
        + DriverOptions.SESSION_NAME
        + "', NULL); END;";
  }

  @Override
  public void showAction(Connection connection, String action) throws SQLException {
    // The limit counts bytes. The driver sends the action with its next call.
    String ascii = NOT_ASCII.matcher(action).replaceAll("?");
    connection.setClientInfo(
        "OCSID.ACTION", ascii.substring(0, Math.min(ascii.length(), LONGEST_ACTION)));
  }

  @Override
  public CatalogQueries catalogQueries(Dictionary dictionary) {
    return new OracleCatalogQueries(dictionary, this);
  }

  @Override
  public ColumnType type(String typeName, int size, int scale) {
    boolean floating = scale == ColumnType.FLOATING || scale == UNDEFINED_SCALE;
    if (floating && (typeName.equals("NUMBER") || typeName.equals("FLOAT"))) {
      // A FLOAT's precision counts bits.
      int digits = size == 0 ? NUMBER_DIGITS : (int) Math.ceil(size * Math.log10(2));
      return super.type(typeName, digits, ColumnType.FLOATING);
    }
    // A ROWID's size counts its bytes, and its text is longer.
    return super.type(typeName, typeName.endsWith("ROWID") ? 0 : size, scale);
  }

  @Override
  public DriverBinds binds() {
    return BINDS;
  }

  @Override
  public int longestList() {
    return 1000;
  }

  @Override
  public String sql(Builtin builtin) {
    return builtin.name();
  }

  @Override
  public String sequenceValues(ObjectName sequence) {
    return "SELECT " + sequence.sql() + ".NEXTVAL FROM dual CONNECT BY LEVEL <= ?";
  }

  @Override
  public String generatedKeyName(Column column) {
    // Drivers before 23 cannot take a quoted name here.
    return OracleNames.plainest(column.name());
  }

  @Override
  public String returningKeys(String insert) {
    return OracleNames.withPlainestTarget(insert);
  }

  @Override
  public String asBlock(String sql) {
    // Outside PL/SQL, a procedure's NO_DATA_FOUND is no error.
    Matcher call = CALL.matcher(sql);
    String end = sql.contains("--") ? "\n; END;" : "; END;";
    return call.lookingAt() ? "BEGIN " + sql.substring(call.end()) + end : sql;
  }

  @Override
  public boolean isBusy(SQLException error) {
    return OracleErrors.isListenerBusy(error);
  }

  @Override
  public boolean isMutatingTable(SQLException error) {
    return error.getErrorCode() == MUTATING_TABLE;
  }

  @Override
  public boolean refusesMerge(SQLException error) {
    return error.getErrorCode() == POLICY_REFUSES_MERGE;
  }

  @Override
  public boolean losesSessionState(SQLException error) {
    return OracleErrors.discardsPackageState(error);
  }

  @Override
  public boolean hasPlsql() {
    return true;
  }

  @Override
  public boolean canFetchAsIs(ColumnType type) {
    // The driver needs further jars to read an XMLTYPE.
    return super.canFetchAsIs(type) && type.kind() != Kind.XML;
  }

  @Override
  public boolean mergeConditionFollowsUpdate() {
    return true;
  }

  @Override
  public void beginSnapshot(Connection connection) throws SQLException {
    execute(connection, "SET TRANSACTION READ ONLY");
  }

  @Override
  public String transactionId(Connection connection) throws SQLException {
    try (CallableStatement call =
        connection.prepareCall("BEGIN ? := DBMS_TRANSACTION.LOCAL_TRANSACTION_ID(TRUE); END;")) {
      call.registerOutParameter(1, Types.VARCHAR);
      call.execute();
      return call.getString(1);
    }
  }

  @Override
  public Optional<String> forbidCommitsInCode() {
    return Optional.of("ALTER SESSION DISABLE COMMIT IN PROCEDURE");
  }

  @Override
  public String checkpoint(Connection connection, String savepoint) {
    // Should DEFAULT wait for the next transaction, constraints are checked late rather than early.
    return "BEGIN EXECUTE IMMEDIATE 'SET CONSTRAINTS ALL IMMEDIATE';"
        + " EXECUTE IMMEDIATE 'SET CONSTRAINTS ALL DEFERRED';"
        + " EXECUTE IMMEDIATE 'ALTER SESSION SET CONSTRAINTS = DEFAULT'; SAVEPOINT "
        + savepoint
        + "; END;";
  }

  @Override
  public void release(Connection connection, Savepoint savepoint) {
    // Oracle cannot release one; setting its name again replaces it.
  }

  @Override
  public void useSchema(Connection connection, String schema) throws SQLException {
    execute(connection, "ALTER SESSION SET CURRENT_SCHEMA = " + Names.quote(schema));
  }

  @Override
  public String code(SQLException error) {
    return error.getErrorCode() > 0
        ? String.format(Locale.ROOT, "ORA-%05d", error.getErrorCode())
        : super.code(error);
  }

  @Override
  public ErrorClass classify(SQLException error) {
    return OracleErrors.classify(error);
  }

  /** No row limit may stand beside FOR UPDATE, and none need: rows lock as they are fetched. */
  @Override
  public String lockingFirst(String select, int rows) {
    return select + " FOR UPDATE SKIP LOCKED";
  }

  @Override
  public boolean refusesLogin(SQLException error) {
    return Arrays.asList(1005, 1017, 1045, 28000, 28001).contains(error.getErrorCode());
  }

  @Override
  public String connectionAdvice(SQLException error) {
    return OracleErrors.connectionAdvice(error);
  }

  @Override
  public String withoutBoilerplate(String errorMessage) {
    return BOILERPLATE.matcher(errorMessage).replaceAll("");
  }
}
