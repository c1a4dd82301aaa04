package io.sheaf.commit.faults;

import static io.sheaf.commit.settings.CommitFields.CommitOption.PROFILE;
import static io.sheaf.commit.settings.CommitFields.CommitOption.ROWS;
import static io.sheaf.commit.settings.CommitFields.CommitOption.TRANSACTION;
import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Fault;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** What is tried again, and what never is. */
@ExtendWith(ShortPauses.class)
class RetriesTest {
  private static final List<List<Integer>> FOUR = Orders.each(1, 2, 3, 4);

  private Orders orders;
  private Tap tap;
  private Product product;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
    tap = database.tap();
    product = database.product();
  }

  private Step twoAtATime(CommitOption option) {
    return orders.insert(option, 2);
  }

  @OnEachDatabase
  void aDeadlockIsRetriedOnTopOfWorkThatIsHeld() {
    for (CommitOption option : CommitOption.values()) {
      orders.clear();
      Fault deadlock =
          tap.after(Orders::insertsLines)
              .number(option == ROWS ? 2 : 3)
              .fail(product.error(ErrorClass.TRANSIENT));

      assertThat(orders.run(twoAtATime(option), FOUR).statuses()).containsOnly(COMMITTED);
      assertThat(deadlock.hasActed()).isTrue();
    }
  }

  @OnEachDatabase
  void aDeadlockThatLastsFailsTheRestAndBlamesNoDocument() {
    tap.before(Orders::insertsLines).number(3).times(99).fail(product.error(ErrorClass.TRANSIENT));

    Outcome outcome = orders.run(twoAtATime(PROFILE), Orders.each(1, 2, 3, 4, 5));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, COMMITTED, FAILED, FAILED, FAILED);
    assertThat(tap.work())
        .filteredOn("INSERT L"::equals)
        .as("the first run's two, the second run's first, and its first document four times")
        .hasSize(2 + 1 + 4);
  }

  @OnEachDatabase
  void aConnectionLostBeforeItsCommitIsReplacedAndTheRunRepeatedWhole() {
    for (CommitOption option : CommitOption.values()) {
      orders.clear();
      tap.after(Orders::insertsLines).kill();

      assertThat(orders.run(orders.insert(option), FOUR).statuses()).containsOnly(COMMITTED);
      assertThat(tap.work())
          .containsExactly("INSERT H", "INSERT L", "INSERT H", "INSERT L", "commit");
    }
  }

  @OnEachDatabase
  void aConnectionLostWithEarlierWorkOnItFailsTheWholeTransaction() {
    tap.before(Orders::insertsLines).number(3).kill();

    assertThat(orders.run(twoAtATime(TRANSACTION), FOUR).statuses()).containsOnly(FAILED);
    assertThat(tap.count("connect")).isOne();
  }

  @OnEachDatabase
  void aMissingPrivilegeOrATimeoutStartsNoSearchAndNoRetry() {
    for (ErrorClass errorClass : List.of(ErrorClass.SETUP, ErrorClass.TIMEOUT)) {
      for (CommitOption option : CommitOption.values()) {
        orders.clear();
        tap.before(Orders::insertsLines).fail(product.error(errorClass));

        assertThat(orders.run(orders.insert(option), FOUR).statuses()).containsOnly(FAILED);
        assertThat(tap.work()).containsExactly("INSERT H", "INSERT L");
      }
    }
  }

  @OnEachDatabase
  void anUnclassifiedErrorOnADeadConnectionBlamesNoDocument() {
    tap.before(Orders::insertsLines).kill().fail(product.error(ErrorClass.UNCLASSIFIED));

    Outcome outcome = orders.run(orders.insert(PROFILE), Orders.each(1));

    assertThat(outcome.statuses()).containsExactly(COMMITTED);
    assertThat(tap.work())
        .containsExactly("INSERT H", "INSERT L", "INSERT H", "INSERT L", "commit");
  }

  @OnEachDatabase
  void aCommitWithoutAnAnswerIsNeverReplayed() {
    for (boolean tookEffect : List.of(true, false)) {
      orders.clear();
      (tookEffect ? tap.after("commit") : tap.before("commit")).number(2).kill();

      Outcome outcome = orders.run(twoAtATime(PROFILE), Orders.each(1, 2, 3, 4, 5));

      assertThat(outcome.statuses())
          .containsExactly(COMMITTED, COMMITTED, UNKNOWN, UNKNOWN, FAILED);
      assertThat(orders.stored()).hasSize(tookEffect ? 4 : 2);
      assertThat(tap.count("connect")).isOne();
    }
  }

  @OnEachDatabase
  void underRowsAnUnknownCommitGivesItsRangesAndRecords() {
    tap.after("commit").number(2).kill();

    JsonNode result =
        orders
            .run(twoAtATime(ROWS).set("includeInput", true), List.of(List.of(1, 2, 3, 4, 5)))
            .result(0)
            .json();

    assertThat(result.get("status").asText()).isEqualTo("UNKNOWN");
    assertThat(result.get("unknown")).hasToString("[[2,3]]");
    assertThat(result.get("notStored")).hasToString("[[4,4]]");
    assertThat(result.get("unknownInput").findValuesAsText("NO")).containsExactly("3", "4");
    assertThat(result.get("input")).hasToString("[" + Orders.order(5) + "]");
  }

  @OnEachDatabase
  void aDocumentWithACommittedRecordIsNeverFailed() {
    tap.before(Orders::insertsLines).number(2).fail(product.error(ErrorClass.SETUP));

    Outcome outcome = orders.run(twoAtATime(ROWS), List.of(List.of(1, 2, 3), List.of(4)));

    assertThat(outcome.statuses()).containsExactly(PARTIAL, FAILED);
  }

  @OnEachDatabase
  void aBadLoginOnReconnectingIsTriedOnce() {
    assertReconnectingEndsWith(
        product.speaksOracle()
            ? OraErrors.of(1017, "invalid credential or not authorized; logon denied")
            : new SQLException("wrong password", "28000"));
  }

  @OnEachDatabase
  void aLoginThatALogonTriggerRefusesBlamesNoDocument() {
    assertReconnectingEndsWith(
        product.speaksOracle()
            ? OraErrors.of(604, "error at recursive SQL level 1\nORA-20001: closed for the night")
            : new SQLException("closed for the night", "22000"));
  }

  private void assertReconnectingEndsWith(SQLException refusal) {
    tap.before(Orders::insertsLines).number(3).kill();
    tap.before("connect").number(2).times(99).fail(refusal);

    Outcome outcome = orders.run(twoAtATime(PROFILE), FOUR);

    assertThat(outcome.statuses()).containsExactly(COMMITTED, COMMITTED, FAILED, FAILED);
    assertThat(tap.count("connect")).isEqualTo(2);
  }

  @OnEachDatabase
  void anUpsertThatLosesTheRaceForANewKeyUpdatesTheWinnersRow(TestDatabase database) {
    database.execute("CREATE TABLE T (ID NUMBER(3) PRIMARY KEY, V NUMBER(3), BODY CLOB)");
    for (String record : List.of("{\"ID\":1,\"V\":7}", "{\"ID\":1,\"V\":7,\"BODY\":null}")) {
      database.execute("DELETE FROM T");
      tap.reset();
      tap.before(call -> call.summary().matches("(MERGE|INSERT) T"))
          .run(
              () -> {
                database.execute("INSERT INTO T (ID, V) VALUES (1, 0)");
                throw product.error(ErrorClass.DUPLICATE);
              });

      assertThat(database.step(OperationKind.UPSERT, "T").run(record).statuses())
          .containsExactly(COMMITTED);
      assertThat(database.table("T")).containsExactly("1|7|NULL");
    }
  }
}
