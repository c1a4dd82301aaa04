package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class OnClaimTest {
  private final FakeProcess process = new FakeProcess();
  private Orders orders;
  private TestDatabase database;

  @BeforeEach
  void createTables(TestDatabase given) {
    database = given;
    orders = new Orders(database);
    orders.add(1, 2);
  }

  private void drain(String onClaim) {
    process.listening(orders.step("onClaim", onClaim)).drain();
  }

  /** Runs statements as the first execution. */
  private void firstExecutionRuns(String... statements) {
    process.body =
        (ids, rows) -> {
          process.failFor(0);
          database.execute(statements);
          return true;
        };
  }

  @OnEachDatabase
  void theClaimIsCommittedAndNothingIsLockedWhileTheProcessRuns() {
    List<List<String>> seen = new ArrayList<>();
    process.body = (ids, rows) -> seen.add(orders.statuses()) && seen.add(orders.unlocked());

    drain("STATUS = 'BUSY', AT_TIME = SYSTIMESTAMP");

    assertThat(seen).containsExactly(List.of("BUSY", "BUSY"), List.of("1", "2"));
    assertThat(orders.statuses()).containsOnly("SENT");
  }

  @OnEachDatabase
  void aProcessMayWriteItsOwnRows() {
    firstExecutionRuns("UPDATE ORDERS SET REVISION = 7", "DELETE FROM ORDERS WHERE ID = 2");

    drain(Orders.CLAIM);

    assertThat(database.rows("SELECT STATUS, REVISION FROM ORDERS")).containsExactly("SENT|7");
  }

  @OnEachDatabase
  void aRowThatWasMadeDueAgainGoesOutAgain() {
    firstExecutionRuns("UPDATE ORDERS SET STATUS = 'NEW', REVISION = 2 WHERE ID = 1");

    drain(Orders.CLAIM);

    assertThat(process.executions).containsExactly(List.of(1, 2), List.of(1));
    assertThat(orders.statuses()).containsOnly("SENT");
    assertThat(process.log).singleElement().asString().contains("left 1 of 2 rows unmarked");
  }

  /** Marking it would lose the new revision, if that listener's process then failed. */
  @OnEachDatabase
  void aRowThatAnotherListenerHasClaimedSinceIsLeftToThat() {
    firstExecutionRuns(
        "UPDATE ORDERS SET STATUS = 'NEW', REVISION = 2 WHERE ID = 1",
        "UPDATE ORDERS SET " + Orders.CLAIM + " WHERE ID = 1");

    drain(Orders.CLAIM);

    assertThat(orders.statuses()).containsExactly("BUSY", "SENT");
  }

  @OnEachDatabase
  void whereFindsAStaleClaim() {
    database.execute(
        "UPDATE ORDERS SET STATUS = 'BUSY', AT_TIME = SYSTIMESTAMP",
        "UPDATE ORDERS SET AT_TIME = TIMESTAMP '2020-01-01 00:00:00' WHERE ID = 2");

    process
        .listening(
            orders.step(
                "where",
                "STATUS = 'NEW' OR STATUS = 'BUSY' AND AT_TIME < SYSTIMESTAMP - INTERVAL '2' DAY",
                "onClaim",
                "STATUS = 'BUSY', AT_TIME = SYSTIMESTAMP"))
        .drain();

    assertThat(orders.statuses()).containsExactly("BUSY", "SENT");
  }

  @OnEachDatabase
  void aClaimThatLeavesARowDueStopsTheListenerBeforeItSends() {
    assertThatThrownBy(() -> drain("CLAIMS = CLAIMS + 1"))
        .hasMessageContaining("On Claim (onClaim) leaves the row with the key '1' due.");

    assertThat(process.executions).isEmpty();
    assertThat(database.rows("SELECT CLAIMS FROM ORDERS")).containsOnly("0");
  }

  @OnEachDatabase
  void aRowThatRefusesTheClaimHoldsUpNoOther() {
    database.execute("ALTER TABLE ORDERS ADD CHECK (ID <> 1 OR STATUS <> 'BUSY')");

    drain(Orders.CLAIM);

    assertThat(orders.statuses()).containsExactly("NEW", "SENT");
    assertThat(process.reports).singleElement().asString().contains("key '1', which stays due");
  }
}
