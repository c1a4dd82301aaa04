package io.sheaf.write.execute;

import io.sheaf.check.Description;
import io.sheaf.commit.work.Bisection;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.RowFinder;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Call;
import io.sheaf.operation.Problem;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.plan.BatchSchedule;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RunEffects;
import io.sheaf.write.settings.WriteSettings;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;

/** Runs records' actions in the open transaction. It never commits. */
public final class ActionRunner {
  /** Up to here, single rows cost no more round trips than a search could. */
  private static final int FEW_ACTIONS = 16;

  private static final String SAVEPOINT = "SHEAF_RECORD";

  private final WriteSettings settings;
  private final Mapping mapping;
  private final Database database;
  private final RowFinder finder;
  private final Fallbacks fallbacks;
  private final RewrittenKeys rewrittenKeys = new RewrittenKeys();
  private final SequenceValues sequences;
  private final BatchRunner batches;

  /** Its table and path are a hint for the search in a large record. */
  private Problem latestFault = new Problem("", "");

  public ActionRunner(WriteSettings settings, Mapping mapping, Database database, Call call) {
    this.settings = settings;
    this.mapping = mapping;
    this.database = database;
    // A parser keeps state, and the planner's may be at work on another thread.
    ParentKeys parentKeys = new ParentKeys(settings.parser(database));
    finder = new RowFinder(database);
    fallbacks = new Fallbacks(database, call.logger());
    sequences = new SequenceValues(database, parentKeys);
    batches =
        new BatchRunner(
            settings, database, finder, parentKeys, fallbacks, rewrittenKeys, call.progress());
  }

  public void run(List<PlannedRecord<List<RowAction>>> records, Packing packing)
      throws RunFailure, RunAgain {
    List<RowAction> actions = new ArrayList<>(records.size());
    for (PlannedRecord<List<RowAction>> record : records) {
      for (RowAction action : record.plan()) {
        actions.add(action);
      }
    }
    fallbacks.judgeBy(() -> rewrittenKeys.watch(() -> runAll(actions, packing)));
    if (settings.leavesRecordsAlone()) {
      records.forEach(ActionRunner::noteIfLeftAlone);
    }
  }

  private void runAll(List<RowAction> actions, Packing packing) throws RunFailure, RunAgain {
    try {
      if (!settings.columnValues.isEmpty()) {
        sequences.assign(actions);
      }
      if (packing == Packing.ONE_BY_ONE && actions.size() > FEW_ACTIONS) {
        runAroundFault(actions);
      } else {
        sendFromStart(actions, packing);
      }
    } catch (SQLException e) {
      throw new RunFailure(null, e);
    }
  }

  /**
   * Fails on the row at fault in a large record, without sending all its rows one at a time. It
   * batches the actions before a suspect, and sends only the suspect alone.
   */
  private void runAroundFault(List<RowAction> actions) throws SQLException, RunFailure, RunAgain {
    Connection connection = database.connection();
    Savepoint start = connection.setSavepoint(SAVEPOINT);
    Bisection search = new Bisection();
    int suspect = suspectAmong(actions);
    if (suspect != Bisection.NO_SUSPECT) {
      search.failed(actions.size(), suspect);
    }
    int done = search.isSearching() ? 0 : tryUpTo(actions.size(), actions, search);
    while (search.isSearching()) {
      // Each try starts over, since a failed one leaves its marks on the rows.
      connection.rollback(start);
      done = tryUpTo(search.cut(), actions, search);
    }
    // What is left failed only in batches.
    if (done == 0) {
      connection.rollback(start);
      sendFromStart(actions, Packing.ONE_BY_ONE);
    } else {
      send(actions.subList(done, actions.size()), Packing.ONE_BY_ONE);
    }
    database.dialect().release(connection, start);
  }

  /**
   * Batches the actions before the cut, then sends the next alone. Gives how many stand; 0 if the
   * batches fail.
   */
  private int tryUpTo(int cut, List<RowAction> actions, Bisection search)
      throws RunFailure, RunAgain {
    List<RowAction> before = actions.subList(0, cut);
    if (!passes(before)) {
      search.failed(cut, suspectAmong(before));
      return 0;
    }
    int done = Math.min(cut + 1, actions.size());
    send(actions.subList(cut, done), Packing.ONE_BY_ONE);
    search.passed(done);
    return done;
  }

  private int suspectAmong(List<RowAction> actions) {
    for (int i = 0; i < actions.size(); i++) {
      if (actions.get(i).isPlaceOf(latestFault)) {
        return i;
      }
    }
    return Bisection.NO_SUSPECT;
  }

  /** Whether the actions pass in batches. Throws a failure that is not the data's. */
  private boolean passes(List<RowAction> actions) throws RunFailure, RunAgain {
    try {
      sendFromStart(actions, Packing.REORDERED);
      return true;
    } catch (RunFailure e) {
      ErrorClass errorClass =
          e.error == null ? ErrorClass.DATA : database.explain(e.error).errorClass();
      if (errorClass != ErrorClass.DATA
          && errorClass != ErrorClass.DUPLICATE
          && errorClass != ErrorClass.UNCLASSIFIED) {
        throw e;
      }
      return false;
    }
  }

  private void sendFromStart(List<RowAction> actions, Packing packing) throws RunFailure, RunAgain {
    rewrittenKeys.beginAttempt();
    for (RowAction action : actions) {
      action.record().beginAttempt();
      action.row.beginAttempt();
    }
    send(actions, packing);
  }

  private void send(List<RowAction> actions, Packing packing) throws RunFailure, RunAgain {
    RunEffects effects = new RunEffects(actions, database.dialect(), settings);
    BatchSchedule schedule = schedule(actions, packing, effects);
    UniqueValueCheck uniqueValues =
        new UniqueValueCheck(finder, database.dialect(), settings.childMode);
    if (schedule.isReordered()) {
      uniqueValues.readHolders(actions, schedule, effects);
    }
    for (BatchSchedule.Batch batch : schedule.batches()) {
      try {
        batches.run(batch.command, batch.actions);
      } catch (SQLException e) {
        throw BatchSender.failureOf(batch.actions, e);
      } catch (RunFailure e) {
        latestFault = e.problem;
        throw e;
      }
    }
    uniqueValues.check();
  }

  private BatchSchedule schedule(List<RowAction> actions, Packing packing, RunEffects effects) {
    // The schedule would take one row that is reached in two ways for two rows.
    boolean keepsOrder = packing == Packing.REORDERED && mapping.familiesOverlap();
    return new BatchSchedule(actions, keepsOrder ? Packing.INPUT_ORDER : packing, effects);
  }

  /** Says what a run of the records can send, unless a batch fails. */
  public void describe(List<PlannedRecord<List<RowAction>>> records, Description description) {
    List<RowAction> actions = new ArrayList<>();
    records.forEach(record -> actions.addAll(record.plan()));
    RunEffects effects = new RunEffects(actions, database.dialect(), settings);
    BatchSchedule schedule = schedule(actions, Packing.REORDERED, effects);
    if (schedule.isReordered()) {
      new UniqueValueCheck(finder, database.dialect(), settings.childMode)
          .statements(actions, schedule, effects)
          .forEach(description::statement);
    }
    BatchSql sql = new BatchSql(database.dialect(), description);
    schedule.batches().forEach(batch -> sql.add(batch.command, batch.actions));
  }

  private static void noteIfLeftAlone(PlannedRecord<List<RowAction>> record) {
    List<RowAction> actions = record.plan();
    if (actions.isEmpty() || !actions.stream().allMatch(action -> action.row.isLeftAlone())) {
      return;
    }
    if (actions.stream().anyMatch(action -> action.row.root().isMissing())) {
      record.leaveNotFound();
    } else {
      record.leaveAlone();
    }
  }
}
