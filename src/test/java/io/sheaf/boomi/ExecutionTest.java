package io.sheaf.boomi;

import static com.boomi.connector.api.OperationStatus.APPLICATION_ERROR;
import static com.boomi.connector.api.OperationStatus.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.boomi.connector.api.ConnectorException;
import io.sheaf.boomi.BoomiRuntime.Reply;
import io.sheaf.boomi.BoomiRuntime.Result;
import io.sheaf.boomi.BoomiRuntime.Sent;
import io.sheaf.testing.Payload;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExecutionTest extends ShopTest {
  private static final String[] SECOND_IS_BAD = {
    "{'ID':1}", "{'ID':2,'LINES':[{'N':1,'QTY':1},{'N':2,'QTY':-1}]}", "{'ID':3}"
  };

  @Test
  void everyDeclaredOperationRuns() throws SQLException {
    EveryOperation.run(account, shop);
  }

  @Test
  void eachDocumentOfAWriteGetsItsStatusMessageAndPayload() throws SQLException {
    Reply reply = account.operation("INSERT", "ORDERS").run(SECOND_IS_BAD);

    assertThat(reply.results())
        .map(Result::status)
        .containsExactly(SUCCESS, APPLICATION_ERROR, SUCCESS);
    assertThat(reply.codes()).containsExactly("COMMITTED", "REJECTED", "COMMITTED");
    assertThat(reply.results().get(1).message())
        .startsWith("REJECTED: ")
        .contains("LINES /LINES/1");
    assertThat(reply.outputs())
        .map(output -> output.json().get("status").asText())
        .isEqualTo(reply.codes());
    assertThat(shop.column("SELECT ID FROM ORDERS ORDER BY ID")).containsExactly("1", "3");
  }

  @Test
  void booleanIntegerAndHiddenFieldsAreRead() {
    account.connection().putAll(Map.of("enablePooling", false, "maximumConnections", ""));

    Reply reply =
        account
            .operation(
                "INSERT",
                "ORDERS",
                "commitOption",
                "ROWS",
                "batchCount",
                100L,
                "includeInput",
                true)
            .run(SECOND_IS_BAD);

    assertThat(reply.codes()).containsExactly("COMMITTED", "REJECTED", "SKIPPED");
    assertThat(reply.outputs().get(2).json().has("input")).isTrue();
  }

  @Test
  void aResultKeepsItsInputsProperties() {
    Reply reply =
        account
            .operation("INSERT", "ORDERS")
            .send(
                List.of(
                    new Sent("{\"ID\":1}", Map.of("file", "a")),
                    new Sent("{", Map.of("file", "b"))));

    assertThat(reply.outputs())
        .map(Payload::properties)
        .containsExactly(Map.of("file", "a"), Map.of("file", "b"));
  }

  @Test
  void groupsByAPropertyWithoutAConnectionAndTracksEachOutput() {
    account.connection().clear();

    Reply reply =
        account
            .operation("GROUP", null, "keySource", "PROPERTY", "key", "site")
            .send(
                List.of(
                    new Sent("{\"n\":1}", Map.of("site", "A", "file", "1")),
                    new Sent("{\"n\":2}", Map.of("site", "B", "file", "2")),
                    new Sent("{\"n\":3}", Map.of("site", "A", "file", "3"))));

    assertThat(reply.texts()).containsExactly("[{\"n\":1},{\"n\":3}]", "[{\"n\":2}]");
    assertThat(reply.outputs().get(0).properties()).isEqualTo(Map.of("site", "A", "file", ""));
    assertThat(reply.outputs().get(0).tracked())
        .containsEntry("groupKey", "A")
        .containsEntry("recordCount", "2");
    assertThat(Descriptor.committed().values("//trackedProperty/@id"))
        .containsAll(reply.outputs().get(0).tracked().keySet());
  }

  @Test
  void documentsThatSpanOutputsOrAddNothingAllSucceed() {
    Reply reply =
        account.operation("GROUP", "documents", "key", "k").run("[{'k':1},{'k':2}]", "", "{'k':2}");

    assertThat(reply.texts()).containsExactly("[{\"k\":1}]", "[{\"k\":2},{\"k\":2}]");
    // ConnectorTester shows one result for a list of inputs.
    assertThat(reply.codes())
        .containsOnly("OK")
        .hasSize(account.runtime() instanceof StrictRuntime ? 3 : 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ABD A BC", "A BC D", "AC B D", "AB CD DE F"})
  void outputsComeInTheOrderOfTheirFirstKeys(String keysOfDocuments) {
    Reply reply = account.operation("GROUP", null, "key", "k").run(withKeys(keysOfDocuments));

    assertThat(reply.outputs())
        .map(output -> output.json().at("/0/k").asText())
        .isEqualTo(Stream.of(keysOfDocuments.replace(" ", "").split("")).distinct().toList());
    assertThat(reply.codes()).isNotEmpty().containsOnly("OK");
  }

  @Test
  void inputsThatShareOutputsAreOneListUntilTheirLastOutput() {
    StrictRuntime runtime = new StrictRuntime();

    new BoomiStep(runtime, new SheafConnector(), Map.of())
        .operation("GROUP", null, "key", "k")
        .run(withKeys("AB CD B BA"));

    assertThat(runtime.owners())
        .containsExactly(List.of(0, 2, 3), List.of(0, 2, 3), List.of(1), List.of(1));
  }

  @Test
  void anOutputHasNoPropertyOfAnotherInputOfItsList() {
    Reply reply =
        account
            .operation("GROUP", null, "key", "k")
            .send(
                List.of(
                    new Sent("[{\"k\":1},{\"k\":2}]", Map.of("file", "a")),
                    new Sent("{\"k\":1}", Map.of("file", "a", "site", "B"))));

    assertThat(reply.outputs().get(1).properties()).isEqualTo(Map.of("file", "a", "site", ""));
  }

  /** A document for each word, with a record for each letter. */
  private static String[] withKeys(String words) {
    return Stream.of(words.split(" "))
        .map(word -> word.replaceAll(".", "{'k':'$0'}"))
        .toArray(String[]::new);
  }

  @Test
  void wrongSettingsStopTheExecutionWithOneExceptionThatNamesThemAll() throws SQLException {
    account.connection().put("timeZone", "Mars");
    BoomiStep step =
        account.operation("INSERT", "ORDERS", "commitOption", "SOME", "batchCount", 0L);

    assertThatThrownBy(
            () -> new StrictRuntime().execute(step, List.of(new Sent("{\"ID\":1}", Map.of()))))
        .isInstanceOf(ConnectorException.class)
        .hasMessageContainingAll("Time Zone", "Commit Option", "Batch Count");
    assertThat(shop.column("SELECT ID FROM ORDERS")).isEmpty();
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "MERGE")
  void anUnknownActionIsNeverGuessed(String action) {
    assertThatThrownBy(
            () -> new StrictRuntime().execute(account.operation(action, "ORDERS"), List.of()))
        .isInstanceOf(ConnectorException.class)
        .hasMessageContaining("[INSERT, UPDATE, UPSERT, DELETE, GROUP, BATCH, LOOKUP, GET");
  }

  @Test
  void onlyADryRunLogsTheReportOfACheck() throws SQLException {
    StrictRuntime runtime = new StrictRuntime();
    BoomiStep logged = new BoomiStep(runtime, new SheafConnector(), shop.fields());

    Reply dry = logged.operation("INSERT", "ORDERS", "dryRun", true).run("{'ID':1,'NOTE':'hush'}");
    logged.operation("INSERT", "ORDERS").run("{'ID':2}");

    assertThat(dry.codes()).containsExactly("VALID");
    assertThat(runtime.log().get(0))
        .containsSubsequence("ORDERS: check\n", "INSERT INTO", "GRANT INSERT", "READY")
        .doesNotContain("hush");
    assertThat(runtime.log()).filteredOn(entry -> entry.contains("GRANT")).hasSize(1);
    assertThat(shop.column("SELECT ID FROM ORDERS")).containsExactly("2");
  }

  @Test
  void theLogEndsWithOneSummaryAndHoldsNoContent() {
    StrictRuntime runtime = new StrictRuntime();

    new BoomiStep(runtime, new SheafConnector(), shop.fields())
        .operation("INSERT", "ORDERS")
        .run("{'ID':1}", "{'ID':2,'NOTE':'confidential'}");

    assertThat(runtime.log()).noneMatch(line -> line.contains("confidential"));
    assertThat(runtime.log())
        .last()
        .asString()
        .matches(
            "Sheaf INSERT ORDERS: 2 documents \\(1 COMMITTED, 1 REJECTED\\), 1 row, 1 commit,"
                + " [0-9.]+ s, waiting for the database [0-9.]+ s");
  }
}
