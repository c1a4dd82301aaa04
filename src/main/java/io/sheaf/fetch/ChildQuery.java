package io.sheaf.fetch;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.sql.InList;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks for one relation's child rows, by lists of their parents' keys. */
final class ChildQuery {
  /** Only rows that form a ring get this deep. */
  static final int MOST_LEVELS = 200;

  /**
   * Where rings cross, the ways down double with each level, and following them all would never
   * end. After so many have gone too deep, a read asks for no more children.
   */
  private static final int MOST_TOO_DEEP_QUERIES = 50;

  private final FetchSession session;
  private final RowShape.Child child;
  private final List<Column> link;
  private final Selection selection;
  private final InList list;

  ChildQuery(FetchSession session, RowShape.Child child) {
    this.session = session;
    this.child = child;
    link = child.relation.childColumns;
    selection = session.selection(child.shape, link, false);
    list = new InList(session.database().dialect(), link, InList.LONGEST, 1);
  }

  /** What the children of a parent hold in their link columns; null if it can have none. */
  Object @Nullable [] keyOf(Selection parent, @Nullable Object[] parentKeys) {
    Object[] key = new Object[link.size()];
    for (int i = 0; i < key.length; i++) {
      Column from = child.parentColumns.get(i);
      Object value = convert(parent.key(parentKeys, from), from.type(), link.get(i).type());
      if (value == null || !link.get(i).type().holdsExactly(value)) {
        return null;
      }
      key[i] = value;
    }
    return key;
  }

  List<@Nullable Object> comparable(@Nullable Object[] key) {
    return Keys.comparable(link, key.length == link.size() ? key : Arrays.copyOf(key, link.size()));
  }

  /** Gives each key's group its rows, or a failure. */
  void fetch(
      List<Object[]> keys,
      Map<List<@Nullable Object>, RowGroup> groups,
      FetchedRows fetched,
      int depth)
      throws SQLException, IOException {
    if (session.tooDeepQueries() >= MOST_TOO_DEEP_QUERIES) {
      Problem tooDeep = tooDeep();
      groups.values().forEach(group -> group.fail(tooDeep));
      return;
    }
    FetchedRows.Sorter sorter = fetched.sorter();
    Database database = session.database();
    for (int from = 0; from < keys.size(); from += list.capacity()) {
      List<Object[]> some = keys.subList(from, Math.min(keys.size(), from + list.capacity()));
      try (RowCopier copier = new RowCopier(session, selection, depth)) {
        // A cached statement could be closed, or run again, by a lower level while this one is
        // read.
        try (PreparedStatement statement =
            database.connection().prepareStatement(sql(some.size()))) {
          database.limitTime(statement);
          list.bind(database.binder(), statement, 1, some);
          copier.copy(statement, Long.MAX_VALUE, row -> target(row, groups, sorter, depth));
        }
        copier.finish();
      }
    }
    sorter.flush();
    if (depth > MOST_LEVELS
        && groups.values().stream().anyMatch(group -> group.failure() != null)) {
      session.countTooDeepQuery();
    }
  }

  private String sql(int keys) {
    return selection.select()
        + child.relation.child.name().sql()
        + " WHERE "
        + list.columnsSql()
        + " IN ("
        + list.placeholders(keys)
        + ")"
        + Selection.orderBy(child.order);
  }

  private @Nullable RowTarget target(
      @Nullable Object[] row,
      Map<List<@Nullable Object>, RowGroup> groups,
      FetchedRows.Sorter sorter,
      int depth) {
    RowGroup group = groups.get(comparable(row));
    if (group == null) {
      Problem unpaired =
          problem(
              ErrorCode.UNPAIRED_ROW,
              "The database gave a row whose "
                  + link
                  + " is not exactly any parent's key, so its parent is not known. Check the"
                  + " columns' types and collations, or correct the row.");
      groups.values().forEach(each -> each.fail(unpaired));
      return null;
    }
    if (group.failure() != null || isItsOwnParent(row)) {
      return null;
    }
    if (depth > MOST_LEVELS) {
      group.fail(tooDeep());
      return null;
    }
    return sorter.target(Collections.singletonList(group));
  }

  /** The top of a tree often refers to itself, in place of NULL. */
  private boolean isItsOwnParent(@Nullable Object[] row) {
    if (!child.relation.isSelf()) {
      return false;
    }
    for (RowShape.Child own : child.shape.children()) {
      if (own.relation.equals(child.relation)) {
        Object[] key = session.query(own).keyOf(selection, row);
        return key != null && comparable(key).equals(comparable(row));
      }
    }
    return false;
  }

  private @Nullable Object convert(@Nullable Object value, ColumnType from, ColumnType to) {
    try {
      return value == null ? null : session.converter().convert(value, from, to);
    } catch (Rejection e) {
      // No child can hold a key that is not of its column's type.
      return null;
    }
  }

  private Problem tooDeep() {
    return problem(
        ErrorCode.RECORD_TOO_DEEP,
        "The children go deeper than the limit of "
            + MOST_LEVELS
            + " levels. Check "
            + link
            + " for rows that are their own ancestors.");
  }

  private Problem problem(ErrorCode code, String text) {
    return new Problem(code, child.relation.child.toString(), "", text);
  }
}
