package io.sheaf.get;

import static io.sheaf.get.Orders.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Collations;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Requests by key share queries, and no result shows it. */
@ExtendWith(ShortPauses.class)
class SharedKeysTest {
  private static final List<String> THREE = List.of("{\"ID\":2}", "{\"ID\":1}", "{\"ID\":3}");

  private TestDatabase database;
  private Tap tap;

  @BeforeEach
  void keep(TestDatabase fresh) {
    database = fresh;
    tap = database.tap();
  }

  @OnEachDatabase
  void aThousandRequestsWithTheirLinesCostOneQueryForEachTable() {
    Step step = Orders.create(database).set("keyColumns", "ID").set("childTables", "LINES");

    Outcome outcome =
        step.run(IntStream.range(0, 2000).mapToObj(n -> "{\"ID\":" + n % 1000 + "}").toList());

    assertThat(outcome.owners())
        .extracting(owners -> owners.get(0))
        .containsExactly(1, 2, 3, 1001, 1002, 1003);
    assertThat(tap.work())
        .containsExactly("SELECT ORDERS", "SELECT LINES", "SELECT ORDERS", "SELECT LINES");
  }

  @OnEachDatabase
  void eachGetsWhatAStatementOfItsOwnGives() {
    Random random = new Random(7);
    List<String> codes = List.of("a", "A", "a-", "b", "B1", "none");
    database.execute(
        "CREATE TABLE T (ID INTEGER PRIMARY KEY, N NUMBER(3), CODE VARCHAR2(9), V NUMBER(3))",
        "CREATE TABLE C (N INTEGER PRIMARY KEY, ID INTEGER REFERENCES T)",
        rows(
            "T",
            60,
            id ->
                "%d, %d, '%s', %d"
                    .formatted(
                        id, random.nextInt(4), codes.get(random.nextInt(5)), random.nextInt(9))),
        rows("C", 60, n -> n + ", " + random.nextInt(60)));
    for (int trial = 0; trial < 8; trial++) {
      Step step =
          database
              .step(OperationKind.GET, "T")
              .set("keyColumns", trial % 2 == 0 ? "CODE" : "CODE, N")
              .set("where", database.sql(trial % 2 == 0 ? "V >= :N" : ""))
              .set("query", database.sql(trial % 3 == 2 ? "SELECT * FROM T WHERE V < 8" : ""))
              .set("orderBy", "V DESC, ID")
              .set("childTables", random.nextBoolean() ? "C" : "")
              .set("maxRows", random.nextInt(4))
              .set("recordsPerDocument", random.nextInt(3));
      List<String> requests = new ArrayList<>();
      List<String> asArrays = new ArrayList<>();
      for (int i = 0; i < 25; i++) {
        String form =
            "{'N':"
                + List.of("0", "1", "2", "2.0", "'x'", "null").get(random.nextInt(6))
                + ",'CODE':%s}";
        String code = "'" + codes.get(random.nextInt(6)) + "'";
        asArrays.add(json(form.formatted("[" + code + ",null]")));
        requests.add(random.nextInt(12) == 0 ? asArrays.get(i) : json(form.formatted(code)));
      }

      assertThat(seen(step.run(requests)))
          .as("trial %d", trial)
          .isEqualTo(seen(step.run(asArrays)));
    }
  }

  @OnEachDatabase
  void spellingsThatTheDatabaseTakesForOneKeyAllGetItsRows() {
    database.execute(
        "CREATE TABLE T (ID INTEGER PRIMARY KEY, K " + Collations.ignoringCase(database) + ")",
        "INSERT INTO T VALUES (1, 'ABC'), (2, 'abc'), (3, 'Z')");

    Outcome outcome =
        database
            .step(OperationKind.GET, "T")
            .set("keyColumns", "K")
            .run(json("{'K':'abc'}"), json("{'K':'z'}"), json("{'K':'ABC'}"));

    assertThat(outcome.outputs())
        .extracting(output -> output.json().get("ID").intValue())
        .containsExactly(1, 2, 3, 1, 2);
  }

  @OnEachDatabase
  void aKeyWithFarMoreRowsThanMaxRowsTakesNoneFromTheOthers() {
    database.execute(
        "CREATE TABLE T (N INTEGER PRIMARY KEY, ID INTEGER)",
        rows("T", 400, n -> n + ", " + (n < 398 ? 1 : n - 396)));

    Outcome outcome =
        database.step(OperationKind.GET, "T").set("keyColumns", "ID").set("maxRows", 1).run(THREE);

    assertThat(outcome.outputs())
        .extracting(output -> output.json().get("N").intValue())
        .containsExactly(398, 0, 399);
    assertThat(tap.count("next")).isLessThan(300);
  }

  @OnEachDatabase
  void rownumCountsTheRowsOfOneRequest() {
    assumeTrue(database.product() != Product.POSTGRESQL);
    Step step = Orders.create(database).set("keyColumns", "ID").set("where", "rownum <= 1");

    assertThat(step.run(THREE).outputs()).hasSize(3);
  }

  @OnEachDatabase
  void aRowThatTheDatabaseCannotComputeFailsOnlyItsRequest() {
    Step step =
        Orders.create(database)
            .set("keyColumns", "ID")
            .set("query", database.sql("SELECT ID, 1 / (ID - 1) AS N FROM ORDERS"));

    assertThat(step.run(THREE).statuses()).containsExactly(Status.OK, Status.FAILED, Status.OK);
  }

  @OnEachDatabase
  void aListThatTakesTooLongOrTooMuchMemoryFailsNoRequest() {
    Step step = Orders.create(database).set("keyColumns", "ID");
    List<String> expected = seen(step.run(THREE));
    for (SQLException error :
        List.of(
            database.product().error(ErrorClass.TIMEOUT),
            new SQLException(new OutOfMemoryError()))) {
      tap.reset();
      tap.before(call -> call.isExecution() && call.sql().contains("?, ?")).times(99).fail(error);

      assertThat(seen(step.run(THREE))).isEqualTo(expected);
      assertThat(tap.work()).hasSize(1 + 3);
    }
  }

  @OnEachDatabase
  void aRefusedLoginIsNotTriedAgainForEachRequest() {
    Step step = Orders.create(database).set("keyColumns", "ID");
    tap.before(JdbcCall::isExecution).kill();
    tap.before("connect").number(2).times(99).fail(database.product().error(ErrorClass.SETUP));

    assertThat(step.run(THREE).statuses()).containsOnly(Status.FAILED);
    assertThat(tap.count("connect")).isEqualTo(2);
  }

  @OnEachDatabase
  void eachGetsItsRowsOnceWhicheverCallLosesTheConnection() {
    Step step = Orders.create(database).set("keyColumns", "ID").set("childTables", "LINES");
    List<String> expected = seen(step.run(THREE));

    Orders.loseEachCall(tap, () -> assertThat(seen(step.run(THREE))).isEqualTo(expected));
  }

  private static String rows(String table, int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("), (", "INSERT INTO " + table + " VALUES (", ")"));
  }

  /** All that a process can see of a call. */
  private static List<String> seen(Outcome outcome) {
    List<String> seen = new ArrayList<>();
    outcome.results().forEach(result -> seen.add(result.status() + result.message()));
    for (int i = 0; i < outcome.outputs().size(); i++) {
      Payload output = outcome.outputs().get(i);
      seen.add(outcome.owners().get(i) + output.text() + output.tracked());
    }
    return seen;
  }
}
