package io.sheaf.database;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.InList;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads many rows by their keys, a list at a time. Rows, given and found, hold their values by
 * column index.
 */
public final class RowFinder {
  /** Takes the rows as they are read. It may run other statements meanwhile. */
  public interface Receiver<E extends Exception> {
    /** Called once for each given row that has the found one's key, with its position. */
    void take(int position, @Nullable Object[] found) throws SQLException, E;
  }

  /** What to read of the rows that have some keys. */
  public static final class Query {
    private final Table table;
    private final KeyMatch key;
    private final Set<Column> selected;
    private final String ending;

    /** It reads the key and the wanted columns. */
    public Query(Table table, KeyMatch key, List<Column> wanted) {
      this(table, key, wanted, "");
    }

    private Query(Table table, KeyMatch key, Collection<Column> wanted, String ending) {
      this.table = table;
      this.key = key;
      this.ending = ending;
      selected = new LinkedHashSet<>(key.columns());
      selected.addAll(wanted);
    }

    public Query locking() {
      return new Query(table, key, selected, " FOR UPDATE");
    }

    /** The statement for one key. */
    public String sql() {
      return sql(key.condition(1));
    }

    private String sql(String condition) {
      return selected.stream()
              .map(Column::sql)
              .collect(Collectors.joining(", ", "SELECT ", " FROM "))
          + table.name().sql()
          + " WHERE "
          + condition
          + ending;
    }
  }

  /** The given rows that spell a key in the same way. */
  private static final class Asker {
    final Object[] key;
    final List<Integer> positions = new ArrayList<>(1);

    Asker(Object[] key) {
      this.key = key;
    }
  }

  private final Database database;

  public RowFinder(Database database) {
    this.database = database;
  }

  /** Finds the stored rows that, as the database compares, agree with the given ones in the key. */
  public <E extends Exception> void find(
      Query query, List<@Nullable Object[]> rows, Receiver<E> receiver) throws SQLException, E {
    List<Column> key = query.key.columns();
    Map<Object, Asker> askers = new LinkedHashMap<>();
    for (int position = 0; position < rows.size(); position++) {
      Object[] values = Keys.pick(rows.get(position), key);
      if (!Arrays.asList(values).contains(null)) {
        askers
            .computeIfAbsent(Keys.comparable(key, values), unused -> new Asker(values))
            .positions
            .add(position);
      }
    }
    for (KeyList<Asker> list : query.key.lists(askers.values(), asker -> asker.key)) {
      find(query, list, receiver);
    }
  }

  private <E extends Exception> void find(Query query, KeyList<Asker> list, Receiver<E> receiver)
      throws SQLException, E {
    // The receiver could close a cached statement, or run it again.
    try (PreparedStatement statement =
        database.connection().prepareStatement(query.sql(list.condition()))) {
      database.limitTime(statement);
      statement.setFetchSize(InList.LONGEST + 1);
      list.bind(database.binder(), statement, 1);
      try (ResultSet result = statement.executeQuery()) {
        while (result.next()) {
          @Nullable Object[] row = new Object[query.table.columns().size()];
          read(result, query.selected, row);
          Asker asker = list.askerOf(Keys.pick(row, query.key.columns()), query.table, database);
          for (int position : asker.positions) {
            receiver.take(position, row);
          }
        }
      }
    }
  }

  /** The rows found, all in memory, by the comparable key of the given row that found them. */
  public Map<Object, List<@Nullable Object[]>> find(
      Table table,
      List<Column> key,
      List<@Nullable Object[]> rows,
      List<Column> wanted,
      boolean lock)
      throws SQLException {
    Map<Object, @Nullable Object[]> distinct = new LinkedHashMap<>();
    rows.forEach(row -> distinct.putIfAbsent(Keys.of(row, key), row));
    List<Object> keys = new ArrayList<>(distinct.keySet());
    Query query = new Query(table, new KeyMatch(database.dialect(), key), wanted);
    Map<Object, List<@Nullable Object[]>> found = new HashMap<>();
    find(
        lock ? query.locking() : query,
        new ArrayList<>(distinct.values()),
        (position, row) ->
            found.computeIfAbsent(keys.get(position), unused -> new ArrayList<>(1)).add(row));
    return found;
  }

  /** Copies a result's columns, which stand in this order, into a row. */
  public void read(ResultSet result, Collection<Column> columns, @Nullable Object[] row)
      throws SQLException {
    int position = 1;
    for (Column column : columns) {
      row[column.index()] = database.binder().read(result, position++, column.type());
    }
  }
}
