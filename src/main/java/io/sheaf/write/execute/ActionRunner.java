package io.sheaf.write.execute;

import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.Database;
import io.sheaf.database.RowFinder;
import io.sheaf.operation.Progress;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.plan.BatchSchedule;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowOverlap;
import io.sheaf.write.plan.RunEffects;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Runs records' actions in the open transaction. It never commits. */
public final class ActionRunner {
  private final WriteSettings settings;
  private final Mapping mapping;
  private final Database database;
  private final RowFinder finder;
  private final SequenceValues sequences;
  private final BatchRunner batches;
  private final ActionSearch search;

  public ActionRunner(
      WriteSettings settings,
      Mapping mapping,
      Database database,
      ParentKeys parentKeys,
      Progress progress) {
    this.settings = settings;
    this.mapping = mapping;
    this.database = database;
    finder = new RowFinder(database);
    sequences = new SequenceValues(database, parentKeys);
    batches = new BatchRunner(settings, database, finder, parentKeys, progress);
    search = new ActionSearch(database);
  }

  public void run(List<PlannedRecord<List<RowAction>>> records, Packing packing)
      throws ActionFailure, BatchSender.SendSingly {
    List<RowAction> actions = new ArrayList<>(records.size());
    for (PlannedRecord<List<RowAction>> record : records) {
      for (RowAction action : record.plan()) {
        actions.add(action);
      }
    }
    try {
      if (!settings.columnValues.isEmpty()) {
        sequences.assign(actions);
      }
    } catch (SQLException e) {
      throw new ActionFailure(null, e);
    }
    int done = 0;
    if (packing == Packing.ONE_BY_ONE && search.isWorthwhile(actions)) {
      done =
          search.runUpToFault(
              actions,
              first -> {
                reset(records);
                runAll(first, Packing.REORDERED);
              },
              next -> runAll(next, packing));
    } else {
      reset(records);
    }
    try {
      runAll(actions.subList(done, actions.size()), packing);
    } catch (ActionFailure e) {
      search.suspect(e.action);
      throw e;
    }
    if (settings.leavesRecordsAlone()) {
      records.forEach(this::noteIfLeftAlone);
    }
  }

  private void reset(List<PlannedRecord<List<RowAction>>> records) {
    for (PlannedRecord<List<RowAction>> record : records) {
      record.beginAttempt();
      if (settings.leavesRecordsAlone()) {
        record.plan().forEach(action -> action.row.leftAlone = false);
      }
    }
  }

  private void runAll(List<RowAction> actions, Packing packing)
      throws ActionFailure, BatchSender.SendSingly {
    RunEffects effects = new RunEffects(actions, database.dialect(), settings);
    boolean keepsOrder = packing == Packing.REORDERED && RowOverlap.isPossible(actions, mapping);
    BatchSchedule schedule =
        new BatchSchedule(actions, keepsOrder ? Packing.INPUT_ORDER : packing, effects);
    RowAction only = null;
    try {
      UniqueValueCheck check =
          schedule.isReordered()
              ? new UniqueValueCheck(
                  actions,
                  schedule,
                  effects,
                  finder,
                  settings.childMode == WriteFields.ChildMode.REPLACE,
                  mapping.familiesOverlap())
              : null;
      for (BatchSchedule.Batch batch : schedule.batches()) {
        only = batch.actions.size() == 1 ? batch.actions.get(0) : null;
        batches.run(batch.command, batch.actions);
      }
      if (check != null) {
        check.check();
      }
    } catch (SQLException e) {
      throw new ActionFailure(only, e);
    }
  }

  private void noteIfLeftAlone(PlannedRecord<List<RowAction>> record) {
    List<RowAction> actions = record.plan();
    if (!actions.stream().allMatch(action -> action.row.root().leftAlone) || actions.isEmpty()) {
      return;
    }
    if (actions.stream().anyMatch(action -> action.row.root().stored == null)) {
      record.leaveNotFound();
    } else {
      record.leaveAlone();
    }
  }
}
