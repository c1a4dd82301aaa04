package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.sheaf.testing.Fault;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** No row is lost, or marked without a success, wherever the connection or the server dies. */
@Timeout(300)
class LostConnectionTest {
  /** The calls that reach the server once the settings are resolved. */
  private static final Predicate<JdbcCall> WORK =
      call -> call.isExecution() || call.method().matches("commit|rollback");

  private FakeProcess process;
  private Orders orders;
  private Tap tap;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
    orders.add(1, 4);
    tap = database.tap();
  }

  private void startAfresh() {
    tap.reset();
    orders.database.execute("UPDATE ORDERS SET STATUS = 'NEW'");
    process = new FakeProcess();
  }

  /**
   * Cuts before and after each call of a run with one execution that fails, and one that does not.
   */
  private void cutAtEveryPoint(String onClaim, int mostSuccesses) {
    assumeFalse(
        orders.database.product() == Product.H2, "The imitation runs on H2, and is stricter.");
    Step step =
        orders.step(
            "onClaim",
            onClaim,
            "onFailure",
            "STATUS = 'FAILED'",
            "maxRows",
            2,
            "childTables",
            "LINES");
    int cuts = 0;
    for (boolean reached = true; reached; cuts++) {
      startAfresh();
      process.failFor(3);
      Fault cut = (cuts % 2 == 0 ? tap.before(WORK) : tap.after(WORK)).number(cuts / 2 + 1);
      cut.kill().run(orders::awaitUnlocked);

      assertThat(process.listening(step).drain()).as("cut " + cuts).isTrue();

      reached = cut.hasActed();
      assertThat(orders.statuses())
          .as("cut " + cuts)
          .containsExactly("SENT", "SENT", "FAILED", "SENT");
      assertThat(process.succeeded)
          .as("cut " + cuts)
          .containsOnly(1, 2, 4)
          .hasSizeLessThanOrEqualTo(reached ? mostSuccesses : 3);
      assertThat(process.reports).isEmpty();
      assertThat(tap.openConnections()).isZero();
    }
    assertThat(cuts).isGreaterThan(60);
  }

  @OnEachDatabase
  void withLocksACutRepeatsOneExecutionAtMost() {
    cutAtEveryPoint("", 5);
  }

  @OnEachDatabase
  void withAClaimACutRepeatsNoSuccess() {
    cutAtEveryPoint(Orders.CLAIM, 3);
  }

  @OnEachDatabase
  void aRowThatChangedAfterItsLockWasLostIsNotMarkedForTheOldSuccess() {
    startAfresh();
    process.body =
        (ids, rows) -> {
          process.failFor(0);
          tap.killConnections();
          orders.database.execute("UPDATE ORDERS SET REVISION = 2 WHERE ID = 4");
          return true;
        };

    process.listening(orders.step()).drain();

    assertThat(process.documents).hasSize(8).last().asString().contains("\"REVISION\":2");
  }

  @OnEachDatabase
  void aServerThatIsKilledInMidExecutionIsReportedOnceAndOutlived() throws Exception {
    assumeFalse(Server.setting("control").isEmpty(), "There is no server that may be killed.");
    for (String onClaim : List.of("", Orders.CLAIM)) {
      startAfresh();
      CountDownLatch killed = new CountDownLatch(1);
      Semaphore running = new Semaphore(0);
      process.body =
          (ids, rows) -> {
            running.release();
            killed.await();
            return true;
          };
      Listening listening =
          process.listening(orders.step("onClaim", onClaim, "maxRows", 2, "pollInterval", 1));
      try {
        listening.start();
        running.acquire();
        Server.control("kill");
        try {
          killed.countDown();
          assertThat(process.reports.take()).contains("keeps trying");
        } finally {
          Server.control("start");
        }
        running.acquire(onClaim.isEmpty() ? 2 : 1);
      } finally {
        listening.stop();
      }

      assertThat(process.succeeded)
          .containsExactlyElementsOf(
              onClaim.isEmpty() ? List.of(1, 2, 1, 2, 3, 4) : List.of(1, 2, 3, 4));
      assertThat(orders.statuses()).containsOnly("SENT");
      assertThat(process.reports).isEmpty();
    }
  }
}
