package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** Two executions at once, the second starting just before the first commits. */
class ConcurrentWritesTest extends WriteBehaviour {

  /** Gives the second's results. */
  private Written overlap(Step first, String firstJson, Step second, String secondJson) {
    AtomicReference<CompletableFuture<Outcome>> later = new AtomicReference<>();
    CountDownLatch mayWait = new CountDownLatch(1);
    db.tap().before(call -> call.isExecution() && later.get() != null).run(mayWait::countDown);
    db.tap()
        .before("commit")
        .run(
            () -> {
              later.set(new CompletableFuture<>());
              new Thread(() -> later.get().complete(second.run(secondJson.replace('\'', '"'))))
                  .start();
              try {
                assertThat(mayWait.await(20, TimeUnit.SECONDS)).isTrue();
                // Long enough for the second to meet the first's locks. Any timing must give the
                // same result.
                Thread.sleep(200);
              } catch (InterruptedException e) {
                throw new IllegalStateException(e);
              }
            });
    new Written(first.run(firstJson.replace('\'', '"'))).commitsAll();
    return new Written(later.get().orTimeout(60, TimeUnit.SECONDS).join());
  }

  @OnEachDatabase
  void twoReplacementsLeaveOneSetOfLines() {
    createOrders();
    fill("H", "1, 'old'");
    for (String mode : List.of("REPLACE", "SYNC")) {
      Step step = db.step(OperationKind.UPSERT, "H").set("childMode", mode);

      overlap(step, "{'ID':1,'L':[{'N':1}]}", step, "{'ID':1,'L':[{'N':2}]}").commitsAll();

      assertTable("L", "1|2|NULL");
      db.tap().reset();
      db.execute("DELETE FROM L");
    }
  }

  @OnEachDatabase
  void theNewestVersionStaysWhicheverCommitsFirst() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V NUMBER(9), BODY CLOB)");
    Step step = db.step(OperationKind.UPSERT, "T").set("versionColumn", "V");
    fill("T", "1, 1, NULL");

    overlap(step, "{'ID':1,'V':3}", step, "{'ID':1,'V':2}").gives(UNCHANGED);
    db.tap().reset();
    overlap(step, "{'ID':2,'V':3}", step, "{'ID':2,'V':2}").gives(UNCHANGED);
    db.tap().reset();
    overlap(step, "{'ID':3,'V':2,'BODY':'a'}", step, "{'ID':3,'V':3,'BODY':'b'}").gives(COMMITTED);

    assertTable("T", "1|3|NULL", "2|3|NULL", "3|3|b");
  }

  @OnEachDatabase
  void aRowThatAnotherExecutionAddsMeanwhileIsSkipped() {
    createBooks();
    Step step = db.step(OperationKind.INSERT, "BOOKS").set("ifExists", "SKIP");

    overlap(step, "{'ID':1,'TITLE':'one'}", step, "{'ID':1,'TITLE':'two'}").gives(UNCHANGED);

    assertTable("BOOKS", "1|one");
  }
}
