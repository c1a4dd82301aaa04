package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Progress;
import io.sheaf.write.execute.StoredRows.Access;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.Statements;
import io.sheaf.write.plan.Versions;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs one batch of a command, with the reading and checking that its kind needs. */
final class BatchRunner {
  private final WriteSettings settings;
  private final Database database;
  private final StoredRows stored;
  private final BatchSender sender;
  private final ParentKeys parentKeys;
  private final ChildDeleter childDeleter;
  private final Statements statements;
  private final Fallbacks fallbacks;
  private final RewrittenKeys rewrittenKeys;

  BatchRunner(
      WriteSettings settings,
      Database database,
      RowFinder finder,
      ParentKeys parentKeys,
      Fallbacks fallbacks,
      RewrittenKeys rewrittenKeys,
      Progress progress) {
    this.settings = settings;
    this.database = database;
    this.parentKeys = parentKeys;
    stored = new StoredRows(finder, database.dialect());
    sender = new BatchSender(database, fallbacks, progress, settings.commit.batchCount);
    childDeleter = new ChildDeleter(database.dialect(), finder, sender, parentKeys, rewrittenKeys);
    statements = new Statements(database.dialect());
    this.fallbacks = fallbacks;
    this.rewrittenKeys = rewrittenKeys;
  }

  void run(Command command, List<RowAction> all) throws SQLException, RunFailure, RunAgain {
    List<RowAction> actions = all;
    if (settings.leavesRecordsAlone() || command.kind == Command.Kind.DELETE) {
      actions =
          all.stream()
              .filter(action -> !action.row.isLeftAlone() && !deletesNothing(action))
              .collect(Collectors.toList());
    }
    if (actions.isEmpty()) {
      return;
    }
    if (command.kind.deletesChildren()) {
      childDeleter.run(command, actions);
      return;
    }
    for (RowAction action : actions) {
      parentKeys.inherit(action);
      action.row.setStored(action.row.values);
    }
    if (command.kind != Command.Kind.INSERT) {
      stored.respellLinks(command, actions);
    }
    if (command.kind == Command.Kind.LOCK) {
      stored.lock(command, actions);
    } else {
      write(command, actions);
    }
  }

  /** Whether the lock before a delete found no row. One that has appeared since must stay. */
  private static boolean deletesNothing(RowAction action) {
    return action.command.kind == Command.Kind.DELETE
        && action.after != null
        && action.after.row.equals(action.row)
        && action.row.isMissing();
  }

  private void write(Command command, List<RowAction> actions)
      throws SQLException, RunFailure, RunAgain {
    TargetTable target = command.target;
    boolean singly = fallbacks.isUsed(Fallbacks.Kind.SINGLE_ROWS, target.table);
    Command.Kind kind =
        singly && command.kind == Command.Kind.MERGE ? Command.Kind.UPDATE_OR_INSERT : command.kind;
    boolean exact = fallbacks.isUsed(Fallbacks.Kind.EXACT_COLUMNS, target.table);
    for (int from = 0, to; from < actions.size(); from = to) {
      to = singly ? from + 1 : endOfAlike(actions, from, exact);
      List<RowAction> some = actions.subList(from, to);
      Statements.ForRows sql =
          exact ? statements.exactlyFor(some.get(0).row) : statements.of(command, some);
      try {
        if (command.inserts() && rewrittenKeys.isInDoubt(some.get(0).row)) {
          insertShowingKeys(command, sql, some);
        } else {
          write(kind, command, sql, some);
        }
      } catch (RunFailure e) {
        if (e.error != null) {
          tryFallback(database.explain(e.error), command, sql, some.size());
        }
        throw e;
      }
    }
  }

  /** Throws if the failure may be the statement's form rather than its rows. */
  private void tryFallback(DatabaseError error, Command command, Statements.ForRows sql, int rows)
      throws RunAgain {
    Table table = command.target.table;
    if (error.isMutatingTable() && (command.kind == Command.Kind.MERGE || rows > 1)) {
      fallbacks.tryOut(
          Fallbacks.Kind.SINGLE_ROWS,
          table,
          "A trigger reads the table " + table + " that fires it, so its rows are sent singly.");
    }
    if (error.refusesMerge()) {
      fallbacks.tryOut(
          Fallbacks.Kind.SINGLE_ROWS,
          table,
          "A row policy on " + table + " refuses MERGE, so its rows are sent singly.");
    }
    // A redacted column may be set but not read. An error of no known class is mostly a row's, so
    // the trial waits until the search has come down to one row.
    boolean blamesStatement =
        error.errorClass() == ErrorClass.SETUP
            || (error.errorClass() == ErrorClass.UNCLASSIFIED && rows == 1);
    if (sql.isSparse() && blamesStatement) {
      fallbacks.tryOut(
          Fallbacks.Kind.EXACT_COLUMNS,
          table,
          "After "
              + error.code()
              + ", each set of fields in "
              + table
              + " gets a statement of its own.");
    }
  }

  private int endOfAlike(List<RowAction> actions, int from, boolean exact) {
    Row first = actions.get(from).row;
    for (int end = from + 1; end < actions.size(); end++) {
      Row row = actions.get(end).row;
      if (rewrittenKeys.isInDoubt(row) != rewrittenKeys.isInDoubt(first)
          || (exact && !row.given.equals(first.given))) {
        return end;
      }
    }
    return actions.size();
  }

  private void insertShowingKeys(Command command, Statements.ForRows sql, List<RowAction> actions)
      throws RunFailure, RunAgain {
    Set<Column> shown = new LinkedHashSet<>(command.target.ownKey);
    shown.addAll(command.fetched);
    insert(sql, actions, new ArrayList<>(shown));
    actions.forEach(action -> rewrittenKeys.learnFrom(action.row));
  }

  /**
   * Whether a new row must be found by its key afterwards. If a trigger stored it under another,
   * each resend would add it again. A unique key refuses that, where the trigger only tidies a
   * text, but not once the row is deleted. SYNC has {@link RewrittenKeys}.
   */
  private boolean mustFindNewRows(TargetTable target) {
    return target.triggerMaySetKey()
        && (target.textMatch.isEmpty()
            || !target.isUnique(target.match)
            || (target.relation == null && settings.hasVersionedDeletes()))
        && (target.relation == null || settings.childMode != WriteFields.ChildMode.SYNC);
  }

  private void write(
      Command.Kind kind, Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, RunFailure, RunAgain {
    switch (kind) {
      case INSERT:
        insert(sql, actions, command.fetched);
        break;
      case INSERT_IF_NEW:
        List<RowAction> fresh = stored.leaveAloneIfFound(command, actions);
        insert(sql, fresh, command.fetched);
        if (mustFindNewRows(command.target)) {
          stored.readBack(command, fresh, Access.READ);
        }
        break;
      case UPDATE:
        update(command, sql, actions);
        break;
      case UPDATE_OR_INSERT:
        insert(sql, updateOrLock(command, sql, actions), Collections.emptyList());
        if (!command.fetched.isEmpty() || mustFindNewRows(command.target)) {
          stored.readBack(command, actions, Access.READ);
        }
        break;
      case MERGE:
        merge(command, sql, actions);
        break;
      default:
        change(command, requireNonNull(sql.to(Command.Kind.DELETE)), actions);
    }
  }

  private void insert(Statements.ForRows sql, List<RowAction> actions, List<Column> generated)
      throws RunFailure, RunAgain {
    if (!actions.isEmpty()) {
      sender.insert(
          actions.get(0).command.target.table,
          requireNonNull(sql.to(Command.Kind.INSERT)),
          actions,
          generated);
    }
  }

  private void merge(Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, RunFailure, RunAgain {
    TargetTable target = command.target;
    List<RowAction> uncounted =
        change(command, requireNonNull(sql.to(Command.Kind.MERGE)), actions);
    if (target.version != null) {
      uncounted.forEach(action -> action.row.leaveAlone());
    }
    // Counts can hide a key that is not unique, since a row that is not updated is not counted.
    boolean mayBeAmbiguous =
        (!uncounted.isEmpty() || target.version != null) && !target.isUnique(target.match);
    if (mayBeAmbiguous || !command.fetched.isEmpty() || mustFindNewRows(target)) {
      stored.readBack(command, actions, command.locks ? Access.LOCK : Access.READ);
    } else if (command.locks) {
      stored.readBack(command, uncounted, Access.LOCK);
    }
  }

  private void update(Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, RunFailure, RunAgain {
    TargetTable target = command.target;
    List<RowAction> missing = updateOrLock(command, sql, actions);
    if (!missing.isEmpty() && !(settings.ignoresNotFound && target.relation == null)) {
      boolean insertable = target.match.stream().allMatch(Column::isWritable);
      throw missing
          .get(0)
          .failure(
              ErrorCode.NOT_FOUND,
              "No row"
                  + (target.relation == null ? "" : " of this parent")
                  + " has this "
                  + target.ownKey
                  + ". Check the key"
                  + (insertable
                      ? ", or use Upsert to add the row."
                      : "; the database generates it, so a new row must come without it."));
    }
    missing.forEach(BatchRunner::passOver);
    if (sql.to(Command.Kind.UPDATE) != null && !command.fetched.isEmpty()) {
      stored.readBack(
          command,
          actions.stream().filter(action -> !action.row.isMissing()).collect(Collectors.toList()),
          Access.READ);
    }
  }

  private static void passOver(RowAction action) {
    action.row.leaveAlone();
    action.row.setMissing();
  }

  /** Updates the rows or, with nothing to set, locks them. Gives the actions that met no row. */
  private List<RowAction> updateOrLock(
      Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, RunFailure, RunAgain {
    BoundSql update = sql.to(Command.Kind.UPDATE);
    if (update == null) {
      return stored.read(command, actions, Access.LOCK, (action, row) -> {});
    }
    TargetTable target = command.target;
    if (target.version != null && !target.isUnique(target.match)) {
      // The count would miss a second row whose version is newer.
      stored.read(command, actions, Access.READ, (action, row) -> {});
    }
    List<RowAction> uncounted = change(command, update, actions);
    if (target.version == null) {
      return uncounted;
    }
    List<RowAction> addedMeanwhile = new ArrayList<>();
    List<RowAction> missing =
        stored.read(
            command,
            uncounted,
            Access.LOCK,
            (action, row) -> {
              if (Versions.isOutdated(action.row, row)) {
                action.row.leaveAlone();
              } else {
                addedMeanwhile.add(action);
              }
            });
    change(command, update, addedMeanwhile).forEach(action -> action.row.leaveAlone());
    return missing;
  }

  /**
   * Runs a statement that finds each row by its key. Gives the actions for which it changed none.
   */
  private List<RowAction> change(Command command, BoundSql sql, List<RowAction> actions)
      throws RunFailure, RunAgain {
    List<RowAction> uncounted = new ArrayList<>();
    int[] counts = sender.count(command.target.table, sql, actions);
    for (int i = 0; i < counts.length; i++) {
      RowAction action = actions.get(i);
      StoredRows.refuseSeveral(action, counts[i]);
      if (counts[i] == 0) {
        uncounted.add(action);
      }
    }
    return uncounted;
  }
}
