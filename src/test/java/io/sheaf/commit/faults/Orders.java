package io.sheaf.commit.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Outcome.Result;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Orders of two lines each, and the check that a call's results tell the truth about the tables. A
 * document is given as the numbers of its orders; one with a negative number breaks a constraint.
 * The tables would take an order twice, so that a wrong replay shows.
 */
final class Orders {
  private final TestDatabase database;

  Orders(TestDatabase database) {
    this.database = database;
    database.execute(
        "CREATE TABLE H (ID NUMBER(9) GENERATED ALWAYS AS IDENTITY PRIMARY KEY, NO NUMBER(9))",
        "CREATE TABLE L (HID INTEGER REFERENCES H (ID), QTY NUMBER(9) CHECK (QTY >= 0))");
  }

  Step insert(CommitOption option) {
    return database.step(OperationKind.INSERT, "H").set("commitOption", option);
  }

  /** Only Commit By Number of Rows counts the lines. Under the others, they take two batches. */
  Step insert(CommitOption option, int ordersAtATime) {
    return insert(option).set("batchCount", (option == CommitOption.ROWS ? 3 : 1) * ordersAtATime);
  }

  /** Documents of one order each. */
  static List<List<Integer>> each(int... numbers) {
    return IntStream.of(numbers).mapToObj(List::of).toList();
  }

  static String order(int number) {
    return "{\"NO\":%d,\"L\":[{\"QTY\":0},{\"QTY\":%1$d}]}".formatted(number);
  }

  static List<String> json(List<List<Integer>> documents) {
    return documents.stream()
        .map(numbers -> numbers.stream().map(Orders::order).toList().toString())
        .toList();
  }

  /** Runs the step, and checks its results against the tables. */
  Outcome run(Step step, List<List<Integer>> documents) {
    Outcome outcome = step.run(json(documents));
    assertTrue(outcome, documents);
    return outcome;
  }

  /** Also forgets the tap's calls and faults. */
  void clear() {
    database.tap().reset();
    database.execute("DELETE FROM L", "DELETE FROM H");
  }

  /** Each stored order's ID by its number. It fails if an order is there twice, or in part. */
  Map<Integer, String> stored() {
    Map<Integer, String> ids = new TreeMap<>();
    for (String row :
        database.rows(
            "SELECT NO, ID, COUNT(QTY), SUM(QTY) FROM H LEFT JOIN L ON HID = ID GROUP BY NO, ID")) {
      String[] values = row.split("\\|", -1);
      assertThat(values).as("an order and its lines").endsWith("2", values[0]);
      assertThat(ids.put(Integer.valueOf(values[0]), values[1])).as("twin of %s", row).isNull();
    }
    return ids;
  }

  void assertTrue(Outcome outcome, List<List<Integer>> documents) {
    Map<Integer, String> stored = stored();
    Set<Boolean> fatesOfUnknown = new HashSet<>();
    boolean ended = false;
    for (int i = 0; i < documents.size(); i++) {
      Result result = outcome.result(i);
      if (ended) {
        assertThat(result.status()).as("after the end").isIn(Status.FAILED, Status.UNKNOWN);
      }
      ended |= result.status() == Status.FAILED || result.status() == Status.UNKNOWN;
      List<String> ids = new ArrayList<>();
      for (int index = 0; index < documents.get(i).size(); index++) {
        String id = stored.remove(documents.get(i).get(index));
        Status claim = claim(result, index);
        if (claim == Status.UNKNOWN) {
          fatesOfUnknown.add(id != null);
        } else {
          assertThat(id != null)
              .as("record %d is stored, and its result is %s", index, result.payload().text())
              .isEqualTo(claim == Status.COMMITTED);
          Stream.ofNullable(id).forEach(ids::add);
        }
      }
      assertThat(result.json().get("rowsAffected").asInt()).isEqualTo(3 * ids.size());
      assertThat(result.json().path("keys").findValuesAsText("ID")).isEqualTo(ids);
    }
    assertThat(fatesOfUnknown).as("fates within the unanswered commit").hasSizeLessThan(2);
    assertThat(stored).as("orders that no document holds").isEmpty();
  }

  /** What a result says of one record: COMMITTED, UNKNOWN, or any other for not stored. */
  private static Status claim(Result result, int record) {
    JsonNode json = result.json();
    if (!json.has("notStored")) {
      return result.status();
    }
    if (holds(json.get("notStored"), record)) {
      return Status.SKIPPED;
    }
    return holds(json.path("unknown"), record) ? Status.UNKNOWN : Status.COMMITTED;
  }

  private static boolean holds(JsonNode ranges, int record) {
    for (JsonNode range : ranges) {
      if (range.get(0).asInt() <= record && record <= range.get(1).asInt()) {
        return true;
      }
    }
    return false;
  }

  static boolean insertsLines(JdbcCall call) {
    return call.summary().equals("INSERT L");
  }
}
