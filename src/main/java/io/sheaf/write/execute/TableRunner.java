package io.sheaf.write.execute;

import io.sheaf.commit.Packing;
import io.sheaf.commit.RecordRunner;
import io.sheaf.commit.RunAgain;
import io.sheaf.commit.RunFailure;
import io.sheaf.commit.document.PlannedRecord;
import io.sheaf.database.Database;
import io.sheaf.operation.Problem;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.settings.WriteSettings;
import java.util.List;
import java.util.logging.Logger;

/** Runs records as actions on tables' rows. */
public final class TableRunner implements RecordRunner {
  private final ActionRunner actions;
  private final Mapping mapping;
  private final GeneratedKeys keys;
  private final Database database;
  private final Logger logger;
  private final Guard guard;

  public TableRunner(
      WriteSettings settings,
      Mapping mapping,
      ActionRunner actions,
      Database database,
      Logger logger) {
    this.actions = actions;
    this.mapping = mapping;
    this.database = database;
    this.logger = logger;
    keys = new GeneratedKeys(settings.values.writer(database.timeZone()), mapping.isAnyTable());
    guard = settings.query == null || settings.query.countsRows() ? Guard.NONE : Guard.TRANSACTION;
  }

  @Override
  public Guard guard() {
    return guard;
  }

  @Override
  public void run(List<PlannedRecord> records, Packing packing) throws RunFailure, RunAgain {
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
  public void report(PlannedRecord record) {
    keys.report(record);
  }

  @Override
  public boolean hasDeferredConstraint() {
    return mapping.hasDeferredConstraint();
  }

  @Override
  public boolean mayMakeMissingRows(List<PlannedRecord> records) {
    return mapping.familiesOverlap()
        || records.stream()
            .flatMap(record -> RowAction.allOf(record).stream())
            .map(action -> action.command)
            .anyMatch(
                command ->
                    command.kind == Command.Kind.QUERY
                        || command.target.triggerEffects.mayDoAnything());
  }

  @Override
  public boolean needsCommitForEach(List<PlannedRecord> records) {
    return hasDeferredConstraint()
        && (guard != Guard.NONE
            || records.stream()
                .flatMap(record -> RowAction.allOf(record).stream())
                .map(action -> action.command.target.constraints)
                .anyMatch(rules -> rules != null && !rules.triggers().isEmpty()));
  }
}
