package io.sheaf.procedure.call;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.RecordCaller;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.oracle.OracleDialect;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.procedure.input.Arguments;
import io.sheaf.procedure.input.CallReader;
import io.sheaf.procedure.settings.ProcedureFields;
import io.sheaf.procedure.settings.ProcedureSettings;
import io.sheaf.procedure.signature.Argument;
import io.sheaf.procedure.signature.Routine;
import io.sheaf.procedure.signature.Routines;
import io.sheaf.value.AssumedPoint;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads each record as a call of the object type's routine, makes the call, and judges it. */
public final class RoutineCaller implements RecordCaller<Arguments> {
  private final Database database;
  private final List<Routine> overloads;
  private final CallReader reader;
  private final ValueWriter writer;
  private final CursorWriter cursors;
  private final Invoker invoker;
  private final Map<Routine, Verdict> verdicts = new HashMap<>();

  /** Stops the call if the settings do not fit the routine. */
  public RoutineCaller(Settings fields, ProcedureSettings settings, Database database)
      throws SQLException {
    this.database = database;
    overloads = Routines.of(database).require(fields);
    ValueParser parser =
        database.parser(settings.values).ignoringUnknownFields(settings.ignoresUnknownFields);
    reader = new CallReader(overloads, parser, settings.commit::isReceiptField);
    writer = settings.values.writer(database.timeZone());
    cursors = new CursorWriter(database, writer);
    boolean commits = settings.commit.procedureCommits;
    invoker =
        database.dialect() instanceof OracleDialect
            ? new OracleInvoker(database, commits)
            : new SqlInvoker(database, commits);
    for (Routine routine : overloads) {
      verdicts.put(routine, verdict(routine, fields, settings, parser));
    }
  }

  private Verdict verdict(
      Routine routine, Settings fields, ProcedureSettings settings, ValueParser parser)
      throws SQLException {
    Verdict verdict = new Verdict(routine, database, writer);
    Field<?> field = ProcedureFields.SUCCESS_WHEN;
    try {
      if (settings.successWhen != null) {
        verdict.succeedWhen(settings.successWhen, parser);
      }
      field = ProcedureFields.MESSAGE_FROM;
      if (settings.messageFrom != null) {
        verdict.explainWith(settings.messageFrom, invoker);
      }
    } catch (SettingException e) {
      fields.refuse(
          field,
          e.getMessage()
              + (overloads.size() == 1
                  ? ""
                  : " That is the overload "
                      + routine
                      + routine.signature()
                      + "; make one overload the object type."));
      // Stop at once: on PostgreSQL, a refused expression makes every later query fail.
      fields.check();
    }
    return verdict;
  }

  @Override
  public Arguments read(JsonParser json) throws IOException, Rejection {
    return reader.read(json);
  }

  @Override
  public void call(Arguments arguments, JsonGenerator json)
      throws SQLException, IOException, Rejection {
    Verdict verdict = requireNonNull(verdicts.get(arguments.routine()));
    Outputs outputs = new Outputs(json, cursors, writer, verdict.wanted);
    Problem failure;
    try {
      json.writeStartObject();
      invoker.invoke(arguments, outputs);
      json.writeEndObject();
      failure = verdict.failure(outputs);
    } catch (SQLException e) {
      invoker.undo();
      throw e;
    }
    if (failure != null) {
      invoker.undo();
      throw new Rejection(failure);
    }
  }

  @Override
  public @Nullable AssumedPoint assumedPoint() {
    return reader.assumedPoint();
  }

  @Override
  public void survey(byte[] bytes, int offset, int length) {
    reader.survey(bytes, offset, length);
  }

  @Override
  public boolean guardsItself() {
    return invoker.guardsItself();
  }

  @Override
  public ObjectName routine() {
    return overloads.get(0).name();
  }

  @Override
  public boolean takesEmptyDocument() {
    return overloads.stream()
        .anyMatch(routine -> routine.arguments().stream().noneMatch(Argument::isRequired));
  }
}
