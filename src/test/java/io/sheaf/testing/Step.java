package io.sheaf.testing;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Settings;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Consumer;
import java.util.logging.Logger;

/** Configures an operation and runs it through the engine, as either adapter would. */
public final class Step {
  private final Consumer<Call> operation;
  private final boolean keepsOrder;
  private final String objectType;
  private final Map<String, Object> values = new HashMap<>();
  private final ConcurrentMap<Object, Object> accountCache = new ConcurrentHashMap<>();

  public Step(OperationKind kind, String objectType) {
    this(
        kind.definition()::run,
        kind != OperationKind.GROUP && kind != OperationKind.BATCH,
        objectType);
  }

  /** For an operation that a test makes up. */
  public Step(Consumer<Call> operation, boolean keepsOrder, String objectType) {
    this.operation = operation;
    this.keepsOrder = keepsOrder;
    this.objectType = objectType;
  }

  public Step set(String id, Object value) {
    values.put(id, value);
    return this;
  }

  public Step setAll(Map<String, ?> more) {
    values.putAll(more);
    return this;
  }

  public Settings settings() {
    return new Settings(objectType, values, accountCache);
  }

  public Outcome run(String... documents) {
    return run(Arrays.asList(documents));
  }

  public Outcome run(List<String> documents) {
    return runInputs(documents.stream().map(Input::of).toList());
  }

  public Outcome runInputs(List<Input> inputs) {
    for (int i = 0; i < inputs.size(); i++) {
      inputs.get(i).setNumber(i + 1);
    }
    Outcome outcome = new Outcome(inputs);
    Logger logger = Logger.getAnonymousLogger();
    logger.setUseParentHandlers(false);
    logger.setFilter(line -> outcome.log().add(line.getMessage()));
    Progress progress = new Progress(Duration.ofDays(1), unused -> {});
    operation.accept(
        new Call(settings(), List.<Document>copyOf(inputs).iterator(), outcome, progress, logger));
    outcome.assertComplete(keepsOrder);
    return outcome;
  }
}
