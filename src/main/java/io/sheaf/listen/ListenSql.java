package io.sheaf.listen;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The texts of a listener's queries. The numbers that they take count the keys to be bound. */
final class ListenSql {
  /** How a query treats rows that another session has locked. */
  enum Lock {
    NONE(""),
    WAIT(" FOR UPDATE"),
    SKIP(" FOR UPDATE SKIP LOCKED");

    private final String clause;

    Lock(String clause) {
      this.clause = clause;
    }
  }

  final Table table;
  final List<Column> key;

  /** The columns whose values show whether a row still bears a claim. */
  final List<Column> claimed;

  final Selection selection;
  final InList list;

  /** For the keys that a poll leaves out, which can be many more than an execution's. */
  final InList longList;

  private final Dialect dialect;
  private final String due;
  private final String order;
  private final int maxRows;

  /**
   * @param due Where, in brackets
   */
  ListenSql(
      Dialect dialect,
      RowShape shape,
      List<Column> key,
      String due,
      String order,
      int maxRows,
      @Nullable Mark onClaim) {
    this.dialect = dialect;
    this.key = key;
    this.due = due;
    this.order = order;
    this.maxRows = maxRows;
    table = shape.source();
    claimed = onClaim == null ? Collections.emptyList() : new ArrayList<>(onClaim.columns);
    claimed.removeIf(column -> !column.type().canBeKey());
    selection = Selection.of(dialect, shape, Collections.emptyList());
    list = new InList(dialect, key, Math.min(maxRows, InList.LONGEST), 1);
    longList = new InList(dialect, key, InList.LONGEST, 1);
  }

  /** Locks the first due rows that nobody holds, but for those in lists of these lengths. */
  String poll(List<Integer> leftOut) {
    StringBuilder condition = new StringBuilder(due);
    leftOut.forEach(
        keys -> condition.append(" AND NOT (").append(longList.condition(keys)).append(')'));
    return dialect.lockingFirst("SELECT " + columns(key) + where(condition) + order, maxRows);
  }

  /** Gives each row's key and claimed columns, and then 1 if it is due. */
  String state(int keys, Lock lock) {
    return "SELECT "
        + columns(key)
        + (claimed.isEmpty() ? "" : ", " + columns(claimed))
        + ", CASE WHEN "
        + due
        + " THEN 1 ELSE 0 END"
        + where(withKeys(keys))
        + lock.clause;
  }

  String fetch(int keys) {
    return selection.select() + table.name().sql() + " WHERE " + withKeys(keys) + order;
  }

  /** It locks nothing, and shows whether rows can be locked. */
  String lockNothing() {
    return dialect.lockingFirst("SELECT " + columns(key) + where("1 = 0"), maxRows);
  }

  String withKeys(int keys) {
    return list.condition(keys);
  }

  private String where(CharSequence condition) {
    return " FROM " + table.name().sql() + " WHERE " + condition;
  }

  private String columns(List<Column> columns) {
    return columns.stream()
        .map(column -> dialect.selected(column.sql(), column.type()))
        .collect(Collectors.joining(", "));
  }
}
