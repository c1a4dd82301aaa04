package io.sheaf.listen;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.sql.InList;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.FetchedRows;
import io.sheaf.fetch.RowGroup;
import io.sheaf.listen.ListenSql.Lock;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Field;
import io.sheaf.operation.Output;
import io.sheaf.operation.Settings;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Locks, fetches and marks rows on one connection, for one thread. Its caller ends the
 * transactions. Only {@link #cancel} and {@link #abort} may come from another thread.
 */
final class DueRows implements AutoCloseable {
  final Database database;
  final PreparedListen listen;

  private final ListenSettings settings;
  private final ListenSql sql;
  private final Connection connection;
  private final FetchedRows fetched = new FetchedRows();
  private final FetchSession session;
  private volatile @Nullable Statement running;

  private DueRows(ListenSettings settings, Database database) throws SQLException {
    this.database = database;
    this.settings = settings;
    listen = settings.resolve(database);
    sql = listen.sql;
    connection = database.connection();
    session = new FetchSession(database, settings.values, fetched, () -> {});
  }

  /**
   * @throws CallException if there is no connection, or the settings do not fit the database
   */
  static DueRows open(Call call) {
    ListenSettings settings = new ListenSettings(call.settings());
    Database database = Database.open(call, "LISTEN");
    DueRows rows = null;
    try {
      rows = database.orStop(unused -> new DueRows(settings, database));
      return rows;
    } finally {
      if (rows == null) {
        database.close();
      }
    }
  }

  /**
   * Runs the lock and each mark for no row, so that none is found wrong after a process has run.
   *
   * @throws CallException if the database refuses one
   */
  void rehearse(Settings faults) throws SQLException {
    rehearse(faults, Settings.OBJECT_TYPE, sql.lockNothing());
    for (Mark mark : listen.marks()) {
      rehearse(faults, mark.field, mark.sql("1 = 0"));
    }
    faults.check();
  }

  private void rehearse(Settings faults, Field<?> field, String text) throws SQLException {
    try {
      prepare(text).execute();
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (mayPass(error)) {
        throw e;
      }
      faults.refuse(
          field,
          "the database refuses " + text + ". " + error + " Check it, and the user's grants.");
    }
    database.rollback();
    database.dropStatements();
  }

  /** Whether an error came from the connection or from other sessions, and not from the work. */
  boolean mayPass(DatabaseError error) {
    return error.errorClass().mayPass() || !database.isValid();
  }

  /** Locks up to Max Rows of the due rows that nobody holds. */
  List<Row> poll(List<Row> leftOut) throws SQLException {
    List<List<Object[]>> lists = lists(leftOut, sql.longList);
    PreparedStatement statement =
        prepare(sql.poll(lists.stream().map(List::size).collect(Collectors.toList())));
    int index = 1;
    for (List<Object[]> keys : lists) {
      index = sql.longList.bind(database.binder(), statement, index, keys);
    }
    // Oracle locks the rows as they are fetched, so the driver must fetch none to spare.
    statement.setFetchSize(settings.maxRows);
    List<Row> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery()) {
      while (rows.size() < settings.maxRows && result.next()) {
        rows.add(new Row(sql.key, key(result), Collections.emptyList(), true));
      }
    }
    if (rows.stream().map(row -> row.id).distinct().count() < rows.size()) {
      throw noKey();
    }
    return rows;
  }

  /** The present state of those rows that still exist, in no order. */
  List<Row> state(List<Row> rows, Lock lock) throws SQLException {
    List<Row> found = new ArrayList<>(rows.size());
    for (List<Object[]> keys : lists(rows, sql.list)) {
      PreparedStatement statement = bound(sql.state(keys.size(), lock), keys);
      statement.setFetchSize(keys.size() + 1);
      try (ResultSet result = statement.executeQuery()) {
        while (result.next()) {
          Object[] key = key(result);
          @Nullable Object[] claim = read(result, sql.claimed, key.length);
          boolean due = result.getInt(key.length + claim.length + 1) == 1;
          found.add(new Row(sql.key, key, Keys.comparable(sql.claimed, claim), due));
        }
      }
    }
    return found;
  }

  /** Reads locked rows with their children. It forgets those of the fetch before. */
  RowGroup fetch(List<Row> rows) throws SQLException {
    fetched.clear();
    RowGroup group = new RowGroup();
    List<RowGroup> toGroup = Collections.singletonList(group);
    session.read(
        () -> {
          for (List<Object[]> keys : lists(rows, sql.list)) {
            PreparedStatement statement = bound(sql.fetch(keys.size()), keys);
            if (session.fetch(statement, sql.selection, keys.size() + 1, unused -> toGroup)
                != keys.size()) {
              throw noKey();
            }
          }
        });
    return group;
  }

  Iterator<Output> documents(RowGroup group) {
    return settings.outputs.of(group, sql.selection.shape(), fetched, Collections.emptyMap());
  }

  /** Changes locked rows. */
  void apply(Mark mark, List<Row> rows) throws SQLException {
    for (List<Object[]> keys : lists(rows, sql.list)) {
      // A row that took one of these keys since the fetch was never sent.
      if (bound(mark.sql(sql.withKeys(keys.size())), keys).executeUpdate() > keys.size()) {
        throw noKey();
      }
    }
  }

  /** As {@link #apply}, but notes the rows for which the database refuses it, and goes on. */
  void applyWherePossible(Mark mark, List<Row> rows, Map<Row, DatabaseError> refused)
      throws SQLException {
    // One statement fails as a whole, so it needs no round trip for a savepoint.
    if (rows.size() <= sql.list.capacity()) {
      try {
        apply(mark, rows);
        return;
      } catch (SQLException e) {
        DatabaseError error = database.explain(e);
        if (mayPass(error) || !transactionGoesOn()) {
          throw e;
        }
        if (rows.size() == 1) {
          refused.put(rows.get(0), error);
          return;
        }
      }
    }
    applyWherePossible(mark, rows.subList(0, rows.size() / 2), refused);
    applyWherePossible(mark, rows.subList(rows.size() / 2, rows.size()), refused);
  }

  /** After an error, Oracle's does and PostgreSQL's does not. */
  private boolean transactionGoesOn() {
    try {
      connection.setSavepoint();
      return true;
    } catch (SQLException e) {
      return false;
    }
  }

  private Object[] key(ResultSet result) throws SQLException {
    List<@Nullable Object> key = Arrays.asList(read(result, sql.key, 0));
    if (key.contains(null)) {
      throw noKey();
    }
    return key.toArray();
  }

  private @Nullable Object[] read(ResultSet result, List<Column> columns, int before)
      throws SQLException {
    @Nullable Object[] values = new Object[columns.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = database.binder().read(result, before + i + 1, columns.get(i).type());
    }
    return values;
  }

  private CannotListen noKey() {
    return new CannotListen(
        "A due row of "
            + sql.table
            + " is not the only one with its "
            + sql.key
            + ", or has a NULL there, so it cannot be marked safely. Name columns that identify"
            + " every row in "
            + ListenFields.KEY_COLUMNS
            + ".");
  }

  private static List<List<Object[]>> lists(List<Row> rows, InList list) {
    List<List<Object[]>> lists = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (i % list.capacity() == 0) {
        lists.add(new ArrayList<>());
      }
      lists.get(lists.size() - 1).add(rows.get(i).key);
    }
    return lists;
  }

  private PreparedStatement bound(String text, List<Object[]> keys) throws SQLException {
    PreparedStatement statement = prepare(text);
    sql.list.bind(database.binder(), statement, 1, keys);
    return statement;
  }

  private PreparedStatement prepare(String text) throws SQLException {
    PreparedStatement statement = database.prepare(text);
    running = statement;
    return statement;
  }

  /** Has the server end the statement that is running, which may be waiting for a lock. */
  void cancel() {
    session.cancel();
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException | RuntimeException ignored) {
      // An abort follows.
    }
  }

  /** Drops the connection to a server that does not answer. Nothing is committed. */
  void abort() {
    try {
      connection.abort(Runnable::run);
    } catch (SQLException | RuntimeException ignored) {
      // Read Timeout then ends the wait.
    }
  }

  /** Rolls back. */
  @Override
  public void close() {
    database.close();
    fetched.close();
  }
}
