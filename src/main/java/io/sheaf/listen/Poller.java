package io.sheaf.listen;

import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.RowGroup;
import io.sheaf.listen.ListenSql.Lock;
import io.sheaf.operation.Problem;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides which rows go to the receiver, and what then becomes of them. It outlives its
 * connections. Whatever it throws, its caller must roll back.
 */
final class Poller {
  /** So many failures in a row look like a receiver that is down, which is given a rest. */
  private static final int FAILURES_BEFORE_PAUSE = 100;

  private final ListenSettings settings;
  private final Receiver receiver;
  private final Logger logger;
  private final BooleanSupplier stopping;
  private final OpenRows open;

  /** Claimed rows whose execution succeeded, and whose mark is not known to be committed. */
  private List<Row> unmarked = Collections.emptyList();

  private long sent;
  private int failuresInARow;
  private String reportedCode = "";

  Poller(
      ListenSettings settings,
      Receiver receiver,
      Logger logger,
      BooleanSupplier stopping,
      LongSupplier clock) {
    this.settings = settings;
    this.receiver = receiver;
    this.logger = logger;
    this.stopping = stopping;
    open = new OpenRows(settings.pollMillis, clock);
  }

  /** How many rows were in executions that succeeded. */
  long sent() {
    return sent;
  }

  /** How many rows are waiting for another try. */
  int unsettled() {
    return open.size();
  }

  /** Tries the rows that are ready for it, then polls once. Says whether the poll found a row. */
  boolean turn(DueRows table) throws SQLException, InterruptedException {
    if (!unmarked.isEmpty()) {
      markSent(table, unmarked);
    }
    for (Row row : open.ready(settings.maxRows)) {
      if (!stopping.getAsBoolean()) {
        tryAgain(table, row);
      }
    }
    if (stopping.getAsBoolean()) {
      return false;
    }
    if (open.isFull(table.listen.sql.key.size())) {
      reportOnce(
          "full",
          open.size()
              + " rows keep failing, so no new ones are taken until some succeed. Mend the"
              + " process, or put such rows aside with "
              + ListenFields.ON_FAILURE
              + ".");
      return false;
    }
    List<Row> rows = table.poll(open.all());
    if (rows.isEmpty()) {
      table.database.rollback();
      return false;
    }
    send(table, rows);
    return true;
  }

  /** How long to wait after a turn, in milliseconds. */
  long pauseAfter(boolean found) {
    if (failuresInARow >= FAILURES_BEFORE_PAUSE) {
      failuresInARow = 0;
      return settings.pollMillis;
    }
    return found ? 0 : open.millisUntilReady(settings.pollMillis);
  }

  private void tryAgain(DueRows table, Row row) throws SQLException, InterruptedException {
    List<Row> one = Collections.singletonList(row);
    if (isToBeSent(table.state(one, Lock.SKIP))) {
      send(table, one);
      return;
    }
    // A row that somebody has locked just now would otherwise look settled.
    if (isToBeSent(table.state(one, Lock.NONE))) {
      open.putOff(row);
    } else {
      open.remove(row);
    }
    table.database.rollback();
  }

  private boolean isToBeSent(List<Row> found) {
    return found.stream().anyMatch(row -> open.confirmClaim(row) || row.due);
  }

  /** Runs one execution for locked rows, and ends their transaction. */
  private void send(DueRows table, List<Row> rows) throws SQLException, InterruptedException {
    RowGroup group = take(table, rows);
    if (group == null) {
      return;
    }
    if (receiver.execute(table.documents(group))) {
      sent += rows.size();
      failuresInARow = 0;
      reportedCode = "";
      markSent(table, rows);
      return;
    }
    failuresInARow++;
    Mark onFailure = table.listen.onFailure;
    if (rows.size() > 1) {
      open.add(rows);
      table.database.rollback();
    } else if (onFailure == null) {
      open.putOff(rows.get(0));
      table.database.rollback();
    } else if (mark(table, onFailure, rows).isPresent()) {
      // As where it only counts the tries.
      open.putOff(rows.get(0));
    } else {
      open.remove(rows.get(0));
    }
  }

  /**
   * Claims and fetches locked rows. Null if they are not to be sent now; nothing is then locked.
   */
  private @Nullable RowGroup take(DueRows table, List<Row> rows) throws SQLException {
    Mark onClaim = table.listen.onClaim;
    List<Row> claimed = Collections.emptyList();
    RowGroup group;
    try {
      if (onClaim != null) {
        claimed = claim(table, onClaim, rows);
      }
      group = table.fetch(rows);
    } catch (SQLException e) {
      passOver(table, rows, e);
      return null;
    }
    Problem unreadable = group.failure();
    if (unreadable != null) {
      passOver(rows, unreadable.code(), unreadable.text());
    }
    if (unreadable != null || stopping.getAsBoolean()) {
      table.database.rollback();
      return null;
    }
    if (onClaim != null) {
      open.addClaimed(claimed);
      table.database.commit();
    }
    return group;
  }

  private static List<Row> claim(DueRows table, Mark onClaim, List<Row> rows) throws SQLException {
    table.apply(onClaim, rows);
    Map<Object, Row> claimed = new LinkedHashMap<>();
    rows.forEach(row -> claimed.put(row.id, row));
    table.state(rows, Lock.NONE).forEach(row -> claimed.put(row.id, row));
    for (Row row : claimed.values()) {
      if (row.due) {
        throw leftDue(onClaim, row, "Other listeners would take it too, so it was not sent.");
      }
    }
    return new ArrayList<>(claimed.values());
  }

  private void passOver(DueRows table, List<Row> rows, SQLException cause) throws SQLException {
    if (cause instanceof FetchSession.ShortOfMemory) {
      passOver(rows, "memory", "It does not fit in memory. Leave its largest columns out.");
      throw cause;
    }
    DatabaseError error = table.database.explain(cause);
    if (error.errorClass() == ErrorClass.SETUP || table.mayPass(error)) {
      throw cause;
    }
    passOver(rows, error.code(), error.toString());
    table.database.rollback();
  }

  /** One of these rows cannot be claimed or read, and must not hold up the others. */
  private void passOver(List<Row> rows, String code, String reason) {
    if (rows.size() > 1) {
      open.add(rows);
    } else if (open.putOff(rows.get(0))) {
      reportOnce(code, "Could not take " + rows.get(0).name() + ", which stays due. " + reason);
    }
  }

  private void reportOnce(String code, String fault) {
    if (!code.equals(reportedCode)) {
      reportedCode = code;
      receiver.report(fault);
    }
  }

  private void markSent(DueRows table, List<Row> rows) throws SQLException {
    // Rows that lose their locks may change, and must be sent again. A claim shows whether they
    // did.
    if (table.listen.onClaim != null) {
      unmarked = rows;
    }
    Optional<Row> due = mark(table, table.listen.onSuccess, rows);
    unmarked = Collections.emptyList();
    rows.forEach(open::remove);
    if (due.isPresent()) {
      throw leftDue(table.listen.onSuccess, due.get(), "It would be sent for ever.");
    }
  }

  /** Marks and commits the rows that are still this listener's. Gives one that is still due. */
  private Optional<Row> mark(DueRows table, Mark mark, List<Row> taken) throws SQLException {
    Map<Row, DatabaseError> refused = new LinkedHashMap<>();
    Optional<Row> due;
    try {
      List<Row> rows = table.listen.onClaim == null ? taken : stillClaimed(table, taken);
      table.applyWherePossible(mark, rows, refused);
      due = table.state(rows, Lock.NONE).stream().filter(row -> row.due).findFirst();
      table.database.commit();
    } catch (SQLException e) {
      DatabaseError error = table.database.explain(e);
      if (table.mayPass(error)) {
        throw e;
      }
      throw refusal(
          mark,
          taken.size() == 1 ? taken.get(0).name() : "an execution's " + taken.size() + " rows",
          error);
    }
    for (Map.Entry<Row, DatabaseError> first : refused.entrySet()) {
      String others = refused.size() == 1 ? "" : " and " + (refused.size() - 1) + " more";
      throw refusal(mark, first.getKey().name() + others, first.getValue());
    }
    return due;
  }

  private List<Row> stillClaimed(DueRows table, List<Row> rows) throws SQLException {
    List<Row> ours =
        table.state(rows, Lock.WAIT).stream()
            .filter(open::confirmClaim)
            .collect(Collectors.toList());
    if (ours.size() < rows.size()) {
      logger.info(
          "Sheaf LISTEN "
              + table.listen.sql.table
              + ": left "
              + (rows.size() - ours.size())
              + " of "
              + rows.size()
              + " rows unmarked, since they no longer bear the values of On Claim.");
    }
    return ours;
  }

  private static CannotListen leftDue(Mark mark, Row row, String consequence) {
    return new CannotListen(
        mark.field
            + " leaves "
            + row.name()
            + " due. "
            + consequence
            + " Have it set a column so that "
            + ListenFields.WHERE
            + " no longer holds.");
  }

  private static CannotListen refusal(Mark mark, String rows, DatabaseError error) {
    return new CannotListen(
        "The database refuses "
            + mark.field
            + " for "
            + rows
            + ". "
            + error
            + " Without a mark, a row would be sent for ever. Correct the field or the row.");
  }
}
