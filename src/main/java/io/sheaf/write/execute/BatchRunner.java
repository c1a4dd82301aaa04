package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.database.Database;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Progress;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.Statements;
import io.sheaf.write.plan.Versions;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
  private @Nullable BoundSql query;

  BatchRunner(
      WriteSettings settings,
      Database database,
      RowFinder finder,
      ParentKeys parentKeys,
      Progress progress) {
    this.settings = settings;
    this.database = database;
    this.parentKeys = parentKeys;
    stored = new StoredRows(finder);
    sender = new BatchSender(database, finder, progress, settings.commit.batchCount);
    childDeleter = new ChildDeleter(database.dialect(), finder, sender, parentKeys);
    statements = new Statements(database.dialect());
    fallbacks = new Fallbacks(database);
  }

  void run(Command command, List<RowAction> all)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    List<RowAction> actions = all;
    if (settings.leavesRecordsAlone() || command.kind == Command.Kind.DELETE) {
      actions =
          all.stream()
              .filter(action -> !action.row.root().leftAlone && !deletesNothing(action))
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
      action.row.stored = action.row.values;
    }
    if (command.kind == Command.Kind.QUERY) {
      query(command, actions);
    } else if (command.kind == Command.Kind.LOCK) {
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
        && action.row.stored == null;
  }

  private void write(Command command, List<RowAction> actions)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    TargetTable target = command.target;
    boolean singly = fallbacks.needsSingleRows(target);
    Command.Kind kind =
        singly && command.kind == Command.Kind.MERGE ? Command.Kind.UPDATE_OR_INSERT : command.kind;
    boolean exact = fallbacks.needsExactColumns(target);
    for (int from = 0, to; from < actions.size(); from = to) {
      to = singly ? from + 1 : exact ? endOfFieldSet(actions, from) : actions.size();
      List<RowAction> some = actions.subList(from, to);
      Statements.ForRows sql =
          exact ? statements.exactlyFor(some.get(0).row) : statements.of(command, some);
      try {
        write(kind, command, sql, some);
      } catch (ActionFailure e) {
        fallbacks.learnFrom(
            e, target, sql.isSparse(), kind == Command.Kind.MERGE || some.size() > 1);
        throw e;
      }
    }
  }

  private static int endOfFieldSet(List<RowAction> actions, int from) {
    int end = from + 1;
    while (end < actions.size() && actions.get(end).row.given.equals(actions.get(from).row.given)) {
      end++;
    }
    return end;
  }

  private void write(
      Command.Kind kind, Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    switch (kind) {
      case INSERT:
        insert(sql, actions, command.fetched);
        break;
      case INSERT_IF_NEW:
        insert(sql, stored.leaveAloneIfFound(command, actions), command.fetched);
        break;
      case UPDATE:
        update(command, sql, actions);
        break;
      case UPDATE_OR_INSERT:
        insert(sql, updateOrLock(command, sql, actions), Collections.emptyList());
        if (!command.fetched.isEmpty()) {
          stored.readBack(command, actions, false);
        }
        break;
      case MERGE:
        merge(command, sql, actions);
        break;
      default:
        change(requireNonNull(sql.to(Command.Kind.DELETE)), actions);
    }
  }

  private void insert(Statements.ForRows sql, List<RowAction> actions, List<Column> generated)
      throws ActionFailure, BatchSender.SendSingly {
    if (!actions.isEmpty()) {
      sender.insert(requireNonNull(sql.to(Command.Kind.INSERT)), actions, generated);
    }
  }

  private void merge(Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    TargetTable target = command.target;
    List<RowAction> uncounted = change(requireNonNull(sql.to(Command.Kind.MERGE)), actions);
    if (target.version != null) {
      uncounted.forEach(action -> action.row.leftAlone = true);
    }
    // Counts can hide a key that is not unique, since a row that is not updated is not counted.
    boolean mayBeAmbiguous =
        (!uncounted.isEmpty() || target.version != null) && !target.isUnique(target.match);
    if (mayBeAmbiguous || !command.fetched.isEmpty()) {
      stored.readBack(command, actions, command.locks);
    } else if (command.locks) {
      stored.readBack(command, uncounted, true);
    }
  }

  private void update(Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    TargetTable target = command.target;
    List<RowAction> missing = updateOrLock(command, sql, actions);
    if (!missing.isEmpty() && !(settings.ignoresNotFound && target.relation == null)) {
      boolean insertable = target.match.stream().allMatch(Column::isWritable);
      throw new ActionFailure(
          missing.get(0),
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
          actions.stream().filter(action -> action.row.stored != null).collect(Collectors.toList()),
          false);
    }
  }

  private static void passOver(RowAction action) {
    action.row.leftAlone = true;
    action.row.stored = null;
  }

  /** Updates the rows or, with nothing to set, locks them. Gives the actions that met no row. */
  private List<RowAction> updateOrLock(
      Command command, Statements.ForRows sql, List<RowAction> actions)
      throws SQLException, ActionFailure, BatchSender.SendSingly {
    BoundSql update = sql.to(Command.Kind.UPDATE);
    if (update == null) {
      return stored.read(command, actions, true, (action, row) -> {});
    }
    TargetTable target = command.target;
    if (target.version != null && !target.isUnique(target.match)) {
      // The count would miss a second row whose version is newer.
      stored.read(command, actions, false, (action, row) -> {});
    }
    List<RowAction> uncounted = change(update, actions);
    if (target.version == null) {
      return uncounted;
    }
    List<RowAction> addedMeanwhile = new ArrayList<>();
    List<RowAction> missing =
        stored.read(
            command,
            uncounted,
            true,
            (action, row) -> {
              action.row.leftAlone = Versions.isOutdated(action.row, row);
              if (!action.row.leftAlone) {
                addedMeanwhile.add(action);
              }
            });
    change(update, addedMeanwhile).forEach(action -> action.row.leftAlone = true);
    return missing;
  }

  /**
   * Runs a statement that finds each row by its key. Gives the actions for which it changed none.
   */
  private List<RowAction> change(BoundSql sql, List<RowAction> actions)
      throws ActionFailure, BatchSender.SendSingly {
    List<RowAction> uncounted = new ArrayList<>();
    int[] counts = sender.count(sql, actions);
    for (int i = 0; i < counts.length; i++) {
      RowAction action = actions.get(i);
      StoredRows.refuseSeveral(action, counts[i]);
      action.record.addAffected(counts[i]);
      if (counts[i] == 0) {
        uncounted.add(action);
      }
    }
    return uncounted;
  }

  private void query(Command command, List<RowAction> actions)
      throws ActionFailure, BatchSender.SendSingly {
    StandardStatement statement = requireNonNull(settings.query);
    query = query == null ? statement.sql(command.target.table, database.dialect()) : query;
    if (!statement.countsRows()) {
      sender.call(query, actions);
      return;
    }
    int[] counts = sender.count(query, actions);
    for (int i = 0; i < counts.length; i++) {
      RowAction action = actions.get(i);
      if (counts[i] == 0 && settings.kind == WriteKind.UPDATE) {
        if (!settings.ignoresNotFound) {
          throw new ActionFailure(
              action, ErrorCode.NOT_FOUND, "The statement matched no row. Check the key.");
        }
        passOver(action);
      }
      action.record.addAffected(counts[i]);
    }
  }
}
