package io.sheaf.listen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.operation.Output;
import io.sheaf.testing.Step;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.logging.Logger;

/** Records what a listener hands over, and lets a test decide each execution. */
final class FakeProcess implements Receiver {
  private static final ObjectMapper JSON = new ObjectMapper();

  interface Body {
    boolean succeeds(List<Integer> ids, List<JsonNode> rows) throws InterruptedException;
  }

  /** The ids of each execution. */
  final Queue<List<Integer>> executions = new ConcurrentLinkedQueue<>();

  /** Those of all executions that succeeded. */
  final Queue<Integer> succeeded = new ConcurrentLinkedQueue<>();

  final Queue<String> documents = new ConcurrentLinkedQueue<>();
  final BlockingQueue<String> reports = new LinkedBlockingQueue<>();
  final Queue<String> log = new ConcurrentLinkedQueue<>();
  volatile Body body = (ids, rows) -> true;

  Logger logger() {
    Logger logger = Logger.getAnonymousLogger();
    logger.setFilter(line -> !log.add(line.getMessage()));
    return logger;
  }

  Listening listening(Step step) {
    Listening listening = new Listening(step.settings(), this, logger());
    // However busy the machine is, a start hears the database and a stop waits for the process.
    listening.startMillis = 60_000;
    listening.graceMillis = 60_000;
    return listening;
  }

  void failFor(int id) {
    body = (ids, rows) -> !ids.contains(id);
  }

  @Override
  public boolean execute(Iterator<Output> outputs) throws InterruptedException {
    List<JsonNode> rows = new ArrayList<>();
    outputs.forEachRemaining(output -> read(output, rows));
    List<Integer> ids = rows.stream().map(row -> row.path("ID").asInt()).toList();
    executions.add(ids);
    boolean success = body.succeeds(ids, rows);
    if (success) {
      succeeded.addAll(ids);
    }
    return success;
  }

  private void read(Output output, List<JsonNode> rows) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      output.writeTo(bytes);
      documents.add(bytes.toString(StandardCharsets.UTF_8));
      JsonNode document = JSON.readTree(bytes.toByteArray());
      (document.isArray() ? document : List.of(document)).forEach(rows::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void report(String fault) {
    reports.add(fault);
  }
}
