package io.sheaf.write;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.check.Description;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.commit.settings.VaryingValues;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberParser;
import io.sheaf.write.execute.BatchSender;
import io.sheaf.write.execute.Fallbacks;
import io.sheaf.write.input.ParameterReader;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a standard statement once for each record, in input order and in batches. */
final class StatementWork implements RecordWork<StatementWork.Execution> {
  private static final int BYTES_PER_EXECUTION = 100;
  private static final int BYTES_PER_PARAMETER = 8;

  private final StatementWrite write;
  private final ValueParser values;
  private final ParameterReader reader;
  private final List<String> properties;
  private final VaryingValues propertyValues;
  private final Fallbacks fallbacks;
  private final BatchSender sender;
  private final BitSet allParameters = new BitSet();

  /** The statement with one record's values. */
  final class Execution implements BoundRow {
    private final PlannedRecord<?> record;
    private final @Nullable Object[] parameters;

    private Execution(PlannedRecord<?> record, @Nullable Object[] parameters) {
      this.record = record;
      this.parameters = parameters;
    }

    @Override
    public PlannedRecord<?> record() {
      return record;
    }

    @Override
    public @Nullable Object[] values() {
      return parameters;
    }

    @Override
    public BitSet given() {
      return allParameters;
    }

    @Override
    public RunFailure failure(SQLException error) {
      return new RunFailure(record, reader.placed(new Problem("", "")), error, false);
    }
  }

  StatementWork(StatementWrite write, Call call) {
    this.write = write;
    WriteSettings settings = write.settings;
    values = settings.parser(write.database);
    reader = new ParameterReader(settings, write.recordFields, values);
    properties = write.statement.properties();
    propertyValues = new VaryingValues(values);
    fallbacks = new Fallbacks(write.database, call.logger());
    sender =
        new BatchSender(write.database, fallbacks, call.progress(), settings.commit.batchCount);
    allParameters.set(0, write.parameters.columns().size());
  }

  @Override
  public Execution plan(PlannedRecord<Execution> record, JsonParser json)
      throws IOException, Rejection {
    @Nullable Object[] parameters = reader.read(json);
    if (!properties.isEmpty()) {
      parameters = withProperties(parameters, record.outcome.document());
    }
    record.addRow(BYTES_PER_EXECUTION + (long) BYTES_PER_PARAMETER * parameters.length);
    return new Execution(record, parameters);
  }

  private @Nullable Object[] withProperties(@Nullable Object[] fields, Document document)
      throws Rejection {
    @Nullable Object[] all = Arrays.copyOf(fields, fields.length + properties.size());
    for (int i = fields.length; i < all.length; i++) {
      ColumnType type = write.parameters.columns().get(i).type();
      all[i] =
          propertyValues.property(
              document, properties.get(i - fields.length), type, "The statement", false);
    }
    return all;
  }

  @Override
  public NumberParser numbers() {
    return values.numbers();
  }

  @Override
  public boolean takesEmptyDocument() {
    return !write.statement.hasFields();
  }

  @Override
  public boolean needsContent() {
    WriteKind kind = write.settings.kind;
    return write.statement.hasFields()
        || properties.isEmpty()
        || kind == WriteKind.INSERT
        || kind == WriteKind.UPSERT;
  }

  @Override
  public List<String> warnings() {
    return reader.warnings();
  }

  @Override
  public List<String> passedProperties() {
    return properties;
  }

  @Override
  public boolean canPlanAhead() {
    return properties.isEmpty();
  }

  @Override
  public Guard guard() {
    return write.statement.countsRows() ? Guard.NONE : Guard.TRANSACTION;
  }

  @Override
  public boolean allowsSearch() {
    return true;
  }

  @Override
  public boolean isOneStatement(Execution plan) {
    return true;
  }

  @Override
  public void run(List<PlannedRecord<Execution>> records, Packing packing)
      throws RunFailure, RunAgain {
    List<Execution> executions = new ArrayList<>(records.size());
    for (PlannedRecord<Execution> record : records) {
      record.beginAttempt();
      executions.add(record.plan());
    }
    if (write.statement.countsRows()) {
      fallbacks.judgeBy(() -> change(executions));
    } else {
      sender.call(write.sql, executions);
    }
  }

  private void change(List<Execution> executions) throws RunFailure, RunAgain {
    int[] counts = sender.count(write.parameters, write.sql, executions);
    for (int i = 0; i < counts.length; i++) {
      if (counts[i] == 0 && write.settings.kind == WriteKind.UPDATE) {
        notFound(executions.get(i).record);
      }
    }
  }

  private void notFound(PlannedRecord<?> record) throws RunFailure {
    if (!write.settings.ignoresNotFound) {
      throw new RunFailure(
          record,
          reader.placed(
              new Problem(ErrorCode.NOT_FOUND, "The statement matched no row. Check the key.")));
    }
    record.leaveNotFound();
  }

  @Override
  public boolean hasDeferredConstraint() {
    return write.hasDeferredConstraint();
  }

  @Override
  public boolean mayMakeMissingRows(List<PlannedRecord<Execution>> records) {
    return true;
  }

  @Override
  public boolean needsCommitForEach(List<PlannedRecord<Execution>> records) {
    return write.codeMayMeetDeferred() || (hasDeferredConstraint() && guard() != Guard.NONE);
  }

  @Override
  public ResultForm resultForm() {
    return ResultForm.KEYS;
  }

  @Override
  public void describe(List<PlannedRecord<Execution>> records, Description description) {
    description.statement(write.sql.text);
  }
}
