package io.sheaf.lookup;

import static io.sheaf.lookup.Accounts.json;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.OK;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.CallException;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Input;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(ShortPauses.class)
class LookupFaultsTest {
  private TestDatabase database;
  private Tap tap;
  private Step step;

  @BeforeEach
  void createTable(TestDatabase fresh) {
    database = fresh;
    tap = database.tap();
    step = Accounts.create(database).set("workerSize", 1).set("maxWorkers", 1);
  }

  @AfterEach
  void leavesNoThread() {
    Thread.interrupted();
    assertThat(Accounts.workerThreads()).isEmpty();
  }

  @OnEachDatabase
  void failsOnlyTheDocumentsThatNeededAFailedQuery() {
    for (String onNoMatch : List.of("KEEP", "DROP", "REJECT")) {
      tap.reset();
      tap.before(JdbcCall::isExecution).number(2).fail(error(ErrorClass.SETUP));

      Outcome outcome =
          step.set("onNoMatch", onNoMatch)
              .run(json("{'k':1}", "{'k':2}", "[{'k':1},{'k':2}]", "{'k':3}"));

      assertThat(outcome.statuses()).containsExactly(OK, FAILED, FAILED, OK);
      assertThat(outcome.result(2).message()).contains("ACCOUNTS /1", "insufficient privileges");
      assertThat(tap.work()).hasSize(3);
    }
  }

  @OnEachDatabase
  void carriesOnAfterARowThatTheDatabaseCannotCompute() {
    String sql = "SELECT ACCOUNT_NUM, 1 / (ACCOUNT_NUM - 2) AS N FROM ACCOUNTS";
    step.set("query", database.sql(sql + " WHERE ACCOUNT_NUM IN ({_keyList})"));

    assertThat(step.run(Accounts.orders(3)).statuses()).containsExactly(OK, FAILED, OK);
    assertThat(tap.count("connect")).isEqualTo(1);
  }

  @OnEachDatabase
  void suchARowFailsNoOtherKeyOfItsList() {
    String sql = "SELECT ACCOUNT_NUM, 1 / (ACCOUNT_NUM - 2) AS N FROM ACCOUNTS";
    step.set("query", database.sql(sql + " WHERE ACCOUNT_NUM IN ({_keyList})"));

    assertThat(step.set("workerSize", 10).run(Accounts.orders(3)).statuses())
        .containsExactly(OK, FAILED, OK);
  }

  @OnEachDatabase
  void aQueryThatFailsForEveryKeyIsNotRunForEach() {
    tap.before(JdbcCall::isExecution).times(9999).fail(error(ErrorClass.DATA));

    assertThat(step.set("workerSize", 500).run(Accounts.orders(1000)).statuses())
        .hasSize(1000)
        .containsOnly(FAILED);
    assertThat(tap.work()).hasSizeBetween(10, 50);
  }

  @OnEachDatabase
  void failsAQueryOnADriversUncheckedException() {
    tap.before(JdbcCall::isExecution)
        .run(
            () -> {
              throw new ArithmeticException("cannot convert");
            });

    assertThat(step.run(Accounts.orders(2)).statuses()).containsExactly(FAILED, OK);
  }

  @OnEachDatabase
  void aRowThatTheHeapCannotHoldFailsOnlyTheDocumentsWithItsKey() {
    // The list fails, also row by row, and so does its first half, which is the first key.
    Fault.Action shortOfMemory =
        () -> {
          throw new SQLException("out of memory", new OutOfMemoryError());
        };
    tap.before(JdbcCall::isExecution).times(4).run(shortOfMemory);

    Outcome outcome = step.set("workerSize", 10).run(Accounts.orders(3));

    assertThat(outcome.statuses()).containsExactly(FAILED, OK, OK);
    assertThat(outcome.result(0).message()).startsWith("FAILED: RECORD_TOO_LARGE");
  }

  @OnEachDatabase
  void retriesATransientErrorOnTheSameConnection() {
    tap.before(JdbcCall::isExecution).number(2).fail(error(ErrorClass.TRANSIENT));

    assertThat(step.run(Accounts.orders(3)).texts()).isEqualTo(Accounts.enriched(3));
    assertThat(tap.count("connect")).isEqualTo(1);
  }

  @OnEachDatabase
  void countsNoRowTwiceWhenTheConnectionDiesAmidThem() {
    tap.before(LookupFaultsTest::isFetch).number(3).kill();

    assertThat(step.set("workerSize", 10).run(Accounts.orders(4)).texts())
        .isEqualTo(Accounts.enriched(4));
    assertThat(tap.count("connect")).isEqualTo(2);
  }

  @OnEachDatabase
  void givesUpOnAServerThatStaysAway() {
    tap.before(JdbcCall::isExecution).number(2).kill();
    tap.before("connect").number(2).times(99).fail(error(ErrorClass.CONNECTION));

    assertThat(step.run(json("{'k':1}", "{'k':2}", "{'k':3}", "{'k':null}")).statuses())
        .containsExactly(OK, FAILED, FAILED, OK);
    assertThat(tap.count("connect")).isEqualTo(4);
  }

  @OnEachDatabase
  void neverRetriesALogin() {
    tap.before(JdbcCall::isExecution).number(2).kill();
    tap.before("connect").number(2).times(99).fail(error(ErrorClass.SETUP));

    assertThat(step.run(Accounts.orders(3)).statuses()).containsExactly(OK, FAILED, FAILED);
    assertThat(tap.count("connect")).isEqualTo(2);
  }

  @OnEachDatabase
  void asksNoMoreAfterATimeout() {
    tap.before(JdbcCall::isExecution).number(2).kill().fail(error(ErrorClass.TIMEOUT));

    Outcome outcome = step.run(Accounts.orders(3));

    assertThat(outcome.statuses()).containsExactly(OK, FAILED, FAILED);
    assertThat(outcome.result(1).message()).contains("Read Timeout");
    assertThat(tap.work()).hasSize(2);
  }

  @OnEachDatabase
  void givesTrueResultsWhicheverCallLosesTheConnection() {
    step.set("workerSize", 2);
    step.run(Accounts.orders(4));
    int calls = tap.calls().size();
    int finished = 0;
    for (int number = 1; number <= calls; number++) {
      tap.reset();
      tap.before(call -> true).number(number).kill();
      try {
        assertThat(step.run(Accounts.orders(4)).texts()).isEqualTo(Accounts.enriched(4));
        finished++;
      } catch (CallException e) {
        assertThat(tap.work()).as("queries before the call was stopped").isEmpty();
      }
      assertThat(tap.openConnections()).isZero();
    }
    assertThat(finished).isGreaterThan(10);
  }

  @OnEachDatabase
  void takesOverTheListOfAnExtraWorkerThatLostItsConnection() {
    Meeting meeting = new Meeting(database, 1);
    tap.before(meeting::isExtraQuery).kill().run(meeting::arrive);

    assertThat(step.set("maxWorkers", 2).run(Accounts.orders(3)).texts())
        .isEqualTo(Accounts.enriched(3));
    assertThat(tap.work()).hasSize(4);
  }

  @OnEachDatabase
  void reportsTheFailedQueryOfAnExtraWorker() {
    Meeting meeting = new Meeting(database, 1);
    tap.before(meeting::isExtraQuery).run(meeting.arriveWith(error(ErrorClass.DATA)));

    assertThat(step.set("maxWorkers", 2).run(Accounts.orders(3)).statuses())
        .containsExactly(OK, FAILED, OK);
  }

  @OnEachDatabase
  void anExtraWorkerLeavesTheSearchForABadKeyToTheCallingThread() {
    Meeting meeting = new Meeting(database, 1);
    tap.before(meeting::isExtraQuery).run(meeting.arriveWith(error(ErrorClass.DATA)));

    assertThat(step.set("maxWorkers", 2).set("workerSize", 2).run(Accounts.orders(4)).statuses())
        .containsExactly(OK, OK, OK, OK);
  }

  @OnEachDatabase
  void doesNotRepeatTheQueryOfAnExtraWorkerThatTimedOut() {
    Meeting meeting = new Meeting(database, 1);
    tap.before(meeting::isExtraQuery).kill().run(meeting.arriveWith(error(ErrorClass.TIMEOUT)));

    assertThat(step.set("maxWorkers", 2).run(Accounts.orders(2)).statuses())
        .containsExactly(OK, FAILED);
    assertThat(tap.work()).hasSize(2);
  }

  @OnEachDatabase
  void keepsTheAnswersThatCameBeforeAnInterruption() {
    tap.before(JdbcCall::isExecution).number(2).run(Thread.currentThread()::interrupt);

    Outcome outcome = step.run(Accounts.orders(3));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome.statuses()).containsExactly(OK, FAILED, FAILED);
    assertThat(outcome.texts()).isEqualTo(Accounts.enriched(1));
    assertThat(outcome.result(1).message()).startsWith("FAILED: INTERRUPTED");
    assertThat(tap.work()).hasSize(2);
  }

  @OnEachDatabase
  void cancelsAnExtraWorkersQueryWhenInterrupted() {
    Thread caller = Thread.currentThread();
    Meeting meeting = new Meeting(database, 1);
    CountDownLatch cancelled = new CountDownLatch(1);
    tap.before("cancel").run(cancelled::countDown);
    tap.before(meeting::isExtraQuery)
        .run(
            () -> {
              caller.interrupt();
              Meeting.await(cancelled);
            });

    Outcome outcome = step.set("maxWorkers", 2).run(Accounts.orders(3));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(cancelled.getCount()).isZero();
    assertThat(outcome.results())
        .allSatisfy(result -> assertThat(result.message()).startsWith("FAILED: INTERRUPTED"));
  }

  @OnEachDatabase
  void doesNotBlameADocumentWhoseStreamAnInterruptionBroke() {
    Input broken =
        Input.from(
            () -> {
              Thread.currentThread().interrupt();
              throw new IOException("closed by interrupt");
            });

    Outcome outcome = step.runInputs(List.of(broken, Input.of("{}")));

    assertThat(outcome.statuses()).containsExactly(FAILED, FAILED);
  }

  private SQLException error(ErrorClass errorClass) {
    return database.product().error(errorClass);
  }

  private static boolean isFetch(JdbcCall call) {
    return call.method().equals("next") && call.sql().contains(" IN (?") && !call.isCatalog();
  }
}
