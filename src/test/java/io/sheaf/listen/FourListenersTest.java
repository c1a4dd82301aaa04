package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;

/** Four listeners share a table while rows arrive and change, and some executions fail. */
@Timeout(300)
class FourListenersTest {
  private static final int ROWS = 200;
  private static final int ARRIVING = 5;

  private final FakeProcess process = new FakeProcess();
  private final CountDownLatch allAtWork = new CountDownLatch(4);
  private final Semaphore executed = new Semaphore(0);

  /** Each as {@code ID|REVISION}. */
  private final Queue<String> sent = new ConcurrentLinkedQueue<>();

  private final Set<Object> inExecution = ConcurrentHashMap.newKeySet();
  private final Queue<Object> heldTwice = new ConcurrentLinkedQueue<>();
  private final Set<Integer> haveFailed = ConcurrentHashMap.newKeySet();

  @OnEachDatabase
  void withLocks(TestDatabase database) throws Exception {
    share(database, "");
  }

  @OnEachDatabase
  void withAClaim(TestDatabase database) throws Exception {
    share(database, Orders.CLAIM);
  }

  private void share(TestDatabase database, String onClaim) throws Exception {
    Orders.assumeOnlyFetchedRowsAreLocked();
    Orders orders = new Orders(database);
    orders.add(1, 40);
    process.body =
        (ids, rows) -> {
          List<String> revisions =
              rows.stream().map(row -> row.get("ID") + "|" + row.get("REVISION")).toList();
          // Whoever makes a claimed row due again frees it for another listener.
          return execute(ids, revisions, onClaim.isEmpty() ? ids : revisions);
        };
    List<Listening> listeners =
        Stream.generate(() -> orders.step("onClaim", onClaim, "maxRows", 7, "pollInterval", 2))
            .limit(4)
            .map(process::listening)
            .toList();
    try {
      listeners.forEach(Listening::start);
      allAtWork.await();
      Random random = new Random(26);
      for (int last = 40; last < ROWS; last += ARRIVING) {
        orders.add(last + 1, last + ARRIVING);
        database.execute(
            "UPDATE ORDERS SET STATUS = 'NEW', REVISION = REVISION + 1 WHERE ID = "
                + (last - random.nextInt(20)));
      }
      while (!sent.containsAll(database.rows("SELECT ID, REVISION FROM ORDERS"))) {
        executed.acquire(Math.max(1, executed.availablePermits()));
      }
    } finally {
      listeners.forEach(Listening::stop);
    }

    assertThat(heldTwice).isEmpty();
    assertThat(sent).doesNotHaveDuplicates();
    assertThat(orders.statuses()).hasSize(ROWS).containsOnly("SENT");
    assertThat(haveFailed).isNotEmpty();
    assertThat(process.reports).isEmpty();
  }

  private boolean execute(List<Integer> ids, List<String> revisions, List<?> held)
      throws InterruptedException {
    held.stream().filter(each -> !inExecution.add(each)).forEach(heldTwice::add);
    allAtWork.countDown();
    allAtWork.await();
    boolean succeeds = ids.stream().noneMatch(id -> id % 23 == 0 && haveFailed.add(id));
    if (succeeds) {
      sent.addAll(revisions);
    }
    held.forEach(inExecution::remove);
    executed.release();
    return succeeds;
  }
}
