package io.sheaf.procedure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.commit.faults.Together;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Server;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;

/** Calls that other sessions get in the way of. */
@ExtendWith(ShortPauses.class)
class ContentionTest {
  @OnEachDatabase(needs = Feature.PACKAGES)
  void callsThatDeadlockLetGoOfTheLocksOfThoseBefore(TestDatabase database) {
    Invoices invoices = new Invoices(database);
    int[] uncommitted = {0};
    database
        .tap()
        .after(call -> call.method().matches("commit|rollback"))
        .times(999)
        .run(() -> uncommitted[0] = 0);
    database
        .tap()
        .before(Invoices::isCall)
        .times(999)
        .run(
            () -> {
              if (++uncommitted[0] > 2) {
                throw database.product().error(ErrorClass.TRANSIENT);
              }
            });

    Outcome outcome =
        invoices
            .step()
            .run(IntStream.rangeClosed(1, 40).mapToObj(id -> Invoices.invoice(id, "ok")).toList());

    assertThat(outcome.statuses()).containsOnly(Status.COMMITTED);
    assertThat(invoices.ids()).hasSize(40);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aConnectionThatIsLostAgainAndAgainEndsTheWriting(TestDatabase database) {
    Invoices invoices = new Invoices(database);
    for (String option : List.of("PROFILE", "TRANSACTION")) {
      database.tap().reset();
      database.tap().before(Invoices::isCall).number(2).times(999).kill();
      Outcome outcome =
          invoices
              .step()
              .set("commitOption", option)
              .run(Invoices.invoice(1, "ok"), Invoices.invoice(2, "ok"));
      assertThat(outcome.statuses()).containsOnly(Status.FAILED);
      assertThat(invoices.ids()).isEmpty();
    }
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void twoExecutionsThatTakeTwoRowsInOppositeOrderStoreEachCallOnce(TestDatabase database)
      throws Exception {
    assumeTrue(!Server.setting("url").isEmpty(), "It needs a server's locks.");
    database.execute(
        "CREATE TABLE STOCK (ID NUMBER(9) PRIMARY KEY, N NUMBER(9))",
        "INSERT INTO STOCK VALUES (0, 0)",
        "INSERT INTO STOCK VALUES (1, 0)");
    String body = "begin UPDATE STOCK SET N = N + 1 WHERE ID = P_ID; end;";
    Procedures.create(
        database,
        "CREATE PROCEDURE TAKE(P_ID NUMBER) IS " + body,
        "CREATE procedure TAKE(P_ID NUMBER) language plpgsql AS $$" + body + "$$");
    CyclicBarrier bothHoldARow = new CyclicBarrier(2);
    Set<Thread> waited = ConcurrentHashMap.newKeySet();
    database
        .tap()
        .after(call -> call.isExecution() && call.sql().toUpperCase(Locale.ROOT).contains("TAKE"))
        .times(999)
        .run(
            () -> {
              if (waited.add(Thread.currentThread())) {
                assertDoesNotThrow(() -> bothHoldARow.await(1, TimeUnit.MINUTES));
              }
            });

    List<Status> statuses =
        Together.run(
            List.of(
                () -> Procedures.run(Procedures.step(database, "TAKE"), "{'P_ID':0}", "{'P_ID':1}"),
                () ->
                    Procedures.run(Procedures.step(database, "TAKE"), "{'P_ID':1}", "{'P_ID':0}")));

    assertThat(statuses).containsOnly(Status.COMMITTED);
    assertThat(database.table("STOCK")).containsExactlyInAnyOrder("0|2", "1|2");
  }
}
