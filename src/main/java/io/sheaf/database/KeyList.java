package io.sheaf.database;

import io.sheaf.database.catalog.Keys;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.type.CharacterSet;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one query, no two of them alike. For one thread at a time.
 *
 * @param <T> those who ask, each for a key
 */
public final class KeyList<T> {
  private final KeyMatch match;
  private final Function<T, Object[]> keyOf;
  private final Map<Object, T> askers = new LinkedHashMap<>();
  private final List<Object[]> spellings = new ArrayList<>();

  /** What the database has said about stored keys that are like none in the list. */
  private final Map<Object, T> strays = new HashMap<>();

  /** The askers that have had a row. Kept only if a key is not plain ASCII. */
  private @Nullable Set<T> answered;

  KeyList(KeyMatch match, Function<T, Object[]> keyOf) {
    this.match = match;
    this.keyOf = keyOf;
  }

  void add(Object looseKey, T asker) {
    askers.put(looseKey, asker);
    Object[] key = keyOf.apply(asker);
    spellings.addAll(match.spellings(key));
    for (Object part : key) {
      if (answered == null && part instanceof String && !CharacterSet.isAscii((String) part)) {
        answered = new HashSet<>();
      }
    }
  }

  public int size() {
    return askers.size();
  }

  public Collection<T> askers() {
    return askers.values();
  }

  /** Two lists that share the keys of this one, which has at least two. */
  public List<KeyList<T>> halves() {
    KeyList<T> first = new KeyList<>(match, keyOf);
    KeyList<T> second = new KeyList<>(match, keyOf);
    askers.forEach((key, asker) -> (first.size() < size() / 2 ? first : second).add(key, asker));
    return Arrays.asList(first, second);
  }

  /**
   * Once all rows are read, the keys to ask for again; null for none. Beyond ASCII, a collation may
   * equate keys that are not alike, such as Norwegian ä and ę, and only one has then had the row.
   */
  public @Nullable KeyList<T> doubtfulMisses() {
    Set<T> hits = answered;
    if (hits == null || hits.isEmpty() || hits.size() == size()) {
      return null;
    }
    KeyList<T> misses = new KeyList<>(match, keyOf);
    askers.forEach(
        (key, asker) -> {
          if (!hits.contains(asker)) {
            misses.add(key, asker);
          }
        });
    return misses;
  }

  /** Such as {@code "ID" IN (?, ?)}. */
  public String condition() {
    return match.condition(spellings.size());
  }

  /** What stands in the condition's brackets. */
  public String placeholders() {
    return match.list().placeholders(spellings.size());
  }

  /** Binds the keys, and gives the index of the next parameter. */
  public int bind(Binder binder, PreparedStatement statement, int firstIndex) throws SQLException {
    return match.list().bind(binder, statement, firstIndex, spellings);
  }

  /** Who asked for a found row, whose values begin with its key; null if it is like no key. */
  public @Nullable T askerOf(@Nullable Object[] row) {
    return noted(askers.get(KeyMatch.loose(match.columns(), row)));
  }

  /** Likewise for a row of a table. If it is like no key, the database says whose it is. */
  public T askerOf(@Nullable Object[] row, Table table, Database database) throws SQLException {
    if (size() == 1) {
      return askers().iterator().next();
    }
    T asker = askerOf(row);
    if (asker != null) {
      return asker;
    }
    Object[] stored = Arrays.copyOf(row, match.columns().size());
    Object exact = Keys.comparable(match.columns(), stored);
    asker = strays.get(exact);
    if (asker == null) {
      asker = search(stored, table, database);
      strays.put(exact, asker);
      noted(asker);
    }
    return asker;
  }

  private @Nullable T noted(@Nullable T asker) {
    if (answered != null && asker != null) {
      answered.add(asker);
    }
    return asker;
  }

  private T search(Object[] stored, Table table, Database database) throws SQLException {
    if (size() == 1) {
      return askers().iterator().next();
    }
    for (KeyList<T> half : halves()) {
      if (half.finds(stored, table, database)) {
        return half.search(stored, table, database);
      }
    }
    throw new SQLException(
        "A row of " + table + " was found by its " + match.columns() + ", and then no more.");
  }

  private boolean finds(Object[] stored, Table table, Database database) throws SQLException {
    String sql =
        "SELECT 1 FROM "
            + table.name().sql()
            + " WHERE "
            + match.condition(1)
            + " AND "
            + condition();
    // The cache of statements might close the one that is being read.
    try (PreparedStatement statement = database.connection().prepareStatement(sql)) {
      database.limitTime(statement);
      statement.setMaxRows(1);
      Binder binder = database.binder();
      int next = match.list().bind(binder, statement, 1, Collections.singletonList(stored));
      bind(binder, statement, next);
      try (ResultSet row = statement.executeQuery()) {
        return row.next();
      }
    }
  }
}
