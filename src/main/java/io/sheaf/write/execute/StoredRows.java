package io.sheaf.write.execute;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.operation.ErrorCode;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowQueries;
import io.sheaf.write.plan.Versions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the stored rows that actions mean by their keys. */
final class StoredRows {
  /** Whether the rows that are read are locked. */
  enum Access {
    READ,
    LOCK
  }

  private final RowFinder finder;
  private final Dialect dialect;

  StoredRows(RowFinder finder, Dialect dialect) {
    this.finder = finder;
    this.dialect = dialect;
  }

  /** Locks the rows that exist, and leaves alone those whose stored version is newer. */
  void lock(Command command, List<RowAction> actions) throws SQLException, RunFailure {
    read(
            command,
            actions,
            Access.LOCK,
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
    return read(command, actions, Access.READ, (action, row) -> action.row.leaveAlone());
  }

  /**
   * Where a link may hold its parent's key with or without padding, each row takes the stored form.
   */
  void respellLinks(Command command, List<RowAction> actions) throws SQLException, RunFailure {
    List<Column> link = command.target.link;
    if (!link.isEmpty() && RowQueries.link(command.target, dialect).isPadded()) {
      read(
          command,
          actions,
          Access.READ,
          (action, row) -> link.forEach(column -> action.row.fill(column, row[column.index()])));
    }
  }

  /** Reads rows that have just been written. */
  void readBack(Command command, List<RowAction> actions, Access access)
      throws SQLException, RunFailure {
    TargetTable target = command.target;
    List<RowAction> missing = read(command, actions, access, (action, row) -> {});
    // A view need not show a row that was written through it, and then its key stands as it was
    // sent.
    if (!missing.isEmpty()
        && !(target.table.isView() && target.textMatch.containsAll(command.fetched))) {
      throw missing
          .get(0)
          .failure(
              ErrorCode.NOT_FOUND,
              "The row was written but is not found by its "
                  + target.match
                  + "; a trigger or view may have changed the key. Give the key as it is stored.");
    }
  }

  /**
   * Reads the command's fetched columns into the rows' stored values.
   *
   * @param found sees each action that has a row, with that row's key and version
   * @return the actions that have no row
   */
  List<RowAction> read(
      Command command,
      List<RowAction> actions,
      Access access,
      BiConsumer<RowAction, @Nullable Object[]> found)
      throws SQLException, RunFailure {
    RowFinder.Query query = RowQueries.byKey(command.target, command.fetched, dialect);
    @Nullable Object[][] rows = new Object[actions.size()][];
    int[] counts = new int[actions.size()];
    try (RowFinder.Matches matches =
        finder.find(access == Access.LOCK ? query.locking() : query, BoundRow.valuesOf(actions))) {
      while (matches.next()) {
        rows[matches.position()] = matches.found();
        counts[matches.position()]++;
      }
    }
    List<RowAction> missing = new ArrayList<>();
    for (int i = 0; i < rows.length; i++) {
      RowAction action = actions.get(i);
      refuseSeveral(action, counts[i]);
      if (counts[i] == 0) {
        missing.add(action);
        continue;
      }
      found.accept(action, rows[i]);
      @Nullable Object[] stored = action.row.values.clone();
      for (Column column : command.fetched) {
        stored[column.index()] = rows[i][column.index()];
      }
      action.row.setStored(stored);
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
