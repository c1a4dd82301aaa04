package io.sheaf.commit.faults;

import static io.sheaf.commit.settings.CommitFields.CommitOption.PROFILE;
import static io.sheaf.commit.settings.CommitFields.CommitOption.RECORD;
import static io.sheaf.commit.settings.CommitFields.CommitOption.ROWS;
import static io.sheaf.commit.settings.CommitFields.CommitOption.TRANSACTION;
import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.SKIPPED;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** A document too large to plan in memory, between two small ones. */
class LargeDocumentTest {
  /** With this much space in each, about eight records fill a window. */
  private static final String PADDING = " ".repeat(1 << 20);

  private static final int RECORDS = 12;
  private static final int LATE = 10;

  private final List<Integer> numbers =
      new ArrayList<>(IntStream.rangeClosed(1, RECORDS).boxed().toList());
  private Orders orders;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
  }

  private String largeDocument() {
    return Orders.json(List.of(numbers)).get(0).replace("\"L\"", PADDING + "\"L\"");
  }

  private Outcome run(CommitOption option, String large) {
    Outcome outcome =
        orders
            .insert(option)
            .set("includeInput", true)
            .run(Orders.order(100), large, Orders.order(200));
    orders.assertTrue(outcome, List.of(List.of(100), numbers, List.of(200)));
    return outcome;
  }

  @OnEachDatabase
  void isWrittenInSeveralWindowsAndStoredWhole(TestDatabase database) {
    for (CommitOption option : CommitOption.values()) {
      orders.clear();

      assertThat(run(option, largeDocument()).statuses()).containsOnly(COMMITTED);
      assertThat(database.tap().count(option == RECORD ? "commit" : "setSavepoint"))
          .as("windows on held work, or committed one by one")
          .isGreaterThan(option == RECORD ? 1 : 0);
    }
  }

  @OnEachDatabase
  void aLateConstraintFaultFollowsTheCommitOption() {
    numbers.set(LATE, -1);

    assertLateFault(largeDocument(), "/10/L/1");
  }

  @OnEachDatabase
  void aLateUnknownFieldFollowsTheCommitOption() {
    assertLateFault(largeDocument().replace("\"QTY\":11", "\"QTX\":11"), "/10/L/1");
  }

  private void assertLateFault(String large, String path) {
    Map<CommitOption, List<Status>> statuses =
        Map.of(
            PROFILE,
            List.of(COMMITTED, REJECTED, COMMITTED),
            RECORD,
            List.of(COMMITTED, PARTIAL, COMMITTED),
            ROWS,
            List.of(COMMITTED, PARTIAL, SKIPPED),
            TRANSACTION,
            List.of(ROLLED_BACK, REJECTED, ROLLED_BACK));
    for (CommitOption option : CommitOption.values()) {
      orders.clear();

      Outcome outcome = run(option, large);

      assertThat(outcome.statuses()).isEqualTo(statuses.get(option));
      JsonNode result = outcome.result(1).json();
      assertThat(result.get("path").asText()).isEqualTo(path);
      assertThat(result.get("input").findValues("NO"))
          .map(JsonNode::asInt)
          .isEqualTo(
              numbers.subList(
                  option == ROWS || option == RECORD ? LATE : 0,
                  option == RECORD ? LATE + 1 : RECORDS));
    }
  }

  @OnEachDatabase
  void aLateSyntaxErrorStoresNothingOfIt() {
    String broken = largeDocument().replace("\"QTY\":12", "\"QTY\" 12");
    for (CommitOption option : CommitOption.values()) {
      orders.clear();

      Outcome outcome = run(option, broken);

      assertThat(outcome.result(1).status()).isEqualTo(REJECTED);
      assertThat(outcome.result(1).json().get("inputText").asText().equals(broken))
          .as("the whole text comes back")
          .isTrue();
    }
  }

  @OnEachDatabase
  void aConnectionLostInALateWindowFailsAllThatWasHeld(TestDatabase database) {
    for (CommitOption option : List.of(PROFILE, ROWS, TRANSACTION)) {
      orders.clear();
      database.tap().after("setSavepoint").kill();

      Outcome outcome = run(option, largeDocument());

      assertThat(outcome.statuses())
          .containsExactly(option == PROFILE ? COMMITTED : FAILED, FAILED, FAILED);
      assertThat(outcome.result(1).json().get("input")).hasSize(RECORDS);
    }
  }

  @OnEachDatabase
  void anUnansweredCommitLeavesTheWholeDocumentUnknown(TestDatabase database) {
    database.tap().after("commit").number(2).kill();

    Outcome outcome = run(PROFILE, largeDocument());

    assertThat(outcome.statuses()).containsExactly(COMMITTED, UNKNOWN, FAILED);
    assertThat(outcome.result(1).json().has("input")).as("records called safe to resend").isFalse();
  }
}
