package io.sheaf.commit.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** Fails each JDBC call of a small run in turn, and compares the results with the tables. */
@ExtendWith(ShortPauses.class)
class EveryCallTest {
  /** The first order is written before the bad one is met; the last document spans two batches. */
  private static final List<List<Integer>> WITH_A_BAD_ORDER =
      List.of(List.of(1), List.of(-2), List.of(3, 4, 5));

  private static final List<List<Integer>> CLEAN = List.of(List.of(1), List.of(2, 3));

  @OnEachDatabase
  void aDeadConnection(TestDatabase database) {
    assertThat(sweep(database, Fault::kill, false)).contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase
  void aTimeout(TestDatabase database) {
    assertThat(sweep(database, failing(database, ErrorClass.TIMEOUT), false))
        .contains(Status.UNKNOWN, Status.FAILED, Status.PARTIAL);
  }

  @OnEachDatabase
  void aMissingPrivilege(TestDatabase database) {
    assertThat(sweep(database, failing(database, ErrorClass.SETUP), false))
        .contains(Status.FAILED, Status.PARTIAL);
  }

  @OnEachDatabase
  void anErrorOfNoKnownClass(TestDatabase database) {
    assertThat(sweep(database, failing(database, ErrorClass.UNCLASSIFIED), true))
        .contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase
  void anUncheckedException(TestDatabase database) {
    assertThat(sweep(database, fault -> fault.run(EveryCallTest::crash), false))
        .contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase
  void anInterruption(TestDatabase database) {
    assertThat(sweep(database, fault -> fault.run(Thread.currentThread()::interrupt), false))
        .contains(Status.FAILED)
        .doesNotContain(Status.UNKNOWN);
  }

  @OnEachDatabase
  void aFailureBeforeTheFirstDocumentStopsTheCallWithNothingWritten(TestDatabase database) {
    Orders orders = new Orders(database);
    int calls =
        new Sweep(database, orders.insert(CommitOption.PROFILE), orders::clear).callsToSetUp();
    for (int number = 1; number <= calls; number++) {
      Step step = orders.insert(CommitOption.PROFILE);
      orders.clear();
      database.tap().before(call -> true).number(number).kill();

      assertThatThrownBy(() -> step.run(Orders.json(CLEAN)))
          .as("call %d", number)
          .isInstanceOf(CallException.class);

      assertThat(database.tap().work()).isEmpty();
    }
  }

  private static void crash() {
    throw new IllegalStateException("A bug in the driver.");
  }

  private static Consumer<Fault> failing(TestDatabase database, ErrorClass errorClass) {
    return fault -> fault.fail(database.product().error(errorClass));
  }

  /** Gives all statuses that were met. */
  private static Set<Status> sweep(
      TestDatabase database, Consumer<Fault> failure, boolean mayBeBlamedOnData) {
    Orders orders = new Orders(database);
    Set<Status> seen = EnumSet.noneOf(Status.class);
    for (CommitOption option : CommitOption.values()) {
      List<List<Integer>> documents = documentsFor(option);
      Step step = orders.insert(option, 2).set("childTables", "L");
      orders.clear();
      List<Status> undisturbed = orders.run(step, documents).statuses();
      seen.addAll(
          new Sweep(database, step, orders::clear)
              .run(
                  Orders.json(documents),
                  failure,
                  outcome -> {
                    orders.assertTrue(outcome, documents);
                    if (!mayBeBlamedOnData) {
                      assertNoneIsBlamed(outcome.statuses(), undisturbed);
                    }
                  }));
    }
    return seen;
  }

  private static List<List<Integer>> documentsFor(CommitOption option) {
    return switch (option) {
      // With a bad order, a whole transaction would never reach its commit.
      case TRANSACTION -> CLEAN;
      case RECORD -> List.of(List.of(1, -2, 3), List.of(4));
      default -> WITH_A_BAD_ORDER;
    };
  }

  private static void assertNoneIsBlamed(List<Status> statuses, List<Status> undisturbed) {
    for (int i = 0; i < statuses.size(); i++) {
      assertThat(statuses.get(i))
          .isIn(undisturbed.get(i), Status.FAILED, Status.UNKNOWN, Status.PARTIAL);
    }
  }
}
