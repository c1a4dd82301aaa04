package io.sheaf.write.execute;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.Database;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Progress;
import io.sheaf.write.plan.RowAction;
import java.sql.BatchUpdateException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends one statement for many rows, and learns what the driver cannot do in a batch. */
public final class BatchSender {
  /** A batch failed in a way that is avoided from now on. Undo the run, log why, and repeat it. */
  public static final class SendSingly extends Exception {
    private static final long serialVersionUID = 1L;

    SendSingly(String message) {
      super(message, null, false, false);
    }
  }

  private static final String OLD_DRIVER =
      "This JDBC driver gives no keys or row counts for a batch, so rows that need them are sent"
          + " singly.";

  /** A driver holds all of a batch's values in memory, so very wide rows go fewer at a time. */
  private static final int MOST_BINDS = 200_000;

  private final Database database;
  private final RowFinder finder;
  private final Progress progress;
  private final int batchCount;
  private boolean batchesGiveCounts = true;
  private boolean batchesGiveKeys = true;
  private boolean batchKeysSeen;

  BatchSender(Database database, RowFinder finder, Progress progress, int batchCount) {
    this.database = database;
    this.finder = finder;
    this.progress = progress;
    this.batchCount = batchCount;
  }

  /** Inserts the actions' rows, reading the generated columns into their stored values. */
  void insert(BoundSql sql, List<RowAction> actions, List<Column> generated)
      throws ActionFailure, SendSingly {
    int size = generated.isEmpty() || batchesGiveKeys ? batchSize(sql) : 1;
    for (int from = 0, to; from < actions.size(); from = to) {
      to = from + Math.min(size, actions.size() - from);
      List<RowAction> some = actions.subList(from, to);
      int[] counts =
          generated.isEmpty()
              ? send(sql, some, rowsOf(some), generated)
              : insertReturning(sql, some, generated);
      for (int i = 0; i < counts.length; i++) {
        some.get(i).record.addAffected(counts[i] == Statement.SUCCESS_NO_INFO ? 1 : counts[i]);
      }
    }
  }

  private int[] insertReturning(BoundSql sql, List<RowAction> actions, List<Column> generated)
      throws ActionFailure, SendSingly {
    boolean unproven = actions.size() > 1 && !batchKeysSeen;
    try {
      int[] counts = send(sql, actions, rowsOf(actions), generated);
      if (readKeys(prepare(sql, generated), actions, generated)) {
        batchKeysSeen |= actions.size() > 1;
        return counts;
      }
      if (actions.size() == 1) {
        throw new ActionFailure(
            actions.get(0),
            ErrorCode.NO_GENERATED_KEY,
            "The database returned no "
                + generated
                + " for the row. Give the value in the record, or a sequence in Column Values.");
      }
    } catch (SQLException e) {
      rethrowUnless(
          unproven && isUnclassified(e),
          new ActionFailure(actions.size() == 1 ? actions.get(0) : null, e));
    } catch (ActionFailure e) {
      rethrowUnless(unproven && e.error != null && isUnclassified(e.error), e);
    } catch (RuntimeException e) {
      // Some versions of Oracle's driver crash on a batch that is to return keys.
      rethrowUnless(unproven, e);
    }
    batchesGiveKeys = false;
    throw new SendSingly(OLD_DRIVER);
  }

  private static <E extends Exception> void rethrowUnless(boolean excused, E failure) throws E {
    if (!excused) {
      throw failure;
    }
  }

  private boolean isUnclassified(SQLException error) {
    return database.explain(error).errorClass() == ErrorClass.UNCLASSIFIED;
  }

  /** False unless there are exactly as many keys as rows. */
  private boolean readKeys(
      PreparedStatement statement, List<RowAction> actions, List<Column> generated)
      throws SQLException {
    try (ResultSet keys = statement.getGeneratedKeys()) {
      for (RowAction action : actions) {
        if (!keys.next()) {
          return false;
        }
        @Nullable Object[] stored = action.row.values.clone();
        finder.read(keys, generated, stored);
        action.row.stored = stored;
      }
      return !keys.next();
    }
  }

  /** Runs a statement for each action's own row. */
  int[] count(BoundSql sql, List<RowAction> actions) throws ActionFailure, SendSingly {
    return count(sql, actions, rowsOf(actions));
  }

  /**
   * Runs a statement for each row, on behalf of the action at its index. Gives the true row counts.
   */
  int[] count(BoundSql sql, List<RowAction> actions, List<@Nullable Object[]> rows)
      throws ActionFailure, SendSingly {
    int[] counts = sendAll(sql, actions, rows, batchesGiveCounts ? batchSize(sql) : 1);
    if (batchesGiveCounts && Arrays.stream(counts).anyMatch(count -> count < 0)) {
      batchesGiveCounts = false;
      throw new SendSingly(OLD_DRIVER);
    }
    return counts;
  }

  /** Runs a statement whose row counts mean nothing. */
  void call(BoundSql sql, List<RowAction> actions) throws ActionFailure {
    sendAll(sql, actions, rowsOf(actions), batchSize(sql));
  }

  private int[] sendAll(
      BoundSql sql, List<RowAction> actions, List<@Nullable Object[]> rows, int size)
      throws ActionFailure {
    int[] counts = new int[rows.size()];
    for (int from = 0, to; from < rows.size(); from = to) {
      to = from + Math.min(size, rows.size() - from);
      System.arraycopy(
          send(sql, actions.subList(from, to), rows.subList(from, to), Collections.emptyList()),
          0,
          counts,
          from,
          to - from);
    }
    return counts;
  }

  private int[] send(
      BoundSql sql, List<RowAction> actions, List<@Nullable Object[]> rows, List<Column> generated)
      throws ActionFailure {
    WriteAborted.ifInterrupted();
    progress.tick();
    try {
      PreparedStatement statement = prepare(sql, generated);
      if (rows.size() == 1) {
        sql.bind(database.binder(), statement, rows.get(0), actions.get(0).row.given);
        return new int[] {statement.executeUpdate()};
      }
      return sendBatch(statement, sql, actions, rows);
    } catch (SQLException e) {
      int suspect = rows.size() == 1 ? 0 : database.dialect().failedRow(e, rows.size());
      throw new ActionFailure(suspect < 0 ? null : actions.get(suspect), e);
    }
  }

  private int[] sendBatch(
      PreparedStatement statement,
      BoundSql sql,
      List<RowAction> actions,
      List<@Nullable Object[]> rows)
      throws SQLException {
    try {
      for (int i = 0; i < rows.size(); i++) {
        sql.bind(database.binder(), statement, rows.get(i), actions.get(i).row.given);
        statement.addBatch();
      }
      int[] counts = statement.executeBatch();
      if (counts.length != rows.size()
          || Arrays.stream(counts).anyMatch(count -> count == Statement.EXECUTE_FAILED)) {
        throw new BatchUpdateException("The driver skipped a row of a batch.", counts);
      }
      return counts;
    } catch (SQLException e) {
      // A rollback leaves queued rows queued, and the next batch would send them again.
      try {
        statement.clearBatch();
      } catch (SQLException clearing) {
        database.dropStatements();
      }
      throw e;
    }
  }

  private PreparedStatement prepare(BoundSql sql, List<Column> generated) throws SQLException {
    String[] names = new String[generated.size()];
    Arrays.setAll(names, i -> database.dialect().generatedKeyName(generated.get(i)));
    return database.prepare(sql.text, names);
  }

  private int batchSize(BoundSql sql) {
    return Math.max(1, Math.min(batchCount, MOST_BINDS / Math.max(1, sql.binds.size())));
  }

  private static List<@Nullable Object[]> rowsOf(List<RowAction> actions) {
    List<@Nullable Object[]> rows = new ArrayList<>(actions.size());
    for (RowAction action : actions) {
      rows.add(action.row.values);
    }
    return rows;
  }
}
