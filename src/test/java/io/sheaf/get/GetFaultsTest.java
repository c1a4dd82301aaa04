package io.sheaf.get;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(ShortPauses.class)
class GetFaultsTest {
  private TestDatabase database;
  private Tap tap;
  private Step step;
  private List<String> orders;

  @BeforeEach
  void createTables(TestDatabase fresh) {
    database = fresh;
    tap = database.tap();
    step = Orders.create(database).set("childTables", "LINES");
    orders = step.run("").texts();
    tap.reset();
  }

  @OnEachDatabase
  void aFailureAmidTheRowsGivesNoOutputAndSparesTheNextRequest() {
    tap.before(GetFaultsTest::isFetch).number(3).fail(database.product().error(ErrorClass.SETUP));

    Outcome outcome = step.set("childTables", "").run("", "");

    assertThat(outcome.statuses()).containsExactly(Status.FAILED, Status.OK);
    assertThat(outcome.result(0).message())
        .contains("ORDERS: document 1: The read failed", "insufficient privileges");
    assertThat(outcome.outputs()).hasSize(3);
  }

  @OnEachDatabase
  void givesEachRowOnceWhicheverCallOfTheReadLosesTheConnection() {
    Orders.loseEachCall(tap, () -> assertThat(step.run("").texts()).isEqualTo(orders));
  }

  @OnEachDatabase
  void asksNoMoreAfterATimeout() {
    tap.before(JdbcCall::isExecution)
        .number(3)
        .kill()
        .fail(database.product().error(ErrorClass.TIMEOUT));

    Outcome outcome = step.run("", "", "");

    assertThat(outcome.statuses()).containsExactly(Status.OK, Status.FAILED, Status.FAILED);
    assertThat(outcome.result(2).message()).contains("Read Timeout").doesNotContain("lock");
    assertThat(tap.work()).hasSize(3);
  }

  @OnEachDatabase
  void anInterruptionFailsTheRequestsThatAreLeft() {
    tap.before(JdbcCall::isExecution).number(3).run(Thread.currentThread()::interrupt);

    Outcome outcome = step.run("", "", "{");

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome.texts()).isEqualTo(orders);
    assertThat(outcome.results().subList(1, 3))
        .allMatch(result -> result.message().startsWith("FAILED: INTERRUPTED"));
  }

  private static boolean isFetch(JdbcCall call) {
    return call.method().equals("next") && call.sql().contains(" ORDER BY \"") && !call.isCatalog();
  }
}
