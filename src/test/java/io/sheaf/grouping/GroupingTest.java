package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.format.Endless;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds whatever the format is. */
class GroupingTest {
  @ParameterizedTest
  @ValueSource(strings = {"JSON", "CSV", "XML"})
  void anEmptyDocumentSucceedsWithNoOutput(String format) {
    Outcome outcome = group(format, "k").run("", " \r\n", "\uFEFF");
    assertThat(outcome.statuses()).containsExactly(Status.OK, Status.OK, Status.OK);
    assertThat(outcome.outputs()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"IN_ORDER", "FEWEST", "BALANCED"})
  void aCallWithNoDocumentsHasNoOutput(String packing) {
    assertThat(batch("JSON", "k").set("packing", packing).run().outputs()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"JSON", "CSV", "XML", "RAW"})
  void aFailingStreamRejectsItsDocument(String format) {
    Input failing =
        Input.from(
            () ->
                new InputStream() {
                  @Override
                  public int read() {
                    throw new IllegalStateException("store went away");
                  }
                });
    assertThat(rejection(batch(format, ""), failing)).contains("UNREADABLE", "store went away");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "JSON|{\"k\":\"",
        "CSV|\"",
        "RAW|x",
        "XML|<o>",
        "XML|<o><k>",
        "XML|<o a=\"",
        "XML|<o><!--",
        "XML|<o><![CDATA["
      })
  void anEndlessRecordIsRefused(String format, String start) {
    Step step = batch(format, format.equals("RAW") ? "" : "k");
    assertThat(rejection(step, Endless.after(start, 'x'))).contains("RECORD_TOO_LARGE", "32 MB");
  }

  @Test
  void joinsRawDocumentsByProperty() {
    Outcome outcome =
        group("RAW", "region")
            .set("keySource", "PROPERTY")
            .runInputs(
                List.of(
                    Input.of("one").with("region", "EU"),
                    Input.of("{two\r\n").with("region", "US"),
                    Input.of(""),
                    Input.of("three\n").with("REGION", "EU"),
                    Input.of("four")));

    assertThat(outcome.texts()).containsExactly("one\nthree\n", "{two\r\n");
    assertThat(outcome.result(2).status()).isEqualTo(Status.OK);
    assertThat(outcome.result(4).message()).contains("MISSING_KEY", "property 'region'");
  }

  @Test
  void carriesOverOnlyThePropertiesOnWhichAllMembersAgree() {
    Input first =
        Input.of("[{\"k\":1},{\"k\":2}]")
            .with("source", "erp")
            .with("file", "a")
            .with("early", "x");
    Input second = Input.of("{\"k\":1}").with("source", "erp").with("file", "b").with("late", "y");
    Outcome outcome =
        group("JSON", "k")
            .runInputs(List.of(first, Input.of("[]").with("source", "other"), second));

    assertThat(outcome.outputs())
        .extracting(Payload::properties)
        .containsExactly(
            Map.of("source", "erp", "file", "", "early", "", "late", ""),
            Map.of("source", "erp", "file", "a", "early", "x"));
  }

  @Test
  void inputsThatShareOutputsOwnThemTogether() {
    Outcome outcome =
        group("JSON", "k")
            .run(
                "[{\"k\":1},{\"k\":2},{\"k\":4}]",
                "{\"k\":3}",
                "[{\"k\":1},{}]",
                "{\"k\":2}",
                "{\"k\":1}",
                "{\"k\":3}");

    assertThat(outcome.owners())
        .containsExactly(List.of(0, 3, 4), List.of(0, 3, 4), List.of(0, 3, 4), List.of(1, 5));
  }

  @Test
  void namesEveryWrongSettingBeforeReadingAnything() {
    Input untouched =
        Input.from(
            () -> {
              throw new AssertionError("opened");
            });
    Step step =
        batch("CSV", "k")
            .set("maxRecords", "many")
            .set("charset", "ebcdix")
            .set("delimiter", "comma")
            .set("recordPath", "rows");

    assertThatThrownBy(() -> step.runInputs(List.of(untouched)))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("Maximum Records", "Character Set", "Delimiter", "Record Path");
  }

  @ParameterizedTest
  @CsvSource({
    "JSON, '', wrapper, '', key",
    "JSON, /, wrapper, '', key",
    "RAW, k, wrapper, '', keySource",
    "CSV, 0, wrapper, '', key",
    "CSV, k, hasHeader, false, key",
    "CSV, k, wrapper, rows, wrapper",
    "XML, k, outputFormat, JSON, outputFormat",
    "XML, k, wrapper, a b, wrapper",
    "XML, k, wrapper, n0:Postings, wrapper",
    "JSON, k, wrapper, {\"items\":[]}, wrapper",
    "JSON, k, wrapper, \"items\", wrapper",
    "JSON, k, wrapper, [], wrapper",
    "XML, k, recordPath, o[1], recordPath",
    "XML, @a/b, wrapper, '', key"
  })
  void refusesSettingsThatContradictTheFormat(
      String format, String key, String id, String value, String refused) {
    assertThatThrownBy(() -> group(format, key).set(id, value).run())
        .isInstanceOf(CallException.class)
        .hasMessageContaining("(" + refused + ")");
  }
}
