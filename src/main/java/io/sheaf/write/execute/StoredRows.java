package io.sheaf.write.execute;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.operation.ErrorCode;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.Versions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the stored rows that actions mean by their keys. */
final class StoredRows {
  private final RowFinder finder;

  StoredRows(RowFinder finder) {
    this.finder = finder;
  }

  /** Locks the rows that exist, and leaves alone those whose stored version is newer. */
  void lock(Command command, List<RowAction> actions) throws SQLException, RunFailure {
    read(
            command,
            actions,
            true,
            (action, row) -> {
              if (Versions.isOutdated(action.row, row)) {
                action.row.leaveAlone();
              }
            })
        .forEach(action -> action.row.setMissing());
  }

  /** Gives the other actions, whose rows are new. */
  List<RowAction> leaveAloneIfFound(Command command, List<RowAction> actions)
      throws SQLException, RunFailure {
    return read(command, actions, false, (action, row) -> action.row.leaveAlone());
  }

  /** Reads rows that have just been written. */
  void readBack(Command command, List<RowAction> actions, boolean lock)
      throws SQLException, RunFailure {
    List<RowAction> missing = read(command, actions, lock, (action, row) -> {});
    if (!missing.isEmpty()) {
      throw missing
          .get(0)
          .failure(
              ErrorCode.NOT_FOUND,
              "The row was written but is not found by its "
                  + command.target.match
                  + "; a trigger or view may have changed the key. Give the key as it is stored.");
    }
  }

  /**
   * Reads the command's fetched columns into the rows' stored values.
   *
   * @param found sees each action that has a row, and that row's version among its values
   * @return the actions that have no row
   */
  List<RowAction> read(
      Command command,
      List<RowAction> actions,
      boolean lock,
      BiConsumer<RowAction, @Nullable Object[]> found)
      throws SQLException, RunFailure {
    TargetTable target = command.target;
    List<Column> wanted = new ArrayList<>(command.fetched);
    if (target.version != null) {
      wanted.add(target.version);
    }
    List<@Nullable Object[]> rows =
        actions.stream().map(action -> action.row.values).collect(Collectors.toList());
    Map<Object, List<@Nullable Object[]>> byKey =
        finder.find(target.table, target.match, rows, wanted, lock);
    List<RowAction> missing = new ArrayList<>();
    for (RowAction action : actions) {
      List<@Nullable Object[]> matches = byKey.get(Keys.of(action.row.values, target.match));
      if (matches == null) {
        missing.add(action);
        continue;
      }
      refuseSeveral(action, matches.size());
      @Nullable Object[] stored = action.row.values.clone();
      command.fetched.forEach(column -> stored[column.index()] = matches.get(0)[column.index()]);
      action.row.setStored(stored);
      found.accept(action, matches.get(0));
    }
    return missing;
  }

  static void refuseSeveral(RowAction action, int rows) throws RunFailure {
    if (rows > 1) {
      throw action.failure(
          ErrorCode.AMBIGUOUS_KEY,
          rows
              + " rows have this "
              + action.command.target.match
              + ". Set Key Columns to columns that identify one row.");
    }
  }
}
