package io.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a call reported. It fails the test where a call breaks the rules of {@link Results}. */
public final class Outcome implements Results {
  /** One input's result. The payload is null unless the input had an output all to itself. */
  public record Result(Status status, String message, Payload payload) {
    public JsonNode json() {
      return payload.json();
    }
  }

  private final List<Input> inputs;
  private final Thread caller = Thread.currentThread();
  private final Map<Document, Result> results = new LinkedHashMap<>();
  private final List<Payload> outputs = new ArrayList<>();
  private final List<List<Document>> owners = new ArrayList<>();

  private final List<String> log = new ArrayList<>();

  Outcome(List<Input> inputs) {
    this.inputs = inputs;
  }

  /** The messages of the process log. */
  public List<String> log() {
    return log;
  }

  /** The results in input order. */
  public List<Result> results() {
    return inputs.stream().map(results::get).toList();
  }

  /** The result of the input at an index, from 0. */
  public Result result(int index) {
    return results.get(inputs.get(index));
  }

  public List<Status> statuses() {
    return results().stream().map(Result::status).toList();
  }

  /** The successful outputs, in the order that they were given. */
  public List<Payload> outputs() {
    return outputs;
  }

  /** For each of {@link #outputs}, the inputs that it belongs to, from 0. */
  public List<List<Integer>> owners() {
    return owners.stream().map(members -> members.stream().map(inputs::indexOf).toList()).toList();
  }

  public List<String> texts() {
    return outputs.stream().map(Payload::text).toList();
  }

  void assertComplete(boolean inInputOrder) {
    assertThat(inputs).as("inputs without a result").allMatch(results::containsKey);
    assertThat(inputs).as("inputs left open").noneMatch(Input::isLeftOpen);
    if (inInputOrder) {
      assertThat(new ArrayList<>(results.keySet())).as("order of results").isEqualTo(inputs);
    }
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    Payload payload = Payload.of(output);
    if (status.severity() == Status.Severity.SUCCESS) {
      outputs.add(payload);
      owners.add(List.of(input));
    }
    finish(input, new Result(status, message, payload));
  }

  @Override
  public void addEmpty(Document input) {
    finish(input, new Result(Status.OK, "", null));
  }

  @Override
  public void addAll(List<Document> members, Iterator<Output> all) {
    assertThat(members).as("inputs of an output").isNotEmpty();
    do {
      outputs.add(Payload.of(all.next()));
      owners.add(List.copyOf(members));
    } while (all.hasNext());
    members.forEach(this::addEmpty);
  }

  private void finish(Document input, Result result) {
    assertThat(Thread.currentThread()).isSameAs(caller);
    assertThat(results.put(input, result)).as("an earlier result of %s", input.name()).isNull();
  }
}
