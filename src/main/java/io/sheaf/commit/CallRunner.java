package io.sheaf.commit;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.document.PlannedRecord;
import io.sheaf.commit.document.RecordPlanner;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.format.json.Json;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Rejection;
import io.sheaf.value.AssumedPoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans and runs records as calls of a procedure.
 *
 * @param <T> a record's arguments
 */
public final class CallRunner<T> implements RecordPlanner, RecordRunner {
  private static final byte[] NO_OUTPUTS = {'{', '}'};

  private final RecordCaller<T> caller;
  private final Progress progress;

  public CallRunner(RecordCaller<T> caller, Progress progress) {
    this.caller = caller;
    this.progress = progress;
  }

  @Override
  public void plan(PlannedRecord record, JsonParser json) throws IOException, Rejection {
    record.plan = caller.read(json);
    record.rows = 1;
  }

  @Override
  public boolean takesEmptyDocument() {
    return caller.takesEmptyDocument();
  }

  @Override
  public @Nullable AssumedPoint assumedPoint() {
    return caller.assumedPoint();
  }

  @Override
  public void survey(byte[] bytes, int offset, int length) {
    caller.survey(bytes, offset, length);
  }

  @Override
  public Guard guard() {
    return caller.guardsItself() ? Guard.RUNNER : Guard.TRANSACTION;
  }

  @Override
  public void run(List<PlannedRecord> records, Packing packing) throws RunFailure {
    try {
      for (PlannedRecord record : records) {
        if (record.plan != null) {
          progress.tick();
          call(record, record.plan);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("unchecked") // The arguments are those that plan put there.
  private void call(PlannedRecord record, Object arguments) throws IOException, RunFailure {
    DocumentOutcome outcome = record.outcome;
    boolean isWhole = false;
    try (JsonGenerator outputs = Json.FACTORY.createGenerator(outcome.beginEntry())) {
      caller.call((T) arguments, outputs);
      record.rowsAffected = 1;
      isWhole = true;
    } catch (Rejection e) {
      isWhole = true;
      throw new RunFailure(record, e.problem());
    } catch (SQLException e) {
      throw new RunFailure(record, e);
    } finally {
      if (!isWhole) {
        outcome.beginEntry().write(NO_OUTPUTS);
      }
      outcome.endEntry(record.index, false);
    }
  }

  @Override
  public void report(PlannedRecord record) {
    if (record.leftAlone) {
      // An earlier attempt, which was rolled back, may have left outputs.
      record.outcome.beginEntry();
      record.outcome.endEntry(record.index, true);
    }
  }

  @Override
  public boolean hasDeferredConstraint() {
    return false;
  }
}
