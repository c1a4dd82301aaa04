package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.boomi.BoomiRuntime.Reply;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TemporaryFiles;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;

/** Batch, then Flow Control with eight units, then Look Up and Insert. */
class ConcurrentExecutionsTest {
  private static final int UNITS = 8;
  private static final int ORDERS = 800;

  /** Takes each unit's batch past the 8 MB that a spool keeps in memory. */
  private static final String LONG_NOTE = "x".repeat(90_000);

  private BoomiStep account;

  @BeforeEach
  void createTables(TestDatabase database) {
    database.execute(Shop.SCHEMA.split(";\\n"));
    account =
        new BoomiStep(
            BoomiRuntime.ofThisBuild(),
            new SheafConnector(),
            new HashMap<>(database.connectionFields()));
  }

  @OnEachDatabase
  void eightExecutionsOnOneConnectorStoreEveryRowOnceAndLeakNothing(TestDatabase database)
      throws Exception {
    List<String> earlierFiles = TemporaryFiles.listed();

    runProcess(database, LONG_NOTE);

    assertThat(TemporaryFiles.open()).isEmpty();
    assertThat(TemporaryFiles.listed()).isSubsetOf(earlierFiles);
    assertThat(database.tap().openConnections()).isZero();
  }

  @OnEachDatabase
  void eightExecutionsShareASmallPool(TestDatabase database) throws Exception {
    account
        .connection()
        .putAll(
            Map.of("enablePooling", true, "maximumConnections", 3L, "connectTimeout", 120_000L));

    runProcess(database, "");

    assertThat(database.tap().mostConnections()).isBetween(1, 3);
    database.tap().closeConnections();
  }

  private void runProcess(TestDatabase database, String note) throws Exception {
    String[] orders = new String[ORDERS];
    String order = "{'ID':%d,'unstored':'%s','LINES':[{'N':1,'QTY':1},{'N':2,'QTY':2}]}";
    Arrays.setAll(orders, id -> order.formatted(id, note));
    List<String> batches =
        account
            .operation(
                "BATCH", "documents", "key", "ID", "packing", "BALANCED", "batches", (long) UNITS)
            .run(orders)
            .texts();
    assertThat(batches).hasSize(UNITS);

    List<Reply> replies = inParallel(batches);

    assertThat(replies).map(Reply::codes).containsOnly(List.of("COMMITTED"));
    assertThat(database.table("ORDERS")).hasSize(ORDERS);
    assertThat(database.table("LINES")).hasSize(2 * ORDERS);
    assertThat(database.tap().openStatements()).isEmpty();
    assertThat(Thread.getAllStackTraces().keySet())
        .map(Thread::getName)
        // That one belongs to a pool, and ends with the pool's last connection.
        .filteredOn(name -> !name.equals("Sheaf idle connections"))
        .noneMatch(name -> name.toLowerCase(Locale.ROOT).startsWith("sheaf"));
  }

  private List<Reply> inParallel(List<String> batches) throws Exception {
    CyclicBarrier start = new CyclicBarrier(batches.size());
    List<Thread> threads = new ArrayList<>();
    List<FutureTask<Reply>> units = new ArrayList<>();
    for (String batch : batches) {
      FutureTask<Reply> unit =
          new FutureTask<>(
              () -> {
                start.await();
                return lookUpAndInsert(batch);
              });
      units.add(unit);
      threads.add(new Thread(unit));
    }
    threads.forEach(Thread::start);
    List<Reply> replies = new ArrayList<>();
    for (int i = 0; i < units.size(); i++) {
      replies.add(units.get(i).get(2, TimeUnit.MINUTES));
      threads.get(i).join();
    }
    return replies;
  }

  private Reply lookUpAndInsert(String batch) {
    Reply enriched =
        account
            .operation("LOOKUP", "ACCOUNTS", "key", "ID", "keyColumns", "NUM", "workerSize", 20L)
            .run(batch);
    assertThat(enriched.codes()).containsExactly("OK");
    return account
        .operation("INSERT", "ORDERS", "unknownFields", "IGNORE", "batchCount", 60L)
        .run(enriched.texts().get(0));
  }
}
