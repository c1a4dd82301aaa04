package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.UNCHANGED;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Input;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** With receipts, any failure followed by a blind resend stores every record exactly once. */
@ExtendWith(ShortPauses.class)
class ExactlyOnceTest {
  private static final List<List<Integer>> DOCUMENTS = List.of(List.of(1), List.of(2, 3));

  private TestDatabase database;
  private Orders orders;
  private Tap tap;

  @BeforeEach
  void createTables(TestDatabase fresh) {
    database = fresh;
    orders = new Orders(database);
    tap = database.tap();
    database.execute(ReceiptTables.DDL);
  }

  private Step step(CommitOption option) {
    return orders
        .insert(option, 2)
        .set("childTables", "L")
        .set("receiptTable", "RECEIPTS")
        .set("receiptKey", "NO");
  }

  private void clear() {
    orders.clear();
    database.execute("DELETE FROM RECEIPTS");
  }

  private void resend(Step step, List<List<Integer>> documents) {
    tap.reset();
    assertThat(step.run(Orders.json(documents)).statuses()).isSubsetOf(COMMITTED, UNCHANGED);
    List<Integer> all = documents.stream().flatMap(List::stream).toList();
    assertThat(orders.stored().keySet()).containsExactlyInAnyOrderElementsOf(all);
    assertThat(database.table("RECEIPTS")).hasSameSizeAs(all);
  }

  private Set<Status> sweep(Consumer<Fault> failure) {
    Set<Status> seen = EnumSet.noneOf(Status.class);
    for (CommitOption option : CommitOption.values()) {
      Step step = step(option);
      seen.addAll(
          new Sweep(database, step, this::clear)
              .onlyWork()
              .run(
                  Orders.json(DOCUMENTS),
                  failure,
                  outcome -> {
                    orders.assertTrue(outcome, DOCUMENTS);
                    resend(step, DOCUMENTS);
                  }));
    }
    return seen;
  }

  @OnEachDatabase
  void aDeadConnectionAtAnyCallLeavesNothingUnknown() {
    assertThat(sweep(Fault::kill)).containsOnly(COMMITTED, FAILED);
  }

  @OnEachDatabase
  void aTimeoutAtAnyCallLeavesNothingUnknown() {
    assertThat(sweep(fault -> fault.fail(database.product().error(ErrorClass.TIMEOUT))))
        .containsOnly(COMMITTED, FAILED, PARTIAL);
  }

  @OnEachDatabase
  void aCommitWithoutAnAnswerIsReportedOrRepeated() {
    for (CommitOption option : CommitOption.values()) {
      for (boolean tookEffect : List.of(true, false)) {
        clear();
        (tookEffect ? tap.after("commit") : tap.before("commit")).kill();

        assertThat(orders.run(step(option), Orders.each(1, 2, 3)).statuses())
            .containsOnly(COMMITTED);
        List<String> work = tap.work();
        assertThat(work.get(work.indexOf("commit") + 1))
            .as("the question")
            .isEqualTo("INSERT RECEIPTS");
      }
    }
  }

  @OnEachDatabase
  void theRepeatedWorkIncludesTheAfterStatement() {
    database.execute("CREATE TABLE IMPORTS (N NUMBER(9))");
    tap.before("commit").kill();
    Step step =
        step(CommitOption.TRANSACTION)
            .set("afterStatement", database.sql("INSERT INTO IMPORTS SELECT COUNT(*) FROM H"));

    assertThat(orders.run(step, DOCUMENTS).statuses()).containsOnly(COMMITTED);
    assertThat(database.table("IMPORTS")).containsExactly("3");
  }

  @OnEachDatabase
  void anotherExecutionsReceiptIsNotTakenForItsOwn() {
    Step step = step(CommitOption.PROFILE);
    tap.before("commit").kill();
    tap.before("connect").number(2).run(() -> step.run(Orders.order(1)));

    assertThat(step.run(Orders.order(2), Orders.order(1)).statuses())
        .containsExactly(COMMITTED, UNCHANGED);
    assertThat(orders.stored()).containsOnlyKeys(1, 2);
  }

  @OnEachDatabase
  void itIsUnknownOnlyIfTheQuestionGetsNoAnswerEither() {
    Step step = step(CommitOption.PROFILE);
    tap.after("commit").kill();
    tap.before("connect").number(2).times(99).fail(database.product().error(ErrorClass.CONNECTION));

    Outcome outcome = orders.run(step, DOCUMENTS);

    assertThat(outcome.statuses()).containsOnly(UNKNOWN);
    assertThat(outcome.result(0).message()).contains("safe to resend");
    resend(step, DOCUMENTS);
  }

  @OnEachDatabase
  void commitsThatAreAlwaysLostEndAsFailed() {
    for (CommitOption option : CommitOption.values()) {
      clear();
      tap.before("commit").times(99).kill();

      assertThat(orders.run(step(option), DOCUMENTS).statuses()).containsOnly(FAILED);
      assertThat(tap.count("commit")).isEqualTo(4);
    }
  }

  @OnEachDatabase
  void aCommitStillUnderWayIsWaitedFor() throws SQLException {
    assumeTrue(!Server.setting("url").isEmpty(), "It needs a server's locks.");
    try (Connection slow = database.connect();
        Statement statement = slow.createStatement()) {
      slow.setAutoCommit(false);
      tap.before("commit").kill();
      tap.before("connect")
          .number(2)
          .run(
              () -> {
                statement.execute(
                    database.sql(
                        "INSERT INTO RECEIPTS VALUES ('INSERT+H', '1', 'other content', 'another',"
                            + " CURRENT_TIMESTAMP)"));
                CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)
                    .execute(() -> commit(slow));
              });
      List<Boolean> seenByTheQuestion = new ArrayList<>();
      tap.before(call -> call.summary().equals("SELECT RECEIPTS"))
          .run(() -> seenByTheQuestion.add(!database.table("RECEIPTS").isEmpty()));

      assertThat(step(CommitOption.PROFILE).run(Orders.order(1)).result(0).message())
          .contains("RECEIPT_CONFLICT");
      assertThat(seenByTheQuestion).containsExactly(true);
    }
  }

  private static void commit(Connection connection) {
    try {
      connection.commit();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @OnEachDatabase
  void aServerKilledAtTheCommitLeavesNothingUnknown() {
    assumeFalse(Server.setting("control").isEmpty(), "There is no server that may be killed.");
    Step step = step(CommitOption.PROFILE);
    List<List<Integer>> six = Orders.each(1, 2, 3, 4, 5, 6);
    tap.before("commit").number(2).run(RealServerTest::crashAndRecover);

    assertThat(orders.run(step, six).statuses()).containsOnly(COMMITTED);
    resend(step, six);
  }

  @OnEachDatabase
  void concurrentExecutionsStoreEachRecordOnce() throws Exception {
    assumeTrue(!Server.setting("url").isEmpty(), "It needs a server's locks.");
    List<Callable<Outcome>> executions = new ArrayList<>();
    for (int seed = 0; seed < 6; seed++) {
      List<String> documents =
          new ArrayList<>(Orders.json(Orders.each(IntStream.rangeClosed(1, 300).toArray())));
      Collections.shuffle(documents, new Random(seed));
      Step step =
          step(List.of(CommitOption.PROFILE, CommitOption.RECORD, CommitOption.ROWS).get(seed % 3))
              .set("batchCount", 50);
      executions.add(() -> step.run(documents));
    }

    List<Status> statuses = Together.run(executions);

    assertThat(statuses)
        .containsOnly(COMMITTED, UNCHANGED)
        .filteredOn(COMMITTED::equals)
        .hasSize(300);
    assertThat(orders.stored()).hasSize(300);
    assertThat(database.table("RECEIPTS")).hasSize(300);
  }

  @OnEachDatabase
  void aDocumentTooLargeToRepeatFailsAndItsResendIsStoredOnce() {
    Step step = step(CommitOption.PROFILE).set("receiptKey", "PROPERTY(file)");
    String large =
        Orders.json(List.of(List.of(1, 2, 3, 4)))
            .get(0)
            .replace("\"L\"", " ".repeat(3 << 20) + "\"L\"");
    tap.before("commit").kill();

    for (Status expected : List.of(FAILED, COMMITTED, UNCHANGED)) {
      assertThat(step.runInputs(List.of(Input.of(large).with("file", "a"))).statuses())
          .containsExactly(expected);
      assertThat(orders.stored()).hasSize(expected == FAILED ? 0 : 4);
    }
    Outcome changedLate =
        step.runInputs(List.of(Input.of(large.replace(":4", ":5")).with("file", "a")));
    assertThat(changedLate.result(0).message()).contains("RECEIPT_CONFLICT");
  }
}
