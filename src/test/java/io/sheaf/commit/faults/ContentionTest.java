package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Fault;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

class ContentionTest {
  @OnEachDatabase
  void runsThatDeadlockAreShortenedUntilTheyPass(TestDatabase database) {
    Orders orders = new Orders(database);
    List<List<Integer>> documents = Orders.each(IntStream.rangeClosed(1, 60).toArray());
    for (CommitOption option :
        List.of(CommitOption.PROFILE, CommitOption.RECORD, CommitOption.ROWS)) {
      orders.clear();
      Fault everyBatch = database.tap().after("executeBatch").times(999);
      everyBatch.run(
          () -> {
            List<JdbcCall> calls = database.tap().calls();
            if (calls.get(calls.size() - 1).summary().equals("INSERT H")) {
              throw database.product().error(ErrorClass.TRANSIENT);
            }
          });

      assertThat(orders.run(orders.insert(option).set("batchCount", 180), documents).statuses())
          .containsOnly(COMMITTED);
      assertThat(everyBatch.hasActed()).isTrue();
    }
  }

  @OnEachDatabase
  void eightExecutionsUpsertingSharedKeysAllCommit(TestDatabase database) throws Exception {
    assumeTrue(!Server.setting("url").isEmpty(), "It needs a server's locks.");
    database.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V NUMBER(9))");
    List<Callable<Outcome>> executions = new ArrayList<>();
    Set<Integer> keys = new HashSet<>();
    for (int execution = 1; execution <= 8; execution++) {
      Random random = new Random(execution);
      List<String> documents = new ArrayList<>();
      for (int i = 0; i < 3000; i++) {
        int key = random.nextInt(20) == 0 ? random.nextInt(1000) : execution * 10_000 + i;
        keys.add(key);
        documents.add("{\"ID\":%d,\"V\":%d}".formatted(key, i));
      }
      Step step = new Step(OperationKind.UPSERT, "T").setAll(database.untappedConnectionFields());
      executions.add(() -> step.run(documents));
    }

    assertThat(Set.copyOf(Together.run(executions))).containsOnly(COMMITTED);
    assertThat(database.table("T")).hasSameSizeAs(keys);
  }
}
