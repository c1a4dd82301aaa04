package io.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.operation.Status;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Assertions on a write's results, which are counted from 0. */
public record Written(Outcome outcome) {
  public Written gives(Status... statuses) {
    assertThat(outcome.statuses()).as(this::messages).containsExactly(statuses);
    return this;
  }

  public Written commitsAll() {
    assertThat(Set.copyOf(outcome.statuses())).as(this::messages).containsOnly(Status.COMMITTED);
    return this;
  }

  public Written commitsSomeAndLeavesTheRest() {
    assertThat(Set.copyOf(outcome.statuses()))
        .as(this::messages)
        .containsOnly(Status.COMMITTED, Status.UNCHANGED);
    return this;
  }

  public Written says(int index, String... parts) {
    assertThat(outcome.result(index).message()).contains(parts);
    return this;
  }

  /** The payload has at least these fields, with these values. */
  public Written has(int index, String singleQuotedJson) {
    JsonNode expected = new Payload(singleQuotedJson.replace('\'', '"'), Map.of(), Map.of()).json();
    assertThat(payload(index).properties()).containsAll(expected.properties());
    return this;
  }

  public Written lacks(int index, String... fields) {
    assertThat(payload(index).fieldNames()).toIterable().doesNotContain(fields);
    return this;
  }

  public JsonNode payload(int index) {
    return outcome.result(index).json();
  }

  private String messages() {
    return outcome.results().stream()
        .map(Outcome.Result::message)
        .distinct()
        .limit(10)
        .collect(Collectors.joining("\n", "\n", "\n"));
  }
}
