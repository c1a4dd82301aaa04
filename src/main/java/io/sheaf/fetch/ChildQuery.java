package io.sheaf.fetch;

import io.sheaf.database.Database;
import io.sheaf.database.KeyList;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  private final RowShape.Child child;
  private final List<Column> link;
  private final KeyMatch match;
  private final Selection selection;

  /** What the parents with one key share. */
  private static final class Family {
    final Object[] key;
    final RowGroup children = new RowGroup();

    Family(Object[] key) {
      this.key = key;
    }
  }

  ChildQuery(Dialect dialect, RowShape.Child child) {
    this.child = child;
    link = child.relation.link();
    match = new KeyMatch(dialect, link, child.relation.withConstants(child.parentColumns));
    selection = Selection.of(dialect, child.shape, link);
  }

  /** The statement for one parent. */
  String sql() {
    return sql(match.condition(1));
  }

  private String sql(String condition) {
    return selection.select()
        + child.relation.child.name().sql()
        + " WHERE "
        + condition
        + RowOrder.by(order());
  }

  /**
   * Ordered by its primary key alone, a table may be read whole through that key's index. Text is
   * left out, since the spellings of one link could sort apart.
   */
  private List<Column> order() {
    Set<Column> order = new LinkedHashSet<>();
    if (!child.order.isEmpty() && KeyMatch.isExact(child.relation.childColumns)) {
      order.addAll(child.relation.childColumns);
    }
    order.addAll(child.order);
    return new ArrayList<>(order);
  }

  /**
   * Gives each parent's children, or the reason why they are not known.
   *
   * @param parents the values that their selection read as keys
   */
  List<RowGroup> fetch(
      FetchSession session, Selection ofParents, List<@Nullable Object[]> parents, int depth)
      throws SQLException, IOException {
    Map<Object, Family> families = new LinkedHashMap<>();
    List<RowGroup> groups = new ArrayList<>(parents.size());
    for (@Nullable Object[] parent : parents) {
      Object[] key = keyOf(session, ofParents, parent);
      groups.add(
          key == null
              ? new RowGroup()
              : families.computeIfAbsent(Keys.comparable(link, key), unused -> new Family(key))
                  .children);
    }
    if (session.tooDeepQueries() >= MOST_TOO_DEEP_QUERIES) {
      Problem tooDeep = tooDeep();
      families.values().forEach(family -> family.children.fail(tooDeep));
      return groups;
    }
    for (KeyList<Family> list : match.lists(families.values(), family -> family.key)) {
      fetch(session, list, depth);
    }
    if (depth > MOST_LEVELS && groups.stream().anyMatch(group -> group.failure() != null)) {
      session.countTooDeepQuery();
    }
    return groups;
  }

  private void fetch(FetchSession session, KeyList<Family> list, int depth)
      throws SQLException, IOException {
    Database database = session.database();
    RowChooser chooser =
        row -> groupsOf(session, row, list.askerOf(row, child.relation.child, database), depth);
    try (RowCopier copier = new RowCopier(session, selection, depth)) {
      // A lower level could close a cached statement, or run it again, while it is read.
      try (PreparedStatement statement =
          database.connection().prepareStatement(sql(list.condition()))) {
        database.limitTime(statement);
        list.bind(database.binder(), statement, 1);
        copier.copy(statement, Long.MAX_VALUE, chooser);
      }
      copier.flush();
    }
    KeyList<Family> misses = list.doubtfulMisses();
    if (misses != null) {
      fetch(session, misses, depth);
    }
  }

  private List<RowGroup> groupsOf(
      FetchSession session, @Nullable Object[] row, Family family, int depth) {
    if (family.children.failure() != null || isItsOwnParent(session, row, family)) {
      return Collections.emptyList();
    }
    if (depth > MOST_LEVELS) {
      family.children.fail(tooDeep());
      return Collections.emptyList();
    }
    return Collections.singletonList(family.children);
  }

  /** The top of a tree often refers to itself, in place of NULL. */
  private boolean isItsOwnParent(FetchSession session, @Nullable Object[] row, Family family) {
    if (!child.relation.isSelf()) {
      return false;
    }
    for (RowShape.Child own : child.shape.children()) {
      if (own.relation.equals(child.relation)) {
        Object[] key = session.query(own).keyOf(session, selection, row);
        return key != null && Keys.comparable(link, key).equals(Keys.comparable(link, family.key));
      }
    }
    return false;
  }

  /** What the children of a parent hold in their link columns; null if it can have none. */
  private Object @Nullable [] keyOf(
      FetchSession session, Selection ofParents, @Nullable Object[] parent) {
    Object[] key = new Object[link.size()];
    for (int i = 0; i < key.length; i++) {
      if (i >= child.parentColumns.size()) {
        key[i] = child.relation.constants.get(link.get(i));
        continue;
      }
      Column from = child.parentColumns.get(i);
      ColumnType to = link.get(i).type();
      Object value = ofParents.key(parent, from);
      try {
        value = value == null ? null : session.converter().convert(value, from.type(), to);
      } catch (Rejection e) {
        // No child can hold a key that is not of its column's type.
        return null;
      }
      if (value == null || !to.holdsExactly(value)) {
        return null;
      }
      key[i] = value;
    }
    return key;
  }

  private Problem tooDeep() {
    return new Problem(
        ErrorCode.RECORD_TOO_DEEP,
        child.relation.child.toString(),
        "",
        "The children go deeper than the limit of "
            + MOST_LEVELS
            + " levels. Check "
            + link
            + " for rows that are their own ancestors.");
  }
}
