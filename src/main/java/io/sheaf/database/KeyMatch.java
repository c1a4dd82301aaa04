package io.sheaf.database;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.database.type.ColumnType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Asks for rows by lists of keys, so that the database decides which rows a key has.
 *
 * <p>Under a collation, {@code abc} may find {@code ABC}, and Sheaf cannot tell when. So keys that
 * are {@linkplain #loose alike} never share a list. Each row that a list finds then belongs to one
 * key, the one that it is like, and ordinary keys cost no further query. Whoever reads a list then
 * asks for its {@linkplain KeyList#doubtfulMisses doubtful misses}.
 */
public final class KeyMatch {
  /** A CHAR's size counts characters or bytes, and the catalog does not say which. */
  private static final List<ToIntFunction<String>> LENGTHS =
      Arrays.asList(
          text -> text.codePointCount(0, text.length()),
          text -> text.getBytes(StandardCharsets.UTF_8).length);

  private final List<Column> columns;
  private final InList list;

  /** For each column, the width of a CHAR whose padded values it may hold; 0 for none. */
  private final int[] paddedWidths;

  private final int capacity;

  public KeyMatch(Dialect dialect, List<Column> columns) {
    this(dialect, columns, columns);
  }

  /** For the columns by which children refer to those of a parent. */
  public KeyMatch(Dialect dialect, List<Column> link, List<Column> parentKey) {
    this(link, parentKey, new InList(dialect, link, InList.LONGEST, 1));
  }

  /** For a list that is shorter, stands twice or compares in its own way. */
  public KeyMatch(List<Column> columns, InList list) {
    this(columns, columns, list);
  }

  private KeyMatch(List<Column> columns, List<Column> origins, InList list) {
    this.columns = columns;
    this.list = list;
    paddedWidths = new int[columns.size()];
    Arrays.setAll(paddedWidths, i -> paddedWidth(origins.get(i).type(), columns.get(i).type()));
    capacity = Math.max(1, list.capacity() / (isPadded() ? 1 + LENGTHS.size() : 1));
  }

  /** Whether values of the columns that differ in Java differ in every database too. */
  public static boolean isExact(List<Column> columns) {
    return columns.stream().noneMatch(column -> isChar(column.type()) || isVarchar(column.type()));
  }

  /**
   * A form of the key at the start of an array that equals another wherever a database's might.
   * Whether it does, only a query shows.
   */
  public static List<@Nullable Object> loose(List<Column> columns, @Nullable Object[] key) {
    @Nullable Object[] parts = new Object[columns.size()];
    for (int i = 0; i < parts.length; i++) {
      Object part = key[i];
      if (part instanceof String) {
        parts[i] = LooseText.of((String) part);
      } else if (part != null) {
        parts[i] = columns.get(i).type().comparable(part);
      }
    }
    return Arrays.asList(parts);
  }

  public List<Column> columns() {
    return columns;
  }

  /** Deals those who ask into lists. Each should have a key of its own, or lists get short. */
  public <T> List<KeyList<T>> lists(Collection<T> askers, Function<T, Object[]> keyOf) {
    List<KeyList<T>> lists = new ArrayList<>();
    Map<Object, Integer> latestList = new HashMap<>();
    int firstWithRoom = 0;
    for (T asker : askers) {
      Object loose = loose(columns, keyOf.apply(asker));
      int index = Math.max(firstWithRoom, latestList.getOrDefault(loose, -1) + 1);
      while (index < lists.size() && lists.get(index).size() == capacity) {
        firstWithRoom += index == firstWithRoom ? 1 : 0;
        index++;
      }
      if (index == lists.size()) {
        lists.add(new KeyList<>(this, keyOf));
      }
      lists.get(index).add(loose, asker);
      latestList.put(loose, index);
    }
    return lists;
  }

  /** The condition that finds the rows of so many {@linkplain #spellings spellings} of keys. */
  public String condition(int spellings) {
    return list.condition(spellings);
  }

  /**
   * The values under which a key's rows are stored. There are several only where a text column
   * refers to a CHAR, since it may hold the key with its padding or without.
   */
  public List<Object[]> spellings(Object[] key) {
    List<Object[]> spellings = new ArrayList<>(1);
    spellings.add(key);
    if (!isPadded()) {
      return spellings;
    }
    for (ToIntFunction<String> length : LENGTHS) {
      Object[] padded = key.clone();
      for (int i = 0; i < padded.length; i++) {
        if (paddedWidths[i] > 0) {
          int spaces = Math.max(0, paddedWidths[i] - length.applyAsInt((String) key[i]));
          padded[i] = key[i] + String.join("", Collections.nCopies(spaces, " "));
        }
      }
      if (spellings.stream().noneMatch(other -> Arrays.equals(other, padded))) {
        spellings.add(padded);
      }
    }
    return spellings;
  }

  InList list() {
    return list;
  }

  /** Whether a key can have several spellings. */
  public boolean isPadded() {
    for (int width : paddedWidths) {
      if (width > 0) {
        return true;
      }
    }
    return false;
  }

  private static int paddedWidth(ColumnType origin, ColumnType type) {
    return isChar(origin) && isVarchar(type) ? origin.size() : 0;
  }

  private static boolean isChar(ColumnType type) {
    return type.kind() == ColumnType.Kind.CHAR || type.kind() == ColumnType.Kind.NCHAR;
  }

  private static boolean isVarchar(ColumnType type) {
    return type.kind() == ColumnType.Kind.VARCHAR || type.kind() == ColumnType.Kind.NVARCHAR;
  }
}
