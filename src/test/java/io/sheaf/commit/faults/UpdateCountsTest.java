package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static java.sql.Statement.EXECUTE_FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import io.sheaf.testing.oracle.OracleLikeServer.BatchKeys;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A driver's update counts only shorten the search; they never decide a result. */
class UpdateCountsTest {
  private static final List<List<Integer>> DOCUMENTS =
      List.of(List.of(1), List.of(2, 3), List.of(4), List.of(5, -6, 7), List.of(8));

  private static final List<int[]> MISLEADING_COUNTS =
      Arrays.asList(
          null,
          new int[0],
          new int[] {1},
          new int[] {EXECUTE_FAILED, EXECUTE_FAILED},
          new int[] {1, 1, 1, EXECUTE_FAILED, 1},
          new int[99]);

  @OnEachDatabase
  void countsThatBlameTheWrongRowOrNoneChangeNoResult(TestDatabase database) {
    Orders orders = new Orders(database);
    SQLException error = database.product().error(ErrorClass.DATA);
    for (CommitOption option : CommitOption.values()) {
      orders.clear();
      List<String> expected = verdicts(orders.run(orders.insert(option), DOCUMENTS));
      for (int[] counts : MISLEADING_COUNTS) {
        orders.clear();
        database
            .tap()
            .before(call -> Orders.insertsLines(call) && call.method().equals("executeBatch"))
            .times(Integer.MAX_VALUE)
            .fail(
                new BatchUpdateException("no", error.getSQLState(), error.getErrorCode(), counts));

        assertThat(verdicts(orders.run(orders.insert(option), DOCUMENTS)))
            .as("%s with %s", option, Arrays.toString(counts))
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void aDriverWithoutCountsOrKeysForBatchesChangesNoResult() {
    for (CommitOption option : CommitOption.values()) {
      try (OracleLikeDatabase database = new OracleLikeDatabase()) {
        Orders orders = new Orders(database);
        Step step = orders.insert(option, 3);
        List<String> expected = verdicts(orders.run(step, DOCUMENTS));
        database.server().useOldCounts();
        for (BatchKeys habit : BatchKeys.values()) {
          orders.clear();
          database.server().useBatchKeys(habit);

          assertThat(verdicts(orders.run(step, DOCUMENTS)))
              .as("%s with keys %s", option, habit)
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void aDriverWithoutCountsHidesNoMissingOrAmbiguousRow() {
    try (OracleLikeDatabase database = new OracleLikeDatabase()) {
      database.execute(
          "CREATE TABLE T (K NUMBER(3), V NUMBER(3))",
          "INSERT INTO T VALUES (1, 0), (2, 0), (2, 0), (4, 0)");
      database.server().useOldCounts();

      Outcome outcome =
          database
              .step(OperationKind.UPDATE, "T")
              .set("keyColumns", "K")
              .run(Stream.of(1, 2, 3, 4).map("{\"K\":%d,\"V\":7}"::formatted).toList());

      assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED, REJECTED, COMMITTED);
      assertThat(outcome.result(1).message()).contains("AMBIGUOUS_KEY");
      assertThat(outcome.result(2).message()).contains("NOT_FOUND");
      assertThat(database.table("T")).containsExactly("1|7", "2|0", "2|0", "4|7");
    }
  }

  private static List<String> verdicts(Outcome outcome) {
    return outcome.results().stream()
        .map(result -> result.status() + " " + result.json().path("path"))
        .toList();
  }
}
