package io.sheaf.write;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.NumberParser;
import io.sheaf.write.execute.ActionFailure;
import io.sheaf.write.execute.ActionRunner;
import io.sheaf.write.execute.BatchSender;
import io.sheaf.write.execute.GeneratedKeys;
import io.sheaf.write.input.RowReader;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.plan.ActionPlanner;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.settings.WriteSettings;
import java.io.IOException;
import java.util.List;
import java.util.logging.Logger;

/** Plans and runs records as actions on tables' rows. */
public final class TableWork implements RecordWork<List<RowAction>> {
  private final WriteSettings settings;
  private final RowReader rows;
  private final ActionPlanner planner;
  private final ActionRunner actions;
  private final Mapping mapping;
  private final GeneratedKeys keys;
  private final Database database;
  private final Logger logger;
  private final Guard guard;

  public TableWork(
      WriteSettings settings,
      Mapping mapping,
      RowReader rows,
      ActionRunner actions,
      Database database,
      Logger logger) {
    this.settings = settings;
    this.rows = rows;
    planner = new ActionPlanner(settings, mapping, database.dialect());
    this.actions = actions;
    this.mapping = mapping;
    this.database = database;
    this.logger = logger;
    keys = new GeneratedKeys(settings.values.writer(database.timeZone()), mapping.isAnyTable());
    guard = settings.query == null || settings.query.countsRows() ? Guard.NONE : Guard.TRANSACTION;
  }

  @Override
  public List<RowAction> plan(PlannedRecord<List<RowAction>> record, JsonParser json)
      throws IOException, Rejection {
    List<RowAction> plan = planner.plan(record, rows.readRecord(json, mapping.top()));
    for (RowAction action : plan) {
      requireLasting(action.row.target.table, settings);
    }
    return plan;
  }

  /** Stops the call if rows written to the table would be reported as stored, yet be gone. */
  public static void requireLasting(Table table, WriteSettings settings) {
    if (table.isTemporary() && settings.commit.after == null) {
      throw Settings.stop(
          CommitFields.AFTER_STATEMENT,
          new SettingException(
              table
                  + " is a temporary table, so nothing would stay"
                  + " stored. Under Whole Transaction, give a statement here that uses its rows."));
    }
  }

  @Override
  public boolean takesEmptyDocument() {
    return settings.query != null && !settings.query.hasParameters();
  }

  @Override
  public NumberParser numbers() {
    return rows.numbers();
  }

  @Override
  public boolean allowsSearch() {
    return true;
  }

  @Override
  public boolean isOneStatement(List<RowAction> plan) {
    return plan.size() == 1;
  }

  @Override
  public ResultForm resultForm() {
    return ResultForm.KEYS;
  }

  @Override
  public boolean canPlanAhead() {
    return !settings.readsProperties();
  }

  @Override
  public Guard guard() {
    return guard;
  }

  @Override
  public void run(List<PlannedRecord<List<RowAction>>> records, Packing packing)
      throws RunFailure, RunAgain {
    try {
      actions.run(records, packing);
    } catch (BatchSender.SendSingly e) {
      logger.info(e.getMessage());
      database.dropStatements();
      throw new RunAgain();
    } catch (ActionFailure e) {
      throw located(e);
    }
  }

  private static RunFailure located(ActionFailure failure) {
    RowAction action = failure.action;
    String text = String.valueOf(failure.getMessage());
    if (action == null) {
      return new RunFailure(null, new Problem(failure.code, text), failure.error, false);
    }
    Command command = action.command;
    return new RunFailure(
        action.record,
        new Problem(failure.code, command.target.table.toString(), action.row.path(), text),
        failure.error,
        command.inserts() && command.kind != Command.Kind.INSERT);
  }

  @Override
  public void report(PlannedRecord<List<RowAction>> record) {
    keys.report(record);
  }

  @Override
  public boolean hasDeferredConstraint() {
    return mapping.hasDeferredConstraint();
  }

  @Override
  public boolean mayMakeMissingRows(List<PlannedRecord<List<RowAction>>> records) {
    return mapping.familiesOverlap()
        || records.stream()
            .flatMap(record -> record.plan().stream())
            .map(action -> action.command)
            .anyMatch(
                command ->
                    command.kind == Command.Kind.QUERY
                        || command.target.triggerEffects.mayDoAnything());
  }

  @Override
  public boolean needsCommitForEach(List<PlannedRecord<List<RowAction>>> records) {
    return hasDeferredConstraint()
        && (guard != Guard.NONE
            || records.stream()
                .flatMap(record -> record.plan().stream())
                .map(action -> action.command.target.constraints)
                .anyMatch(rules -> rules != null && !rules.triggers().isEmpty()));
  }
}
