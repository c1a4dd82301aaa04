package io.sheaf.write;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.check.Description;
import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.receipt.DeletedVersions;
import io.sheaf.commit.receipt.Turns;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.Call;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberParser;
import io.sheaf.write.execute.ActionRunner;
import io.sheaf.write.execute.GeneratedKeys;
import io.sheaf.write.execute.RememberedDeletes;
import io.sheaf.write.input.FieldResolver;
import io.sheaf.write.input.RowReader;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.ActionPlanner;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.TableFacts;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.io.IOException;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans and runs records as actions on tables' rows. */
final class TableWork implements RecordWork<List<RowAction>> {
  private final WriteSettings settings;
  private final Mapping mapping;
  private final ValueParser values;
  private final FieldResolver fields;
  private final RowReader rows;
  private final ActionPlanner planner;
  private final ActionRunner runner;
  private final GeneratedKeys keys;
  private final @Nullable RememberedDeletes deletes;
  private final @Nullable Turns turns;

  TableWork(
      WriteSettings settings,
      Mapping mapping,
      Database database,
      CatalogReader catalog,
      Call call) {
    this.settings = settings;
    this.mapping = mapping;
    values = settings.parser(database);
    fields = new FieldResolver(settings, mapping, database.catalog(), catalog);
    rows = new RowReader(fields, values);
    planner = new ActionPlanner(settings, mapping, values, database.dialect());
    runner = new ActionRunner(settings, mapping, database, call);
    keys = new GeneratedKeys(settings.values.writer(database.timeZone()), mapping.isAnyTable());
    TargetTable root = mapping.top();
    ReceiptSettings receipts = settings.commit.receipts;
    deletes =
        root.version == null || !settings.hasVersionedDeletes() || receipts.table.isEmpty()
            ? null
            : new RememberedDeletes(
                new DeletedVersions(database, receipts, root.table, root.match, root.version),
                root.version);
    boolean mayTakeTurns =
        mapping.isAnyTable() ? ReceiptRules.addsByKeyColumns(settings) : takesTurns(root);
    turns = receipts.table.isEmpty() || !mayTakeTurns ? null : new Turns(database, receipts);
  }

  @Override
  public List<RowAction> plan(PlannedRecord<List<RowAction>> record, JsonParser json)
      throws IOException, Rejection {
    List<RowAction> plan = planner.plan(record, rows.readRecord(json, mapping.top()));
    for (RowAction action : plan) {
      settings.requireLasting(action.row.target.table);
      if (mapping.isAnyTable()) {
        ReceiptRules.checkRoot(settings, action.row.root().target);
      }
    }
    return plan;
  }

  @Override
  public NumberParser numbers() {
    return values.numbers();
  }

  @Override
  public boolean takesEmptyDocument() {
    return mapping.needsNoField();
  }

  @Override
  public boolean needsContent() {
    return settings.kind != WriteKind.DELETE
        || !mapping.needsNoField()
        || !mapping.top().match.stream().allMatch(mapping.top()::overrides);
  }

  /** A change feed follows each delete with one. */
  @Override
  public boolean passesOverNulls() {
    return settings.deleteWhen != null;
  }

  @Override
  public List<String> warnings() {
    return fields.warnings();
  }

  @Override
  public boolean canPlanAhead() {
    return !settings.readsProperties();
  }

  @Override
  public Guard guard() {
    return Guard.NONE;
  }

  @Override
  public boolean allowsSearch() {
    return true;
  }

  @Override
  public boolean isOneStatement(List<RowAction> plan) {
    return plan.size() == 1;
  }

  /** Under {@code *}, a record may hold any number of root rows, and these count. */
  @Override
  public int records(List<RowAction> plan) {
    return mapping.isAnyTable()
        ? (int) plan.stream().map(action -> action.row.root()).distinct().count()
        : 1;
  }

  @Override
  public void run(List<PlannedRecord<List<RowAction>>> records, Packing packing)
      throws RunFailure, RunAgain {
    if (turns != null) {
      try {
        for (String table : writtenInTurns(records)) {
          turns.await(table);
        }
      } catch (SQLException e) {
        throw new RunFailure(null, e);
      }
    }
    runner.run(deletes == null ? records : deletes.sift(records), packing);
  }

  private boolean takesTurns(TargetTable target) {
    return target.relation == null
        && (settings.hasVersionedDeletes() || ReceiptRules.couldAddTwice(settings, target));
  }

  private List<String> writtenInTurns(List<PlannedRecord<List<RowAction>>> records) {
    return (mapping.isAnyTable() ? targetsOf(records).distinct() : Stream.of(mapping.top()))
        .filter(this::takesTurns)
        .map(target -> target.table.name().name())
        .collect(Collectors.toList());
  }

  @Override
  public void describe(List<PlannedRecord<List<RowAction>>> records, Description description) {
    if (turns != null) {
      turns.statements().forEach(description::statement);
    }
    if (deletes != null) {
      deletes.statements().forEach(description::statement);
    }
    Set<TargetTable> written = new LinkedHashSet<>();
    records.forEach(record -> record.plan().forEach(action -> written.add(action.command.target)));
    TableFacts.describe(written, settings, description);
    runner.describe(records, description);
    if (mapping.familiesOverlap()) {
      description.slows("A row can be reached in two ways, so all rows keep their input order.");
    }
  }

  @Override
  public boolean hasDeferredConstraint() {
    return mapping.hasDeferredConstraint();
  }

  @Override
  public boolean mayMakeMissingRows(List<PlannedRecord<List<RowAction>>> records) {
    return mapping.familiesOverlap()
        || targetsOf(records).anyMatch(target -> target.rules.triggerEffects.mayDoAnything());
  }

  @Override
  public boolean needsCommitForEach(List<PlannedRecord<List<RowAction>>> records) {
    return hasDeferredConstraint()
        && targetsOf(records).anyMatch(target -> target.rules.mayRunCode(target.table));
  }

  private static Stream<TargetTable> targetsOf(List<PlannedRecord<List<RowAction>>> records) {
    return records.stream()
        .flatMap(record -> record.plan().stream())
        .map(action -> action.command.target);
  }

  @Override
  public void report(PlannedRecord<List<RowAction>> record) {
    keys.report(record);
  }

  @Override
  public ResultForm resultForm() {
    return ResultForm.KEYS;
  }
}
