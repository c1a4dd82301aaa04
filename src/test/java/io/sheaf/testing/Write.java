package io.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import java.util.List;
import java.util.stream.Stream;

/** A write operation that a behaviour test configures and runs. */
public final class Write {
  private final TestDatabase db;
  private final Step step;

  public Write(TestDatabase db, OperationKind kind, String objectType) {
    this.db = db;
    this.step = db.step(kind, objectType);
  }

  public Write set(String id, Object value) {
    step.set(id, value);
    return this;
  }

  public Write byRows(int batchCount) {
    return set("commitOption", "ROWS").set("batchCount", batchCount);
  }

  public Write inOneTransaction() {
    return set("commitOption", "TRANSACTION");
  }

  public Write query(String oracleSql) {
    return set("query", db.sql(oracleSql));
  }

  public static Input input(String singleQuotedJson) {
    return Input.of(singleQuotedJson.replace('\'', '"'));
  }

  public Written run(String... singleQuotedJson) {
    return run(Stream.of(singleQuotedJson).map(Write::input).toArray(Input[]::new));
  }

  /** Afterwards the tap holds the calls of this run alone. */
  public Written run(Input... inputs) {
    db.tap().reset();
    return new Written(step.runInputs(List.of(inputs)));
  }

  /** Runs one document, which must be rejected with a message that holds these parts. */
  public Write rejects(String singleQuotedJson, String... parts) {
    run(singleQuotedJson).gives(Status.REJECTED).says(0, parts);
    return this;
  }

  /** The settings must stop the call before it opens a document. */
  public void isRefused(String... parts) {
    Input untouchable =
        Input.from(
            () -> {
              throw new AssertionError("A document was opened despite wrong settings.");
            });
    assertThatThrownBy(() -> run(untouchable))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll(parts);
  }
}
