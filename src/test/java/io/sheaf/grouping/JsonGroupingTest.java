package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonGroupingTest {
  @Test
  void givesOneArrayForEachKeyInOrderOfFirstAppearance() {
    Outcome outcome =
        group("JSON", "k")
            .run(
                "{\"k\":\"B\"}",
                "[{\"k\":1001}, {\"k\":\"B\",\"n\":2}]",
                "{\"k\":\"1001\"}\n{\"k\":\"b\"}\n");

    assertThat(outcome.texts())
        .containsExactly(
            "[{\"k\":\"B\"},{\"k\":\"B\",\"n\":2}]",
            "[{\"k\":1001},{\"k\":\"1001\"}]",
            "[{\"k\":\"b\"}]");
    assertThat(outcome.statuses()).containsOnly(Status.OK);
    assertThat(outcome.outputs().get(1).tracked())
        .isEqualTo(
            Map.of(
                "groupKey",
                "1001",
                "groupCount",
                "1",
                "recordCount",
                "2",
                "batchNumber",
                "2",
                "batchTotal",
                "3",
                "oversize",
                "false"));
  }

  @Test
  void keepsThePartsOfACompositeKeyApart() {
    Outcome outcome =
        group("JSON", "a, b")
            .run(
                "{\"a\":\"1\",\"b\":\"23\"}",
                "{\"a\":\"12\",\"b\":\"3\"}",
                "{\"a\":\"x|y\",\"b\":\"z\"}",
                "{\"a\":\"x\",\"b\":\"y|z\"}");
    assertThat(tracked(outcome, "groupKey")).containsExactly("1|23", "12|3", "x\\|y|z", "x|y\\|z");
  }

  @Test
  void leavesNumbersAsTyped() {
    String record = "{\"k\":\"A\",\"n\":1.50,\"big\":9007199254740995}";
    assertThat(group("JSON", "k").run(record).texts()).containsExactly("[" + record + "]");
  }

  @Test
  void unwrapsAndWrapsRecords() {
    String full = "{\"rows\":[{\"k\":\"A\"}]}";
    Outcome outcome =
        group("JSON", "k")
            .set("recordPath", "rows")
            .set("wrapper", "rows")
            .run(full, "{\"rows\":[]}", full);

    assertThat(outcome.texts()).containsExactly("{\"rows\":[{\"k\":\"A\"},{\"k\":\"A\"}]}");
    assertThat(outcome.statuses()).containsExactly(Status.OK, Status.OK, Status.OK);
  }

  @Test
  void theWrapperIsTheRecordPathUnlessGiven() {
    String document = "{\"page\":1,\"data\":{\"items\":[{\"k\":1}]}}";
    Step step = group("JSON", "k").set("recordPath", "data/items");

    assertThat(step.run(document).texts()).containsExactly("{\"data\":{\"items\":[{\"k\":1}]}}");
    assertThat(step.set("wrapper", "n:a\\b").run(document).texts())
        .containsExactly("{\"n:a\\\\b\":[{\"k\":1}]}");
    assertThat(step.set("wrapper", "/").run(document).texts()).containsExactly("[{\"k\":1}]");
  }

  @Test
  void jsonLinesPutsEachRecordOnOneLine() {
    Outcome outcome =
        group("JSON", "k")
            .set("outputFormat", "JSON_LINES")
            .run("{\r\n  \"k\": \"a  \\n b\"\r\n}", "{\"k\":\"a  \\n b\"}");
    assertThat(outcome.texts()).containsExactly("{\"k\": \"a  \\n b\"}\n{\"k\":\"a  \\n b\"}\n");
  }

  @Test
  void aDocumentThatBreaksHalfwayLeavesNoTrace() {
    Outcome outcome =
        group("JSON", "k")
            .runInputs(
                List.of(
                    Input.of("{\"k\":\"A\"}"),
                    Input.of("[{\"k\":\"C\"},{\"k\":\"A\"},\n{\"k\":").with("file", "cut.json"),
                    Input.of("[{\"k\":\"B\"},{\"k\":\"C\"}]")));

    assertThat(outcome.texts())
        .containsExactly("[{\"k\":\"A\"}]", "[{\"k\":\"B\"}]", "[{\"k\":\"C\"}]");
    assertThat(tracked(outcome, "recordCount")).containsOnly("1");
    Outcome.Result rejected = outcome.result(1);
    assertThat(rejected.message())
        .startsWith("REJECTED: MALFORMED_JSON: document 2:")
        .contains("line 2");
    assertThat(rejected.json().get("status").asText()).isEqualTo("REJECTED");
    assertThat(rejected.payload().properties()).containsEntry("file", "cut.json");
  }

  @Test
  void aMissingKeyRejectsTheDocumentOrIsCollected() {
    String document = "[{\"k\":1},{},{\"k\":null},{\"k\":\"\"}]";
    assertThat(rejection(group("JSON", "k"), document))
        .contains("MISSING_KEY /1", "line 1, column 10", "'k'", "onMissingKey");

    Outcome collected = group("JSON", "k").set("onMissingKey", "COLLECT").run(document);
    assertThat(collected.texts()).containsExactly("[{\"k\":1}]", "[{},{\"k\":null},{\"k\":\"\"}]");
    assertThat(tracked(collected, "groupKey")).containsExactly("1", "");
  }

  @Test
  void anAmbiguousKeyIsNeverCollected() {
    assertThat(rejection(group("JSON", "k").set("onMissingKey", "COLLECT"), "{\"k\":[1]}"))
        .contains("AMBIGUOUS_KEY", "is an array");
  }
}
