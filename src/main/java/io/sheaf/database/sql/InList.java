package io.sheaf.database.sql;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.dialect.Dialect;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The SQL and binds of an {@code IN} list of keys, of one column or several. */
public final class InList {
  /** Oracle's limit on one list. */
  public static final int LONGEST = 1000;

  /** Oracle parses each length anew, so lists are padded to a few. */
  private static final int[] LENGTHS = {1, 10, 50, 250, LONGEST};

  private static final int MOST_BINDS = 32_000;

  private final List<Column> columns;
  private final String columnsSql;
  private final String item;
  private final int capacity;

  /**
   * @param mostKeys the most keys that a list may hold
   * @param occurrences how often the list stands in its statement
   */
  public InList(Dialect dialect, List<Column> columns, int mostKeys, int occurrences) {
    this(dialect, columns, mostKeys, occurrences, (column, sql) -> sql);
  }

  /**
   * @param compared turns the SQL of a column, and of each value for it, into what is compared
   */
  public InList(
      Dialect dialect,
      List<Column> columns,
      int mostKeys,
      int occurrences,
      BiFunction<Column, String, String> compared) {
    this.columns = columns;
    this.columnsSql = tuple(column -> compared.apply(column, column.sql()));
    this.item = tuple(column -> compared.apply(column, dialect.placeholder(column.type())));
    this.capacity = Math.max(1, Math.min(mostKeys, MOST_BINDS / columns.size() / occurrences));
  }

  /** The most keys that one list takes. */
  public int capacity() {
    return capacity;
  }

  /** The condition that finds the rows of so many keys. */
  public String condition(int keys) {
    return columnsSql + " IN (" + placeholders(keys) + ")";
  }

  /** The left side of {@code IN}. */
  public String columnsSql() {
    return columnsSql;
  }

  /** What stands in the brackets of {@code IN}, for this many keys. */
  public String placeholders(int keys) {
    return String.join(", ", Collections.nCopies(paddedLength(keys), item));
  }

  /**
   * Binds the keys, repeating the last as padding.
   *
   * @return the index of the next parameter
   */
  public int bind(Binder binder, PreparedStatement statement, int firstIndex, List<Object[]> keys)
      throws SQLException {
    int index = firstIndex;
    for (Object[] key : padded(keys, paddedLength(keys.size()))) {
      for (int part = 0; part < key.length; part++) {
        binder.bind(statement, index++, columns.get(part).type(), key[part]);
      }
    }
    return index;
  }

  private int paddedLength(int keys) {
    return Math.min(usualLength(keys), capacity);
  }

  /** The items of a list, with the last repeated up to one of the usual lengths. */
  public static <T> List<T> padded(List<T> items) {
    return padded(items, usualLength(items.size()));
  }

  private static <T> List<T> padded(List<T> items, int length) {
    List<T> padded = new ArrayList<>(length);
    padded.addAll(items);
    padded.addAll(Collections.nCopies(length - items.size(), items.get(items.size() - 1)));
    return padded;
  }

  private static int usualLength(int keys) {
    for (int length : LENGTHS) {
      if (keys <= length) {
        return length;
      }
    }
    return (keys + LONGEST - 1) / LONGEST * LONGEST;
  }

  private String tuple(Function<Column, String> part) {
    String parts = columns.stream().map(part).collect(Collectors.joining(", "));
    return columns.size() == 1 ? parts : "(" + parts + ")";
  }
}
