package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.ErrorCode;
import io.sheaf.relation.Relation;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowSql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Deletes rows' children in one table: finds their descendants level by level, then deletes
 * upwards.
 */
final class ChildDeleter {
  /** Rows of one table that go, as the values by which a statement finds them. */
  private static final class Level {
    final TargetTable target;
    final Relation relation;
    final BoundSql delete;
    final List<RowAction> owners = new ArrayList<>();
    final List<@Nullable Object[]> rows = new ArrayList<>();

    Level(TargetTable target, BoundSql delete) {
      this.target = target;
      this.relation = requireNonNull(target.relation);
      this.delete = delete;
    }
  }

  private final Dialect dialect;
  private final RowFinder finder;
  private final BatchSender sender;
  private final ParentKeys parentKeys;

  ChildDeleter(Dialect dialect, RowFinder finder, BatchSender sender, ParentKeys parentKeys) {
    this.dialect = dialect;
    this.finder = finder;
    this.sender = sender;
    this.parentKeys = parentKeys;
  }

  void run(Command command, List<RowAction> actions) throws SQLException, RunFailure, RunAgain {
    Set<Object> seen = new HashSet<>();
    TargetTable root = actions.get(0).row.root().target;
    Level children = allChildrenIn(command.target);
    for (RowAction action : actions) {
      if (!action.row.isMissing()) {
        addChildrenOf(action, action.row.stored(), children, seen);
      }
    }
    List<Level> levels = new ArrayList<>();
    List<Level> below;
    if (command.kind == Command.Kind.PRUNE) {
      Map<List<Column>, Level> unsent = new LinkedHashMap<>();
      below = levelsBelow(children, root, seen, unsent);
      levels.addAll(unsent.values());
    } else {
      below = levelsBelow(children, root, seen, null);
      levels.add(children);
    }
    int searched = levels.size();
    levels.addAll(below);
    for (int i = searched; i < levels.size(); i++) {
      levels.addAll(levelsBelow(levels.get(i), root, seen, null));
    }
    Collections.reverse(levels);
    for (Level level : levels) {
      List<BoundRow> rows = new ArrayList<>();
      for (int i = 0; i < level.rows.size(); i++) {
        rows.add(level.owners.get(i).onBehalf(level.rows.get(i)));
      }
      sender.count(level.target.table, level.delete, rows);
    }
  }

  private Level allChildrenIn(TargetTable target) {
    return new Level(target, RowSql.clear(dialect, requireNonNull(target.relation)));
  }

  /**
   * Reads a level's rows as far as needed, and gives the levels of their children.
   *
   * @param unsent null if all the rows go. Otherwise only those go that their owner's record does
   *     not send, and they are added to it by the columns of their key that hold NULL.
   */
  private List<Level> levelsBelow(
      Level level, TargetTable root, Set<Object> seen, @Nullable Map<List<Column>, Level> unsent)
      throws SQLException, RunFailure {
    List<Level> below =
        root.childrenOf(level.target).stream()
            .map(this::allChildrenIn)
            .collect(Collectors.toList());
    Relation relation = level.relation;
    List<Column> wanted =
        new ArrayList<>(relation.isSelf() ? relation.parentColumns : Collections.emptyList());
    below.forEach(next -> wanted.addAll(next.relation.parentColumns));
    if (unsent != null) {
      wanted.addAll(level.target.match);
    }
    if (wanted.isEmpty()) {
      return below;
    }
    Map<Object, List<@Nullable Object[]>> found =
        finder.find(relation.child, relation.childColumns, level.rows, wanted, true);
    for (int i = 0; i < level.rows.size(); i++) {
      RowAction owner = level.owners.get(i);
      Set<Object> sent = unsent == null ? Collections.emptySet() : keysSent(owner, level.target);
      for (@Nullable Object[] row :
          found.getOrDefault(
              Keys.of(level.rows.get(i), relation.childColumns), Collections.emptyList())) {
        if ((unsent != null && sent.contains(Keys.of(row, level.target.ownKey)))
            || (relation.isSelf() && isOwnParent(owner, row, relation))) {
          continue;
        }
        if (unsent != null) {
          addByKey(owner, row, level.target, unsent);
        }
        for (Level next : below) {
          addChildrenOf(owner, row, next, seen);
        }
      }
    }
    below.removeIf(next -> next.rows.isEmpty());
    return below;
  }

  private Set<Object> keysSent(RowAction owner, TargetTable target) throws RunFailure {
    Set<Object> keys = new HashSet<>();
    for (Row.Children field : owner.row.children()) {
      for (Row child : field.target.equals(target) ? field.rows : Collections.<Row>emptyList()) {
        parentKeys.inheritValues(owner, child);
        if (target.ownKey.stream().allMatch(child::has)) {
          keys.add(Keys.of(child.values, target.ownKey));
        }
      }
    }
    return keys;
  }

  private void addByKey(
      RowAction owner,
      @Nullable Object[] row,
      TargetTable target,
      Map<List<Column>, Level> levels) {
    List<Column> nulls =
        target.match.stream()
            .filter(column -> row[column.index()] == null)
            .collect(Collectors.toList());
    Level level =
        levels.computeIfAbsent(
            nulls, unused -> new Level(target, RowSql.deleteStored(dialect, target, nulls)));
    level.owners.add(owner);
    level.rows.add(row);
  }

  /** Also refuses a longer loop, by which the root would be deleted as its own descendant. */
  private static boolean isOwnParent(RowAction owner, @Nullable Object[] row, Relation relation)
      throws RunFailure {
    Object key = Keys.of(row, relation.parentColumns);
    if (key.equals(Keys.of(row, relation.childColumns))) {
      return true;
    }
    if (relation.child.equals(owner.row.target.table)
        && key.equals(Keys.of(owner.row.stored(), relation.parentColumns))) {
      throw owner.failure(
          ErrorCode.CYCLE,
          "The row is its own descendant through "
              + relation.childColumns
              + ". Break that loop in the table first.");
    }
    return false;
  }

  private void addChildrenOf(
      RowAction owner, @Nullable Object[] parent, Level level, Set<Object> seen) throws RunFailure {
    @Nullable Object[] link = new Object[level.relation.child.columns().size()];
    if (parentKeys.fill(owner, level.relation, parent, link)
        && seen.add(
            Arrays.asList(owner, level.target, Keys.of(link, level.relation.childColumns)))) {
      level.owners.add(owner);
      level.rows.add(link);
    }
  }
}
