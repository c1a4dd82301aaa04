package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.TimedCalls;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Progress;
import io.sheaf.write.plan.BoundRow;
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

/** Sends one statement for many rows, and adds the rows that it changed to their records. */
public final class BatchSender {
  /** A driver holds all of a batch's values in memory, so very wide rows go fewer at a time. */
  private static final int MOST_BINDS = 200_000;

  private final Database database;
  private final Fallbacks fallbacks;
  private final Progress progress;
  private final int batchCount;

  public BatchSender(Database database, Fallbacks fallbacks, Progress progress, int batchCount) {
    this.database = database;
    this.fallbacks = fallbacks;
    this.progress = progress;
    this.batchCount = batchCount;
  }

  /** Runs a statement whose row counts mean nothing. */
  public void call(BoundSql sql, List<? extends BoundRow> rows) throws RunFailure {
    for (List<? extends BoundRow> batch : cut(rows, batchSize(sql))) {
      send(sql, batch);
    }
  }

  /** Runs a statement on a table, and gives the true row counts. */
  public int[] count(Table table, BoundSql sql, List<? extends BoundRow> rows)
      throws RunFailure, RunAgain {
    int[] counts = new int[rows.size()];
    int done = 0;
    for (List<? extends BoundRow> batch :
        cut(rows, fallbacks.isUsed(Fallbacks.Kind.SINGLY_FOR_COUNTS, table) ? 1 : batchSize(sql))) {
      for (int count : send(sql, batch)) {
        if (count < 0) {
          fallbacks.require(
              Fallbacks.Kind.SINGLY_FOR_COUNTS,
              table,
              "This JDBC driver gives no row counts for a batch, so rows that need them are sent"
                  + " singly.");
        }
        rows.get(done).record().addAffected(count);
        counts[done++] = count;
      }
    }
    return counts;
  }

  /** Inserts the actions' rows, and reads the generated columns into their stored values. */
  void insert(Table table, BoundSql sql, List<RowAction> actions, List<Column> generated)
      throws RunFailure, RunAgain {
    boolean singly =
        !generated.isEmpty() && fallbacks.isUsed(Fallbacks.Kind.SINGLY_FOR_KEYS, table);
    for (List<RowAction> batch : cut(actions, singly ? 1 : batchSize(sql))) {
      int[] counts;
      if (generated.isEmpty()) {
        counts = send(sql, batch);
      } else {
        counts =
            batch.size() == 1
                ? insertOne(sql, batch.get(0), generated)
                : insertSeveral(table, sql, batch, generated);
      }
      for (int i = 0; i < counts.length; i++) {
        batch.get(i).record().addAffected(counts[i] == Statement.SUCCESS_NO_INFO ? 1 : counts[i]);
      }
    }
  }

  private int[] insertOne(BoundSql sql, RowAction action, List<Column> generated)
      throws RunFailure {
    List<RowAction> batch = Collections.singletonList(action);
    int[] counts = send(sql, batch, names(generated));
    if (!readKeys(sql, batch, generated)) {
      throw action.failure(
          ErrorCode.NO_GENERATED_KEY,
          "The database returned no "
              + generated
              + " for the row. Give the value in the record, or a sequence in Column Values.");
    }
    return counts;
  }

  /** Older versions of Oracle's driver refuse such a batch, return too few keys, or crash. */
  private int[] insertSeveral(
      Table table, BoundSql sql, List<RowAction> batch, List<Column> generated)
      throws RunFailure, RunAgain {
    Fallbacks.Kind singly = Fallbacks.Kind.SINGLY_FOR_KEYS;
    String reason =
        "This JDBC driver gives no keys for a batch, so rows of "
            + table
            + " that need them are sent singly.";
    try {
      int[] counts = send(sql, batch, names(generated));
      if (!readKeys(sql, batch, generated)) {
        fallbacks.require(singly, table, reason);
      }
      fallbacks.ruleOut(singly, table);
      return counts;
    } catch (RunFailure e) {
      if (database.explain(requireNonNull(e.error)).errorClass() == ErrorClass.UNCLASSIFIED) {
        fallbacks.tryOut(singly, table, reason);
      }
      throw e;
    } catch (RuntimeException e) {
      fallbacks.tryOut(singly, table, reason);
      throw e;
    }
  }

  /** False unless there are exactly as many keys as rows. */
  private boolean readKeys(BoundSql sql, List<RowAction> batch, List<Column> generated)
      throws RunFailure {
    try (ResultSet keys = database.prepare(sql.text, names(generated)).getGeneratedKeys()) {
      for (RowAction action : batch) {
        if (!keys.next()) {
          return false;
        }
        @Nullable Object[] stored = action.row.values.clone();
        int position = 1;
        for (Column column : generated) {
          stored[column.index()] = database.binder().read(keys, position++, column.type());
        }
        action.row.setStored(stored);
      }
      return !keys.next();
    } catch (SQLException e) {
      throw failureOf(batch, e);
    }
  }

  /** The failure of a step that concerns all these rows. */
  static RunFailure failureOf(List<? extends BoundRow> rows, SQLException error) {
    return rows.size() == 1 ? rows.get(0).failure(error) : new RunFailure(null, error);
  }

  private int[] send(BoundSql sql, List<? extends BoundRow> batch, String... generated)
      throws RunFailure {
    WriteAborted.ifInterrupted();
    progress.tick();
    try {
      PreparedStatement statement = database.prepare(sql.text, generated);
      if (batch.size() == 1) {
        sql.bind(database.binder(), statement, batch.get(0));
        return new int[] {statement.executeUpdate()};
      }
      return sendBatch(statement, sql, batch);
    } catch (SQLException e) {
      int suspect = database.dialect().failedRow(e, batch.size());
      throw suspect < 0 ? failureOf(batch, e) : batch.get(suspect).failure(e);
    }
  }

  private int[] sendBatch(PreparedStatement statement, BoundSql sql, List<? extends BoundRow> batch)
      throws SQLException {
    try {
      sql.addBatch(database.binder(), TimedCalls.untimed(statement), batch);
      int[] counts = statement.executeBatch();
      if (counts.length != batch.size()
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

  private String[] names(List<Column> generated) {
    return generated.stream().map(database.dialect()::generatedKeyName).toArray(String[]::new);
  }

  private int batchSize(BoundSql sql) {
    return Math.max(1, Math.min(batchCount, MOST_BINDS / Math.max(1, sql.binds.size())));
  }

  private static <R> List<List<R>> cut(List<R> rows, int size) {
    List<List<R>> batches = new ArrayList<>();
    for (int from = 0, to; from < rows.size(); from = to) {
      to = from + Math.min(size, rows.size() - from);
      batches.add(rows.subList(from, to));
    }
    return batches;
  }
}
