package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** The driver runs out of memory over a large record, between small ones. */
class ShortOfMemoryTest {
  private static final List<List<Integer>> THREE = Orders.each(1, 2, 3);
  private static final String PADDING = " ".repeat(9 << 20);

  private Orders orders;
  private Tap tap;

  @BeforeEach
  void createTables(TestDatabase database) {
    orders = new Orders(database);
    tap = database.tap();
    database.execute("CREATE TABLE NOTES (HID INTEGER REFERENCES H (ID), N NUMBER(9))");
  }

  /** Only the second order has notes, and no statement for them finds the memory. */
  private Outcome run(CommitOption option, String padding) {
    orders.clear();
    tap.before(call -> call.isExecution() && call.summary().equals("INSERT NOTES"))
        .times(99)
        .run(
            () -> {
              throw new OutOfMemoryError("Java heap space");
            });
    Outcome outcome =
        orders
            .insert(option)
            .run(
                Orders.order(1),
                Orders.order(2).replace("\"L\"", padding + "\"NOTES\":{\"N\":1},\"L\""),
                Orders.order(3));
    orders.assertTrue(outcome, THREE);
    return outcome;
  }

  @OnEachDatabase
  void theLargeRecordIsRejectedLikeAnyBadOne() {
    Map<CommitOption, List<Status>> statuses =
        Map.of(
            CommitOption.PROFILE, List.of(COMMITTED, REJECTED, COMMITTED),
            CommitOption.RECORD, List.of(COMMITTED, REJECTED, COMMITTED),
            CommitOption.ROWS, List.of(COMMITTED, REJECTED, SKIPPED),
            CommitOption.TRANSACTION, List.of(ROLLED_BACK, REJECTED, ROLLED_BACK));
    for (CommitOption option : CommitOption.values()) {
      Outcome outcome = run(option, PADDING);

      assertThat(outcome.statuses()).as("%s", option).isEqualTo(statuses.get(option));
      assertThat(outcome.result(1).message()).contains("RECORD_TOO_LARGE");
    }
  }

  @OnEachDatabase
  void aSmallRecordIsNotBlamed() {
    assertThat(run(CommitOption.PROFILE, "").statuses()).containsOnly(FAILED);
  }
}
