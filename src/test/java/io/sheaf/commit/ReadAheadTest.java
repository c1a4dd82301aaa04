package io.sheaf.commit;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.document.ReadAhead;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls long enough for a second thread to plan documents ahead. */
class ReadAheadTest extends WriteBehaviour {
  private static final int COUNT = 3000;

  private final Thread caller = Thread.currentThread();

  private static boolean threadRuns() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("sheaf-read-ahead"));
  }

  private Input[] inputs(IntFunction<String> json) {
    return Stream.of(many(COUNT, json))
        .map(
            text ->
                Input.from(
                    () -> {
                      assertThat(Thread.currentThread()).isSameAs(caller);
                      if (text.isEmpty()) {
                        throw new IOException("The disk is gone.");
                      }
                      return new ByteArrayInputStream(
                          text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
                    }))
        .toArray(Input[]::new);
  }

  @OnEachDatabase
  void oddDocumentsAmongManyGetTheirOwnResults() {
    createOrders();
    Map<Integer, String> odd =
        Map.of(
            700,
            "",
            701,
            "{'ID':701,'NO_SUCH':1}",
            1400,
            order(1400, 1, 2),
            1401,
            "{'ID':",
            2100,
            "{'ID':2100" + " ".repeat(100_000) + "}",
            2101,
            order(2101, -1),
            2999,
            "{'ID':'2.999'}",
            3000,
            "{'ID':1}");
    Set<Thread> onConnection = ConcurrentHashMap.newKeySet();
    AtomicBoolean sawThread = new AtomicBoolean();
    db.tap()
        .before(call -> true)
        .times(Integer.MAX_VALUE)
        .run(() -> onConnection.add(Thread.currentThread()));
    db.tap()
        .before("commit")
        .times(Integer.MAX_VALUE)
        .run(() -> sawThread.compareAndSet(false, threadRuns()));

    Outcome outcome =
        db.step(OperationKind.INSERT, "H")
            .set("includeInput", true)
            .runInputs(List.of(inputs(id -> odd.getOrDefault(id, "{'ID':" + id + "}"))));

    assertThat(
            IntStream.rangeClosed(1, COUNT)
                .filter(id -> outcome.result(id - 1).status() != Status.COMMITTED))
        .containsExactly(700, 701, 1401, 2101, 2999, 3000);
    new Written(outcome)
        .says(699, "document 700", "The disk is gone.")
        .has(700, "{'input':[{'ID':701,'NO_SUCH':1}]}");
    assertRows("SELECT COUNT(*) FROM H", "2994");
    assertTable("L", "1400|1|1", "1400|2|2");
    assertThat(sawThread).isTrue();
    assertThat(onConnection).containsExactly(caller);
  }

  @OnEachDatabase
  void documentsThatAreReadAheadFailWithTheRest() {
    createBooks();
    db.tap().before(JdbcCall::isExecution).number(2).fail(db.product().error(ErrorClass.SETUP));

    Outcome outcome =
        db.step(OperationKind.INSERT, "BOOKS")
            .runInputs(
                List.of(
                    inputs(
                        id ->
                            id == 2200
                                ? book(id) + " ".repeat(100_000)
                                : id == 2100 ? "{" : book(id))));

    assertThat(outcome.statuses().subList(0, 1000)).containsOnly(Status.COMMITTED);
    assertThat(outcome.statuses().subList(1000, COUNT)).containsOnly(Status.FAILED);
    assertRows("SELECT COUNT(*) FROM BOOKS", "1000");
  }

  @OnEachDatabase
  @SuppressWarnings("removal")
  void aRuntimeThatDeniesThreadsGivesTheSameResults() {
    createBooks();
    AtomicBoolean denied = new AtomicBoolean();
    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkPermission(java.security.Permission permission) {}

          @Override
          public void checkAccess(ThreadGroup group) {
            if (Stream.of(getClassContext()).anyMatch(ReadAhead.class::equals)) {
              denied.set(true);
              throw new SecurityException("No threads.");
            }
          }
        });
    try {
      insert("BOOKS").run(many(1200, WriteBehaviour::book)).commitsAll();
    } finally {
      System.setSecurityManager(null);
    }

    assertThat(denied).isTrue();
    assertRows("SELECT COUNT(*) FROM BOOKS", "1200");
  }
}
