package io.sheaf.database.dialect;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.DriverBinds;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/** What differs between databases. The defaults are the SQL standard's. */
public abstract class Dialect {
  /** The values that Column Values can take from the database. */
  public enum Builtin {
    SYSDATE,
    SYSTIMESTAMP,
    USER
  }

  private static final Pattern PRECISION = Pattern.compile("\\(\\d+\\)");
  private static final int LONG_DIGITS = 19;
  private static final List<String> DATA_STATES = Arrays.asList("21", "22", "23", "44");
  private static final List<String> SETUP_STATES =
      Arrays.asList("25", "28", "3D", "3F", "42", "53", "58");

  private final Map<String, Kind> kinds = new HashMap<>();

  public Dialect() {
    declare(Kind.NUMBER, "NUMERIC", "DECIMAL");
    declare(Kind.INTEGER, "TINYINT", "SMALLINT", "INTEGER", "BIGINT");
    declare(Kind.BINARY_FLOAT, "REAL");
    declare(Kind.BINARY_DOUBLE, "DOUBLE PRECISION");
    declare(Kind.CHAR, "CHARACTER", "CHAR");
    declare(Kind.VARCHAR, "CHARACTER VARYING", "VARCHAR");
    declare(Kind.JSON, "JSON");
    declare(Kind.DAY, "DATE");
    declare(Kind.TIMESTAMP, "TIMESTAMP");
    declare(Kind.TIMESTAMP_TZ, "TIMESTAMP WITH TIME ZONE");
    declare(Kind.BOOLEAN, "BOOLEAN");
    declare(Kind.INTERVAL_YM, "INTERVAL YEAR TO MONTH");
    declare(Kind.INTERVAL_DS, "INTERVAL DAY TO SECOND");
  }

  public abstract String driverClass();

  public abstract DriverBinds binds();

  /** Adds the driver's properties for timeouts, wallets and the session's name. */
  public abstract void configure(DriverOptions options, Properties properties);

  /** Logs in. The properties are this call's own. */
  public Connection logIn(Driver driver, String url, Properties properties) throws SQLException {
    return driver.connect(url, properties);
  }

  /** What a new connection runs first, so that nothing depends on the JVM's zone or locale. */
  public abstract String sessionSetup(String timeZone);

  /** Shows a DBA what the session does, if that costs no round trip. */
  public void showAction(Connection connection, String action) throws SQLException {}

  public abstract CatalogQueries catalogQueries(Dictionary dictionary);

  public abstract String withoutBoilerplate(String errorMessage);

  /** A query for as many values of a sequence as its one parameter says. */
  public abstract String sequenceValues(ObjectName sequence);

  public final void declare(Kind kind, String... typeNames) {
    for (String typeName : typeNames) {
      kinds.put(typeName, kind);
    }
  }

  /** Types are told apart by name, since drivers disagree on their codes. */
  public ColumnType type(String typeName, int size, int scale) {
    Kind kind =
        kinds.getOrDefault(
            PRECISION.matcher(typeName.toUpperCase(Locale.ROOT)).replaceAll(""), Kind.UNSUPPORTED);
    return kind == Kind.INTEGER
        ? new ColumnType(kind, typeName, LONG_DIGITS, 0)
        : new ColumnType(kind, typeName, size, scale);
  }

  /** The columns of a query's result. */
  public final List<Column> columns(ResultSetMetaData result) throws SQLException {
    List<Column> columns = new ArrayList<>();
    for (int i = 1; i <= result.getColumnCount(); i++) {
      String typeName = result.getColumnTypeName(i);
      int size = Math.max(0, result.getPrecision(i));
      boolean floating = size == 0 && result.getColumnType(i) == Types.NUMERIC;
      ColumnType type = type(typeName, size, floating ? ColumnType.FLOATING : result.getScale(i));
      columns.add(new Column(i - 1, result.getColumnLabel(i), type, Column.Source.NONE));
    }
    return columns;
  }

  /** The SQL that stands for a bound value of the type. */
  public final String placeholder(ColumnType type) {
    return binds().placeholder(type);
  }

  /** What to select so that a value of the type can be read; mostly the expression itself. */
  public final String selected(String expression, ColumnType type) {
    return binds().selected(expression, type);
  }

  /** The most items in one IN list. PostgreSQL is far slower with many lists than with one. */
  public int longestList() {
    return Integer.MAX_VALUE;
  }

  /**
   * A query that locks its first rows, passing over those that others have locked. The caller must
   * also fetch no more than so many.
   */
  public String lockingFirst(String select, int rows) {
    return select + " FETCH FIRST " + rows + " ROWS ONLY FOR UPDATE SKIP LOCKED";
  }

  /** A source of exactly one row, for MERGE. */
  public String oneRow() {
    return "dual";
  }

  public String sql(Builtin builtin) {
    switch (builtin) {
      case SYSDATE:
        return "LOCALTIMESTAMP(0)";
      case SYSTIMESTAMP:
        return "CURRENT_TIMESTAMP";
      default:
        return "CURRENT_USER";
    }
  }

  /** The spelling in which the driver takes a column whose generated value it is to return. */
  public String generatedKeyName(Column column) {
    return column.name();
  }

  /** An INSERT in the form in which the driver can return its generated keys. */
  public String returningKeys(String insert) {
    return insert;
  }

  /**
   * A CALL in the form in which the database reports every error of the procedure; other SQL as it
   * is.
   */
  public String asBlock(String sql) {
    return sql;
  }

  /** Whether connecting failed only because too many did so at once. */
  public boolean isBusy(SQLException error) {
    return false;
  }

  /** Whether a trigger read its own table, which it may do only under an INSERT of a single row. */
  public boolean isMutatingTable(SQLException error) {
    return false;
  }

  /** Whether a table's row policy refuses MERGE, though it may allow UPDATE and INSERT. */
  public boolean refusesMerge(SQLException error) {
    return false;
  }

  /** Whether the session has forgotten what stored code had set in it. */
  public boolean losesSessionState(SQLException error) {
    return false;
  }

  /** Whether stored code is PL/SQL, which is called through blocks and has its own quotes. */
  public boolean hasPlsql() {
    return false;
  }

  /** Whether the driver can read a column of the type from a query that Sheaf did not write. */
  public boolean canFetchAsIs(ColumnType type) {
    return type.kind() != Kind.UNSUPPORTED;
  }

  /** Whether MERGE can bind a value of the type. Oracle's cannot bind long ones. */
  public boolean canMerge(ColumnType type) {
    return !type.isLarge();
  }

  /**
   * Whether a condition on MERGE's update is written {@code UPDATE SET ... WHERE c}, and not {@code
   * WHEN MATCHED AND c THEN}.
   */
  public boolean mergeConditionFollowsUpdate() {
    return false;
  }

  /** Makes the transaction that begins now see the database as of one moment. */
  public abstract void beginSnapshot(Connection connection) throws SQLException;

  /** Undoes what {@link #beginSnapshot} set for longer than the transaction, which has ended. */
  public void endSnapshot(Connection connection) throws SQLException {}

  public static void execute(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** The row of a failed batch that the driver seems to blame, or -1. It is only a hint. */
  public int failedRow(SQLException error, int rows) {
    int[] counts =
        error instanceof BatchUpdateException
            ? ((BatchUpdateException) error).getUpdateCounts()
            : null;
    if (counts == null) {
      return -1;
    }
    if (counts.length > 0
        && Arrays.stream(counts).allMatch(count -> count == Statement.EXECUTE_FAILED)) {
      return Math.min(rows - 1, rowNamedIn(String.valueOf(error.getMessage())));
    }
    int firstFailed = 0;
    while (firstFailed < counts.length && counts[firstFailed] != Statement.EXECUTE_FAILED) {
      firstFailed++;
    }
    return firstFailed < rows ? firstFailed : -1;
  }

  /** The row, from 0, that the message of a failed batch names; -1 if it names none. */
  public int rowNamedIn(String message) {
    return -1;
  }

  /** Begins a transaction unless one is open, and gives an id that is the same until it ends. */
  public abstract String transactionId(Connection connection) throws SQLException;

  public static String queryText(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      result.next();
      return result.getString(1);
    }
  }

  /** A statement that keeps other sessions from writing a table, though not from reading it. */
  public Optional<String> lockTable(ObjectName table) {
    return Optional.of("LOCK TABLE " + table.sql() + " IN EXCLUSIVE MODE");
  }

  /**
   * A statement that keeps stored code from committing in this session, where it otherwise could.
   */
  public Optional<String> forbidCommitsInCode() {
    return Optional.empty();
  }

  /**
   * A statement that does what a commit would, short of storing: it checks deferred constraints,
   * sets them as they are when a transaction begins, and moves a savepoint to this point.
   */
  public String checkpoint(Connection connection, String savepoint) throws SQLException {
    return "SAVEPOINT " + savepoint;
  }

  /** Frees a savepoint that is needed no more. */
  public void release(Connection connection, Savepoint savepoint) throws SQLException {
    connection.releaseSavepoint(savepoint);
  }

  /** Makes a schema, spelled as in the catalog, the one of names that come without one. */
  public void useSchema(Connection connection, String schema) throws SQLException {
    connection.setSchema(schema);
  }

  public String code(SQLException error) {
    return Objects.toString(error.getSQLState(), "SQL_ERROR");
  }

  public ErrorClass classify(SQLException error) {
    String state = Objects.toString(error.getSQLState(), "");
    String stateClass = state.substring(0, Math.min(2, state.length()));
    if (state.equals("23505")) {
      return ErrorClass.DUPLICATE;
    }
    if (DATA_STATES.contains(stateClass)) {
      return ErrorClass.DATA;
    }
    if (state.equals("40001") || state.equals("40P01")) {
      return ErrorClass.TRANSIENT;
    }
    if (state.startsWith("08")) {
      return ErrorClass.CONNECTION;
    }
    return SETUP_STATES.contains(stateClass) ? ErrorClass.SETUP : ErrorClass.UNCLASSIFIED;
  }

  /** Whether connecting failed for the user or the password, which no waiting mends. */
  public boolean refusesLogin(SQLException error) {
    return Objects.toString(error.getSQLState(), "").startsWith("28");
  }

  /** What to change when connecting failed. */
  public String connectionAdvice(SQLException error) {
    return refusesLogin(error)
        ? "Check User Name and Password."
        : "Check Connection URL, and that the runtime can reach the server.";
  }
}
