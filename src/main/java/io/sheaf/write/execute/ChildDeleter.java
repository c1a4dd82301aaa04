package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.operation.ErrorCode;
import io.sheaf.relation.Relation;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowQueries;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Deletes rows' children in one table. It finds their descendants level by level, and deletes
 * upwards. Stored rows are dealt with a batch at a time as they are read, so any number fit in
 * memory.
 */
final class ChildDeleter {
  private static final int MOST_HELD = InList.LONGEST;

  /** The rows of one table that hang under some parents. */
  private static final class Level {
    final TargetTable target;
    final Relation relation;

    /** For each parent, the values of the link. */
    final List<OwnedRow> parents = new ArrayList<>();

    Level(TargetTable target) {
      this.target = target;
      relation = requireNonNull(target.relation);
    }
  }

  private final Dialect dialect;
  private final RowFinder finder;
  private final BatchSender sender;
  private final ParentKeys parentKeys;
  private final RewrittenKeys rewrittenKeys;

  /** The parents whose children are about to go. A loop among stored rows ends at one of them. */
  private final Set<Object> pending = new HashSet<>();

  ChildDeleter(
      Dialect dialect,
      RowFinder finder,
      BatchSender sender,
      ParentKeys parentKeys,
      RewrittenKeys rewrittenKeys) {
    this.dialect = dialect;
    this.finder = finder;
    this.sender = sender;
    this.parentKeys = parentKeys;
    this.rewrittenKeys = rewrittenKeys;
  }

  void run(Command command, List<RowAction> actions) throws SQLException, RunFailure, RunAgain {
    pending.clear();
    Level children = new Level(command.target);
    for (RowAction action : actions) {
      if (!action.row.isMissing()) {
        addParent(children, action, action.row.stored());
      }
    }
    TargetTable root = actions.get(0).row.root().target;
    if (command.kind == Command.Kind.PRUNE) {
      prune(children, root);
    } else {
      clear(Collections.singletonList(children), root);
    }
  }

  /** Deletes the levels' rows with their descendants. Referenced tables stand first in the list. */
  private void clear(List<Level> top, TargetTable root) throws SQLException, RunFailure, RunAgain {
    List<Level> levels = new ArrayList<>(top);
    for (int i = 0; i < levels.size(); i++) {
      if (!root.childrenOf(levels.get(i).target).isEmpty()) {
        Level level = levels.get(i);
        List<OwnedRow> last =
            read(
                level,
                RowQueries.toClear(level.target, root, dialect),
                row -> true,
                rows -> clear(levelsBelow(rows, root), root));
        levels.addAll(levelsBelow(last, root));
      }
    }
    for (int i = levels.size() - 1; i >= 0; i--) {
      delete(levels.get(i));
    }
  }

  /** Deletes the rows that their owners' records do not send. */
  private void prune(Level children, TargetTable root) throws SQLException, RunFailure, RunAgain {
    SentChildren sent =
        new SentChildren(children.target, children.parents, parentKeys, rewrittenKeys);
    Step delete =
        rows -> {
          List<OwnedRow> unsent = sent.unsentAmong(rows, finder, dialect);
          clear(levelsBelow(unsent, root), root);
          deleteByKey(children.target, unsent);
        };
    delete.take(
        read(
            children,
            RowQueries.toPrune(children.target, root, dialect),
            row -> !sent.keeps(row),
            delete));
    sent.doubtNewKeys();
  }

  /** What is done with a batch of stored rows. */
  private interface Step {
    void take(List<OwnedRow> rows) throws SQLException, RunFailure, RunAgain;
  }

  /**
   * Reads a level's rows. Of those that are to go, each full batch is handed to the step, and the
   * last is given back.
   */
  private List<OwnedRow> read(
      Level level, RowFinder.Query query, Predicate<OwnedRow> goes, Step step)
      throws SQLException, RunFailure, RunAgain {
    List<OwnedRow> held = new ArrayList<>();
    try (RowFinder.Matches matches = finder.find(query, BoundRow.valuesOf(level.parents))) {
      while (matches.next()) {
        OwnedRow parent = level.parents.get(matches.position());
        OwnedRow row = new OwnedRow(parent.owner, level.target, matches.found());
        if (!isOwnParent(parent, row.values(), level.relation) && goes.test(row)) {
          if (held.size() == MOST_HELD) {
            step.take(held);
            held.clear();
          }
          held.add(row);
        }
      }
    }
    return held;
  }

  /** The children of rows of one table, for each table below that one. */
  private List<Level> levelsBelow(List<OwnedRow> rows, TargetTable root) throws RunFailure {
    List<Level> below = new ArrayList<>();
    for (TargetTable table :
        rows.isEmpty()
            ? Collections.<TargetTable>emptyList()
            : root.childrenOf(rows.get(0).target)) {
      Level level = new Level(table);
      for (OwnedRow row : rows) {
        addParent(level, row.owner, row.values());
      }
      below.add(level);
    }
    return below;
  }

  private void addParent(Level level, RowAction owner, @Nullable Object[] parent)
      throws RunFailure {
    OwnedRow link =
        new OwnedRow(owner, level.target, new Object[level.target.table.columns().size()]);
    if (parentKeys.fill(owner, level.relation, parent, link.values())
        && pending.add(identity(link))) {
      level.parents.add(link);
    }
  }

  private static Object identity(OwnedRow link) {
    return Arrays.asList(link.owner, link.target, Keys.of(link.values(), link.target.link));
  }

  private void delete(Level level) throws RunFailure, RunAgain {
    List<Column> link = level.target.link;
    KeyMatch match = RowQueries.link(level.target, dialect);
    List<OwnedRow> spellings = new ArrayList<>(level.parents.size());
    for (OwnedRow parent : level.parents) {
      for (Object[] spelling : match.spellings(Keys.pick(parent.values(), link))) {
        spellings.add(parent.with(link, spelling));
      }
      pending.remove(identity(parent));
    }
    sender.count(level.target.table, RowSql.clear(dialect, level.relation), spellings);
  }

  /** A stored key can hold NULL, which needs a statement of its own. */
  private void deleteByKey(TargetTable target, List<OwnedRow> rows) throws RunFailure, RunAgain {
    Map<List<Column>, List<OwnedRow>> byNulls = new LinkedHashMap<>();
    for (OwnedRow row : rows) {
      List<Column> nulls = new ArrayList<>(target.match);
      nulls.removeIf(column -> row.values()[column.index()] != null);
      byNulls.computeIfAbsent(nulls, unused -> new ArrayList<>()).add(row);
    }
    for (Map.Entry<List<Column>, List<OwnedRow>> alike : byNulls.entrySet()) {
      sender.count(
          target.table, RowSql.deleteStored(dialect, target, alike.getKey()), alike.getValue());
    }
  }

  /** Also refuses a longer loop, by which the root would be deleted as its own descendant. */
  private static boolean isOwnParent(OwnedRow link, @Nullable Object[] row, Relation relation)
      throws RunFailure {
    if (!relation.isSelf()) {
      return false;
    }
    Object key = Keys.of(row, relation.parentColumns);
    if (key.equals(Keys.of(row, relation.childColumns))
        || key.equals(Keys.of(link.values(), relation.childColumns))) {
      return true;
    }
    RowAction owner = link.owner;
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
}
