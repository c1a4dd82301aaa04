package io.sheaf.database;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.CatalogAnswers;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.type.CharacterSet;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import io.sheaf.operation.WaitingTime;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution's connection and catalog, for one thread at a time. Auto-commit is off. */
public final class Database implements AutoCloseable {
  /** Work that needs a database and whose failure stops the call. */
  public interface Task<T> {
    T run(Database database) throws SQLException;
  }

  private final ConnectionSettings settings;
  private final @Nullable ConnectionPool pool;

  private final StatementCache statements;
  private final Binder binder;
  private final Dictionary dictionary;
  private final Catalog catalog;
  private final WaitingTime waiting;

  /** What a DBA sees the session do. */
  private final String action;

  private @Nullable Session session;
  private CharacterSet characterSet = CharacterSet.UNICODE;

  /** Hands on or takes back what the execution had beside its connection, when that closes. */
  private Runnable onClose = () -> {};

  private Database(ConnectionSettings settings, String action, WaitingTime waiting) {
    this.action = action;
    this.waiting = waiting;
    this.settings = settings;
    this.pool = settings.poolSize() == 0 ? null : ConnectionPool.of(settings);
    this.statements = new StatementCache(settings.statementTimeoutSeconds());
    this.dictionary = new Dictionary(this::connection, settings.statementTimeoutSeconds());
    this.catalog = new Catalog(settings.dialect().catalogQueries(dictionary));
    this.binder = new Binder(settings.dialect());
  }

  /**
   * Checks all settings read so far, then connects.
   *
   * @throws CallException if they are wrong or connecting fails, saying what to change
   */
  public static Database open(Call call, String operation) {
    Settings settings = call.settings();
    return open(
        settings, (operation + " " + settings.objectType()).trim(), call.progress().waiting());
  }

  /** As {@link #open(Call, String)}, for work outside an execution, such as an import. */
  public static Database open(Settings settings) {
    return open(settings, "", new WaitingTime());
  }

  private static Database open(Settings settings, String action, WaitingTime waiting) {
    ConnectionSettings connectionSettings = new ConnectionSettings(settings);
    settings.check();
    Database database = new Database(connectionSettings, action, waiting);
    boolean started = false;
    try {
      database.start(settings.objectType());
      started = true;
      return database;
    } catch (SQLException e) {
      if (database.dictionary.queryOf(e) != null
          && database.explain(e).errorClass() == ErrorClass.SETUP) {
        throw database.catalogFailure(e);
      }
      // The cause stays behind: its message can hold the URL, and that a password.
      throw new LoginException(
          "Could not connect. "
              + database.explain(e)
              + " "
              + database.dialect().connectionAdvice(e),
          database.dialect().refusesLogin(e));
    } finally {
      if (!started) {
        database.close();
      }
    }
  }

  private void start(String objectType) throws SQLException {
    Retries retries = new Retries();
    boolean mayBeDead = pool != null;
    while (true) {
      try {
        openCatalog(objectType);
        return;
      } catch (SQLException e) {
        boolean wasConnected = session != null;
        close();
        if (wasConnected && mayBeDead) {
          // The first query is the only check of a connection that was used a moment ago.
          mayBeDead = false;
        } else if (!dialect().isBusy(e) || !retries.pauseAfter(ErrorClass.CONNECTION)) {
          throw e;
        }
      }
    }
  }

  /** Asks one query: whether the kept catalog still holds or, without one, who is logged in. */
  private void openCatalog(String objectType) throws SQLException {
    // By object type, so that each step checks only the tables that it uses.
    List<Object> key = Arrays.asList(settings.identity(), objectType);
    KeptCatalogs catalogs = KeptCatalogs.of(settings.accountCache());
    CatalogAnswers kept = catalogs.get(key);
    if (kept != null) {
      dictionary.resume(kept);
    }
    characterSet = catalog.login().characterSet();
    onClose = () -> catalogs.put(key, dictionary.toKeep());
  }

  /** Connects, runs a task that reads the catalog, and disconnects. */
  public static <T> T read(Settings settings, Task<T> task) {
    try (Database database = open(settings)) {
      return database.orStop(task);
    }
  }

  /** Test Connection. */
  public static void test(Settings settings) {
    open(settings).close();
  }

  /** Runs a task that prepares a call, and stops the call if the database fails it. */
  public <T> T orStop(Task<T> task) {
    try {
      return task.run(this);
    } catch (CallException e) {
      // The user may now add a grant, which changes no stamp.
      dictionary.distrust();
      throw e;
    } catch (SQLException e) {
      throw catalogFailure(e);
    }
  }

  private CatalogException catalogFailure(SQLException error) {
    String query = dictionary.queryOf(error);
    return new CatalogException(
        "Could not read the database's catalog. "
            + explain(error)
            + " Nothing was written; check the connection and run again."
            + (query == null ? "" : " The query was: " + query));
  }

  /**
   * A further connection, or null if the pool has none to spare. It never waits for the pool.
   *
   * @param askBack runs on the thread of another execution that finds the pool empty. The holder
   *     should then close the connection soon.
   */
  public @Nullable Database openAnother(Runnable askBack) throws SQLException {
    Connection spare = pool == null ? settings.connect() : pool.borrowSpare(askBack);
    if (spare == null) {
      return null;
    }
    Database other = new Database(settings, action, waiting);
    other.characterSet = characterSet;
    other.session = sessionOn(spare);
    ConnectionPool from = pool;
    if (from != null) {
      other.onClose = () -> from.forgetSpare(askBack);
    }
    return other;
  }

  /** The connection; a new one if the last was closed. */
  public Connection connection() throws SQLException {
    return session().use();
  }

  private Session session() throws SQLException {
    if (session == null) {
      waiting.begin();
      try {
        session = sessionOn(pool == null ? settings.connect() : borrow(pool));
      } finally {
        waiting.end();
      }
    }
    return session;
  }

  private Session sessionOn(Connection connection) {
    // A cloud's security manager may deny it, and no result depends on it.
    Cleanup.succeeds(() -> dialect().showAction(connection, action));
    ConnectionPool from = pool;
    return new Session(
        TimedCalls.of(Connection.class, connection, waiting),
        dialect(),
        from == null ? connection::close : () -> from.discard(connection));
  }

  /**
   * Moves to a result's next row, and counts the wait for it. It is for results that can be long.
   */
  public boolean next(ResultSet rows) throws SQLException {
    waiting.begin();
    try {
      return rows.next();
    } finally {
      waiting.end();
    }
  }

  private Connection borrow(ConnectionPool from) throws SQLException {
    long millis = settings.connectTimeoutMillis();
    Connection borrowed = from.borrow(Duration.ofMillis(millis));
    if (borrowed == null) {
      throw new CallException(
          "All "
              + settings.poolSize()
              + " pooled connections stayed busy for "
              + millis
              + " ms. Raise Maximum Connections or Connection Timeout (ms).");
    }
    return borrowed;
  }

  /** A statement that stays open for reuse; callers do not close it. */
  public PreparedStatement prepare(String sql, String... generatedKeys) throws SQLException {
    String text = generatedKeys.length == 0 ? sql : dialect().returningKeys(sql);
    return statements.prepare(connection(), text, generatedKeys);
  }

  /** As {@link #prepare}, for a block with outputs. */
  public CallableStatement prepareCall(String sql) throws SQLException {
    return statements.prepareCall(connection(), sql);
  }

  /** Has the server cancel a statement, not made by {@link #prepare}, just before Read Timeout. */
  public void limitTime(Statement statement) throws SQLException {
    statement.setQueryTimeout(settings.statementTimeoutSeconds());
  }

  /** Commits. Further work begins with {@link #connection} or {@link #prepare}. */
  public void commit() throws SQLException {
    session().commit();
  }

  /** Rolls back, if there is a connection. */
  public void rollback() throws SQLException {
    if (session != null) {
      session.rollback();
    }
  }

  /** Rolls back. Until the next rollback, all queries then see the database as of one moment. */
  public void beginSnapshot() throws SQLException {
    rollback();
    session().beginSnapshot();
  }

  /** Closes all statements, and with them any rows still queued in a failed batch. */
  public void dropStatements() {
    statements.clear();
  }

  public Dialect dialect() {
    return settings.dialect();
  }

  public Catalog catalog() {
    return catalog;
  }

  public Binder binder() {
    return binder;
  }

  /** A parser for one call, with this connection's time zone and the database's character set. */
  public ValueParser parser(ValueSettings values) {
    return values.parser(timeZone()).storing(characterSet);
  }

  public CharacterSet characterSet() {
    return characterSet;
  }

  public ZoneId timeZone() {
    return settings.timeZone();
  }

  /** A session that has lost what Session Statement set counts as lost, and is not used again. */
  public DatabaseError explain(SQLException error) {
    DatabaseError explained = new DatabaseError(error, dialect(), settings::withoutSecrets);
    if (!settings.hasSessionStatement()
        || !dialect().losesSessionState(DatabaseError.unbatched(error))) {
      return explained;
    }
    retire();
    return explained.asLostConnection();
  }

  /** Keeps the current connection, if there is one, from going back to the pool. */
  public void retire() {
    if (session != null) {
      session.retire();
    }
  }

  /** Whether the connection is open and the server still answers on it. */
  public boolean isValid() {
    return session != null && session.answers();
  }

  /** Rolls back and lets go of the connection. It never throws, and a later use connects anew. */
  @Override
  public void close() {
    Session open = session;
    if (open != null) {
      session = null;
      onClose.run();
      open.close(statements);
    }
  }
}
