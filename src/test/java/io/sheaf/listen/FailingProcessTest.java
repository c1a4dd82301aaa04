package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** A process that fails for one row, or for all. Most of it holds with and without On Claim. */
@Timeout(120)
class FailingProcessTest {
  private static final List<String> MODES = List.of("", Orders.CLAIM);

  private FakeProcess process = new FakeProcess();
  private Orders orders;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
  }

  private void startWith(int rows) {
    process = new FakeProcess();
    orders.database.execute("DELETE FROM ORDERS");
    orders.add(1, rows);
  }

  @OnEachDatabase
  void theRowsOfAFailedExecutionGoAloneAndTheFailingOneHoldsUpNoOther() {
    for (String onClaim : MODES) {
      startWith(5);
      process.failFor(1);

      boolean settled =
          process
              .listening(orders.step("maxRows", 3, "onClaim", onClaim, "pollInterval", 600_000))
              .drain();

      assertThat(settled).isFalse();
      assertThat(process.executions)
          .containsExactly(List.of(1, 2, 3), List.of(1), List.of(2), List.of(3), List.of(4, 5));
      assertThat(orders.statuses())
          .containsExactly(onClaim.isEmpty() ? "NEW" : "BUSY", "SENT", "SENT", "SENT", "SENT");
    }
  }

  @OnEachDatabase
  void onFailureMarksOnlyTheRowThatFailedAlone() {
    for (String onClaim : MODES) {
      startWith(3);
      process.failFor(2);

      boolean settled =
          process
              .listening(orders.step("onFailure", "STATUS = 'FAILED'", "onClaim", onClaim))
              .drain();

      assertThat(settled).isTrue();
      assertThat(orders.statuses()).containsExactly("SENT", "FAILED", "SENT");
    }
  }

  @OnEachDatabase
  void aFailingRowIsTriedAfterGrowingPausesUntilItSucceeds() throws Exception {
    for (String onClaim : MODES) {
      startWith(1);
      process.failFor(1);
      List<Integer> triesByPoll = new ArrayList<>();
      try (Turns listener = new Turns(orders.step("onClaim", onClaim), process)) {
        for (int poll = 0; poll < 15; poll++) {
          assertThat(listener.untilPause()).isEqualTo(5000);
          triesByPoll.add(process.executions.size());
          assertThat(orders.unlocked()).containsExactly("1");
        }
        process.failFor(0);
        listener.untilPause();
      }

      assertThat(triesByPoll).containsExactly(1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4);
      assertThat(orders.statuses()).containsExactly("SENT");
    }
  }

  @OnEachDatabase
  void onFailureMayCountTheTries() throws Exception {
    startWith(1);
    process.failFor(1);
    List<Integer> triesByPoll = new ArrayList<>();

    try (Turns listener =
        new Turns(
            orders.step(
                "where", "STATUS = 'NEW' AND CLAIMS < 3", "onFailure", "CLAIMS = CLAIMS + 1"),
            process)) {
      for (int poll = 0; poll < 9; poll++) {
        listener.untilPause();
        triesByPoll.add(process.executions.size());
      }
    }

    assertThat(triesByPoll).containsExactly(1, 2, 2, 3, 3, 3, 3, 3, 3);
  }

  @OnEachDatabase
  void aProcessThatFailsForAllMarksNothingAndIsGivenARest() throws Exception {
    startWith(120);
    process.body = (ids, rows) -> false;

    try (Turns listener = new Turns(orders.step("maxRows", 50), process)) {
      assertThat(listener.untilPause()).isEqualTo(5000);
      assertThat(process.executions).hasSize(1 + 50 + 1 + 50 + 1);
      assertThat(orders.statuses()).containsOnly("NEW");

      process.failFor(0);
      listener.untilPause();
    }

    assertThat(process.succeeded).hasSize(120).doesNotHaveDuplicates();
    assertThat(orders.statuses()).containsOnly("SENT");
  }

  @OnEachDatabase
  void aFailedRowThatSomebodySettlesIsLetGoAndOneThatIsLockedIsNot() throws Exception {
    for (String onClaim : MODES) {
      startWith(2);
      process.body = (ids, rows) -> false;
      try (Turns listener = new Turns(orders.step("onClaim", onClaim), process)) {
        listener.untilPause();
        process.failFor(0);
        orders.database.execute("UPDATE ORDERS SET STATUS = 'GONE' WHERE ID = 1");
        try (Connection other = orders.lock("UPDATE ORDERS SET REVISION = 2 WHERE ID = 2")) {
          listener.untilPause();
          other.rollback();
        }
        assertThat(process.succeeded).isEmpty();
        listener.untilPause();
        listener.untilPause();
      }

      assertThat(process.succeeded).containsExactly(2);
      assertThat(orders.statuses()).containsExactly("GONE", "SENT");
    }
  }

  @OnEachDatabase
  void aRowThatCannotBeReadIsReportedOnceAndHoldsUpNoOther(TestDatabase database) throws Exception {
    startWith(3);
    database
        .tap()
        .before(call -> call.summary().equals("SELECT LINES"))
        .times(2)
        .fail(database.product().error(ErrorClass.DATA));

    try (Turns listener = new Turns(orders.step("childTables", "LINES"), process)) {
      listener.untilPause();
      assertThat(orders.statuses()).containsExactly("NEW", "SENT", "SENT");
      listener.untilPause();
    }

    assertThat(process.reports).singleElement().asString().contains("key '1'", "check constraint");
    assertThat(process.succeeded).containsExactly(2, 3, 1);
  }
}
