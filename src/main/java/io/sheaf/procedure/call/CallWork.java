package io.sheaf.procedure.call;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.check.Description;
import io.sheaf.commit.result.Entries;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.procedure.block.CallBlock;
import io.sheaf.procedure.input.ArgumentValues;
import io.sheaf.procedure.input.Arguments;
import io.sheaf.procedure.input.CallReader;
import io.sheaf.procedure.settings.ChosenOutputs;
import io.sheaf.procedure.settings.Condition;
import io.sheaf.procedure.settings.Overloads;
import io.sheaf.procedure.settings.ProcedureFields;
import io.sheaf.procedure.settings.ProcedureSettings;
import io.sheaf.value.NumberParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads each record as a call of the object type's routine, makes the call, and judges it. */
public final class CallWork implements RecordWork<Arguments> {

  private final Progress progress;
  private final Guard guard;
  private final Database database;
  private final List<Routine> overloads;
  private final List<ArgumentValues> supplied = new ArrayList<>();
  private final CallReader reader;
  private final ValueWriter writer;
  private final CursorWriter cursors;
  private final ChosenOutputs chosen;
  private final Invoker invoker;
  private final boolean hasDeferredConstraint;
  private final Map<Routine, Verdict> verdicts = new HashMap<>();

  /** Stops the call if the settings do not fit the routine. */
  public CallWork(Call call, ProcedureSettings settings, Database database, FixedValues fixed)
      throws SQLException {
    Settings fields = call.settings();
    progress = call.progress();
    this.database = database;
    overloads = Overloads.require(fields, database.catalog());
    hasDeferredConstraint = database.catalog().mayReachDeferredConstraint(overloads.get(0).name());
    chosen = new ChosenOutputs(fields, overloads, database);
    ValueParser parser =
        database
            .parser(settings.values)
            .ignoringUnknownFields(settings.commit.ignoresUnknownFields);
    for (Routine routine : overloads) {
      resolve(
          ProcedureFields.ARGUMENT_VALUES,
          routine,
          fields,
          () -> supplied.add(new ArgumentValues(routine, settings.argumentValues, fixed, parser)));
    }
    reader = new CallReader(supplied, parser, settings.commit::readsField);
    writer = settings.values.writer(database.timeZone());
    cursors = new CursorWriter(database, writer);
    boolean hasPlsql = database.dialect().hasPlsql();
    guard =
        settings.procedureCommits
            ? Guard.IMPOSSIBLE
            : hasPlsql || SqlInvoker.canGuard(overloads, settings) ? Guard.WORK : Guard.TRANSACTION;
    invoker =
        hasPlsql
            ? new OracleInvoker(database, guard, chosen, this::verdictOn)
            : new SqlInvoker(database, guard);
    for (Routine routine : overloads) {
      verdicts.put(routine, verdict(routine, fields, settings, parser));
    }
  }

  private Verdict verdict(
      Routine routine, Settings fields, ProcedureSettings settings, ValueParser parser)
      throws SQLException {
    Verdict verdict = new Verdict(routine, database, writer);
    Condition condition = settings.successWhen;
    if (condition != null) {
      resolve(
          ProcedureFields.SUCCESS_WHEN,
          routine,
          fields,
          () -> verdict.succeedWhen(condition, parser));
    }
    String message = settings.messageFrom;
    if (message != null) {
      resolve(
          ProcedureFields.MESSAGE_FROM,
          routine,
          fields,
          () -> verdict.explainWith(message, invoker));
    }
    return verdict;
  }

  private Verdict verdictOn(Routine routine) {
    return requireNonNull(verdicts.get(routine));
  }

  /** Stops at once, since on PostgreSQL a refused expression makes every later query fail. */
  private void resolve(
      Field<?> field, Routine routine, Settings fields, Settings.Step<SQLException> step)
      throws SQLException {
    try {
      step.run();
    } catch (SettingException e) {
      String which =
          " That is the overload "
              + routine
              + routine.signature()
              + "; make one overload the object type.";
      fields.refuse(field, e.getMessage() + (overloads.size() == 1 ? "" : which));
      fields.check();
    }
  }

  @Override
  public Arguments plan(PlannedRecord<Arguments> record, JsonParser json)
      throws IOException, Rejection {
    record.addRow(0);
    return reader.read(json, record.outcome.document(), record.index + 1);
  }

  @Override
  public void run(List<PlannedRecord<Arguments>> records, Packing packing) throws RunFailure {
    List<Arguments> calls = records.stream().map(PlannedRecord::plan).collect(Collectors.toList());
    invoker.begin();
    try {
      for (int i = 0; i < calls.size(); i++) {
        progress.tick();
        callAndReport(records.get(i), calls.subList(i, calls.size()));
      }
      invoker.finish();
    } catch (SQLException e) {
      throw new RunFailure(null, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void callAndReport(PlannedRecord<Arguments> record, List<Arguments> calls)
      throws IOException, RunFailure {
    boolean isWhole = false;
    try (Entries entries = record.entries()) {
      Problem failure = call(calls, entries.start());
      isWhole = true;
      if (failure != null) {
        throw new RunFailure(record, failure);
      }
      record.addAffected(1);
    } catch (SQLException e) {
      throw new RunFailure(record, e);
    } catch (Rejection e) {
      throw new RunFailure(record, e.problem());
    } finally {
      if (!isWhole) {
        try (Entries withoutOutputs = record.entries()) {
          withoutOutputs.start().writeEndObject();
        }
      }
    }
  }

  /**
   * Writes the first call's outputs, and ends their object. Gives null, or why it did not succeed.
   */
  private @Nullable Problem call(List<Arguments> calls, JsonGenerator json)
      throws SQLException, IOException, Rejection {
    Verdict verdict = verdictOn(calls.get(0).routine());
    Outputs outputs = new Outputs(json, cursors, writer, chosen, verdict.wanted);
    Problem failure;
    try {
      invoker.invoke(calls, outputs);
      json.writeEndObject();
      failure = verdict.failure(outputs);
    } catch (SQLException | Rejection e) {
      invoker.undo();
      throw e;
    }
    if (failure != null) {
      invoker.undo();
    }
    return failure;
  }

  @Override
  public void report(PlannedRecord<Arguments> record) {
    if (record.isLeftAlone()) {
      // An earlier attempt, which was rolled back, may have left outputs.
      try {
        record.entries().close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public ResultForm resultForm() {
    return ResultForm.OUTPUTS;
  }

  @Override
  public NumberParser numbers() {
    return reader.numbers();
  }

  @Override
  public Guard guard() {
    return guard;
  }

  @Override
  public String remedyForCommits() {
    return "Remove that from its code, or set " + ProcedureFields.PROCEDURE_COMMITS + ".";
  }

  /** What a routine does outside the transaction cannot be undone. */
  @Override
  public boolean allowsSearch() {
    return false;
  }

  @Override
  public boolean isOneStatement(Arguments plan) {
    return true;
  }

  @Override
  public List<String> passedProperties() {
    return supplied.stream().flatMap(ArgumentValues::properties).collect(Collectors.toList());
  }

  @Override
  public boolean canPlanAhead() {
    return false;
  }

  @Override
  public boolean hasDeferredConstraint() {
    return hasDeferredConstraint;
  }

  /** Says which routines it can call, and how for a record with every field. */
  public void describe(Description description) {
    for (Routine routine : overloads) {
      ObjectName name = routine.name();
      String heading = name + (overloads.size() == 1 ? "" : routine.signature());
      // A package's routines have no grants of their own.
      description.routine(heading, new ObjectName(name.schema(), name.name().split("\\.", -1)[0]));
      for (Argument argument : routine.arguments()) {
        String optional = argument.isInput() && !argument.isRequired() ? ", with a default" : "";
        description.fact(
            heading,
            argument.name(),
            argument.mode().name().replace('_', ' ')
                + " "
                + argument.type().values().name()
                + optional);
      }
      List<Argument> passed = new ArrayList<>(routine.arguments());
      passed.removeIf(argument -> !argument.type().isSupported());
      describeCall(routine, passed, description);
    }
    if (hasDeferredConstraint) {
      description.slows(
          "The routine's schema or the user's has a deferred constraint, so no two documents share"
              + " a commit.");
    }
    if (!database.dialect().hasPlsql() || guard != Guard.WORK) {
      description.slows("Each record is a call of its own.");
    } else if (overloads.stream()
        .flatMap(routine -> routine.outputs().stream())
        .anyMatch(output -> output.type().hasRows() && chosen.has(output))) {
      description.slows("A call that returns a cursor takes a round trip of its own.");
    }
  }

  @Override
  public void describe(List<PlannedRecord<Arguments>> records, Description description) {
    for (PlannedRecord<Arguments> record : records) {
      describeCall(record.plan().routine(), record.plan().passed(), description);
    }
  }

  private void describeCall(Routine routine, List<Argument> passed, Description description) {
    description.call(database.orStop(unused -> invoker.sql(routine, passed)));
    if (database.dialect().hasPlsql() && guard == Guard.WORK) {
      CallBlock.markerStatements().forEach(description::statement);
    }
    verdictOn(routine).describe(description);
  }

  /** For the default scope of receipts. */
  public ObjectName routine() {
    return overloads.get(0).name();
  }

  @Override
  public boolean takesEmptyDocument() {
    return supplied.stream().anyMatch(ArgumentValues::suffice);
  }
}
