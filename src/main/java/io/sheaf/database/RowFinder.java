package io.sheaf.database;

import static java.util.Objects.requireNonNull;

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
import java.util.Collections;
import java.util.Iterator;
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
  public Matches find(Query query, List<@Nullable Object[]> rows) {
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
    return new Matches(query, query.key.lists(askers.values(), asker -> asker.key).iterator());
  }

  /**
   * Each found row with each given row that has its key, read as they are asked for. Other
   * statements may run meanwhile.
   */
  public final class Matches implements AutoCloseable {
    private final Query query;
    private final Iterator<KeyList<Asker>> lists;
    private @Nullable KeyList<Asker> list;
    private @Nullable PreparedStatement statement;
    private @Nullable ResultSet result;
    private @Nullable Object[] found = {};
    private Iterator<Integer> positions = Collections.emptyIterator();
    private int position;

    private Matches(Query query, Iterator<KeyList<Asker>> lists) {
      this.query = query;
      this.lists = lists;
    }

    public boolean next() throws SQLException {
      while (!positions.hasNext()) {
        if (result != null && database.next(result)) {
          readRow(result);
          continue;
        }
        KeyList<Asker> misses = list == null ? null : list.doubtfulMisses();
        if (misses != null) {
          ask(misses);
        } else if (lists.hasNext()) {
          ask(lists.next());
        } else {
          return false;
        }
      }
      position = positions.next();
      return true;
    }

    /** The given row's place in its list. */
    public int position() {
      return position;
    }

    public @Nullable Object[] found() {
      return found;
    }

    private void ask(KeyList<Asker> keys) throws SQLException {
      close();
      list = keys;
      // Other statements could close a cached one, or run it again.
      PreparedStatement select =
          database.connection().prepareStatement(query.sql(keys.condition()));
      statement = select;
      database.limitTime(select);
      select.setFetchSize(InList.LONGEST + 1);
      keys.bind(database.binder(), select, 1);
      result = select.executeQuery();
    }

    private void readRow(ResultSet row) throws SQLException {
      found = new Object[query.table.columns().size()];
      int index = 1;
      for (Column column : query.selected) {
        found[column.index()] = database.binder().read(row, index++, column.type());
      }
      positions =
          requireNonNull(list)
              .askerOf(Keys.pick(found, query.key.columns()), query.table, database)
              .positions
              .iterator();
    }

    @Override
    public void close() throws SQLException {
      result = null;
      if (statement != null) {
        statement.close();
        statement = null;
      }
    }
  }
}
