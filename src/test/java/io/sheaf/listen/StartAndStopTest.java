package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TemporaryFiles;
import io.sheaf.testing.TestDatabase;
import java.io.File;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** A listener on its own thread. The test database itself fails a test that leaks a connection. */
@Timeout(120)
class StartAndStopTest {
  private final FakeProcess process = new FakeProcess();
  private final Semaphore running = new Semaphore(0);
  private final CountDownLatch mayEnd = new CountDownLatch(1);
  private Orders orders;
  private Tap tap;
  private Listening listening;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
    orders.add(1, 3);
    tap = database.tap();
    process.body =
        (ids, rows) -> {
          running.release();
          mayEnd.await();
          return true;
        };
  }

  @AfterEach
  void nothingIsLeft() {
    mayEnd.countDown();
    if (listening != null) {
      listening.stop();
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .map(Thread::getName)
        .noneMatch(name -> name.startsWith("Sheaf LISTEN"));
    assertThat(orders.unlocked()).contains("1", "2", "3");
  }

  private Listening listening(Object... fields) {
    listening = process.listening(orders.step(fields));
    return listening;
  }

  /** Stops it on another thread, and returns once that waits for the listener. */
  private Thread beginStop() {
    Thread stopper = new Thread(listening::stop);
    stopper.start();
    while (stopper.isAlive() && stopper.getState() != Thread.State.TIMED_WAITING) {
      Thread.yield();
    }
    return stopper;
  }

  @OnEachDatabase
  void aStopInMidExecutionWaitsForItAndMarksItsRows() throws Exception {
    listening("maxRows", 2).start();
    running.acquire();

    Thread stopper = beginStop();
    mayEnd.countDown();
    stopper.join();

    assertThat(process.executions).containsExactly(List.of(1, 2));
    assertThat(orders.statuses()).containsExactly("SENT", "SENT", "NEW");
  }

  @OnEachDatabase
  void aStopGivesUpOnAProcessThatHangsAndLeavesItsRowsDue(TestDatabase database) throws Exception {
    // Enough to need a temporary file.
    database.execute(
        "ALTER TABLE ORDERS ADD BODY CLOB", "UPDATE ORDERS SET BODY = rpad('x', 4000, 'x')");
    for (int doubling = 0; doubling < 10; doubling++) {
      database.execute("UPDATE ORDERS SET BODY = BODY || BODY");
    }
    int filesBefore = TemporaryFiles.open().size();
    listening("onFailure", "STATUS = 'FAILED'", "enablePooling", true).graceMillis = 0;
    listening.start();
    running.acquire();
    boolean canSeeFiles = new File("/proc/self/fd").exists();
    assertThat(TemporaryFiles.open().size() > filesBefore).isEqualTo(canSeeFiles);

    listening.stop();

    assertThat(TemporaryFiles.open()).hasSize(filesBefore);
    assertThat(tap.openConnections()).isZero();
    assertThat(orders.statuses()).containsOnly("NEW");
    assertThat(process.reports).isEmpty();
  }

  @OnEachDatabase
  void aProcessThatHangsHoldsUpOnlyItsOwnRows(TestDatabase database) throws Exception {
    Orders.assumeOnlyFetchedRowsAreLocked();
    listening("maxRows", 2).start();
    running.acquire();
    FakeProcess other = new FakeProcess();

    other.listening(orders.step()).drain();

    assertThat(other.executions).containsExactly(List.of(3));
  }

  @OnEachDatabase
  void aStopEndsThePauseBetweenPolls() throws Exception {
    mayEnd.countDown();
    CountDownLatch idle = new CountDownLatch(1);
    tap.after("commit").run(() -> tap.after("rollback").run(idle::countDown));
    listening("pollInterval", 3_600_000).start();
    idle.await();

    listening.stop();

    assertThat(orders.statuses()).containsOnly("SENT");
    assertThat(process.log).isEmpty();
  }

  @OnEachDatabase
  void aStopEndsAWaitForALock(TestDatabase database) throws Exception {
    assumeTrue(database.product() == Product.POSTGRESQL, "It asks that server who waits.");
    listening("onClaim", Orders.CLAIM).graceMillis = 0;
    listening.start();
    running.acquire();
    try (Connection other = orders.lock("UPDATE ORDERS SET REVISION = 2 WHERE ID = 3")) {
      mayEnd.countDown();
      while (database.rows("SELECT 1 FROM pg_locks WHERE NOT granted").isEmpty()) {
        Thread.yield();
      }

      listening.stop();

      assertThat(orders.unlocked()).containsExactly("1", "2");
      other.rollback();
    }
    assertThat(orders.statuses()).containsOnly("BUSY");
  }

  @OnEachDatabase
  void aStopBeforeTheClaimIsCommittedLeavesNoClaim() throws Exception {
    CompletableFuture<Thread> stopper = new CompletableFuture<>();
    tap.after(call -> call.summary().equals("SELECT LINES"))
        .run(() -> stopper.complete(beginStop()));

    listening("onClaim", Orders.CLAIM, "childTables", "LINES").start();
    stopper.join().join();

    assertThat(process.executions).isEmpty();
    assertThat(orders.statuses()).containsOnly("NEW");
  }

  @OnEachDatabase
  void aDatabaseThatIsAwayIsReportedOnceAndOutlived(TestDatabase database) throws Exception {
    tap.before("connect").times(6).fail(database.product().error(ErrorClass.CONNECTION));

    listening("pollInterval", 1).start();
    running.acquire();

    assertThat(tap.count("connect")).isEqualTo(7);
    assertThat(process.reports).singleElement().asString().contains("Could not connect.");
  }

  @OnEachDatabase
  void aStartDoesNotWaitForASilentDatabaseWhoseRefusalIsReportedLater() throws Exception {
    CompletableFuture<Void> answers = new CompletableFuture<>();
    tap.before("connect").run(answers::join);
    listening("onSuccess", "STATU = 'SENT'").startMillis = 1;

    listening.start();
    answers.complete(null);

    assertThat(process.reports.take()).contains("has stopped", "(onSuccess)");
  }

  @OnEachDatabase
  void aWrongPasswordIsTriedOnlyOnce() {
    assertThatThrownBy(listening("password", "wrong")::start)
        .hasMessageContaining("Check User Name and Password");

    assertThat(tap.count("connect")).isOne();
  }

  @OnEachDatabase
  void aPasswordThatIsRefusedLaterStopsTheListener() throws Exception {
    listening("pollInterval", 1).start();
    running.acquire();
    tap.reset();
    tap.before("connect").times(9).fail(new SQLException("invalid credential", "28P01", 1017));

    tap.killConnections();
    orders.awaitUnlocked();
    mayEnd.countDown();

    assertThat(process.reports.take()).contains("has stopped", "Check User Name and Password");
    assertThat(tap.count("connect")).isOne();
  }

  @OnEachDatabase
  void aTableThatIsGoneForAWhileIsWaitedFor(TestDatabase database) throws Exception {
    listening("pollInterval", 1, "onClaim", Orders.CLAIM).start();
    running.acquire();
    database.execute("ALTER TABLE ORDERS rename COLUMN STATUS TO STATE");
    tap.killConnections();
    mayEnd.countDown();
    assertThat(process.reports.take()).contains("keeps trying", "STATUS");
    CountDownLatch marked = new CountDownLatch(1);
    tap.after("commit").run(marked::countDown);

    database.execute("ALTER TABLE ORDERS rename COLUMN STATE TO STATUS");
    marked.await();

    assertThat(orders.statuses()).containsOnly("SENT");
    assertThat(process.executions).hasSize(1);
  }
}
