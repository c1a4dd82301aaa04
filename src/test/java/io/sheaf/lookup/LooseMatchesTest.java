package io.sheaf.lookup;

import static io.sheaf.lookup.Accounts.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** Matches that are not by an equal key alone, and rows that pair with no key. */
class LooseMatchesTest {
  private TestDatabase database;
  private Step step;

  @BeforeEach
  void createTable(TestDatabase fresh) {
    database = fresh;
    database.execute(
        "CREATE TABLE RATES (NAME VARCHAR2(20), CODE CHAR(4), START_DATE DATE, END_DATE DATE, V"
            + " INTEGER PRIMARY KEY)",
        "INSERT INTO RATES VALUES ('Acme Ltd', 'ac', NULL, TIMESTAMP '2025-12-31 00:00:00', 1)",
        "INSERT INTO RATES VALUES ('Bolt', 'bo', TIMESTAMP '2026-01-01 00:00:00', TIMESTAMP"
            + " '2026-01-31 00:00:00', 2)",
        "INSERT INTO RATES VALUES ('Bolt', 'bo', TIMESTAMP '2026-01-31 00:00:00', NULL, 3)",
        "INSERT INTO RATES VALUES ('Nut', 'nu', TIMESTAMP '2026-02-01 00:00:00', TIMESTAMP"
            + " '2026-01-01 00:00:00', 4)");
    step =
        database
            .step(OperationKind.LOOKUP, "RATES")
            .set("key", "name")
            .set("columns", "V")
            .set("matches", "ALL");
  }

  @OnEachDatabase
  void aRowThatPairsWithNoKeyFailsTheDocumentsWithoutAMatch() {

    step.set("query", database.sql("SELECT * FROM RATES WHERE SUBSTR(NAME, 1, 4) IN ({_keyList})"));

    Outcome outcome = step.run(json("{'name':'Acme'}", "{'name':'Nut'}", "{'name':'NONE'}", "{}"));

    assertThat(outcome.statuses())
        .containsExactly(Status.FAILED, Status.OK, Status.FAILED, Status.OK);
    assertThat(outcome.result(0).message())
        .startsWith("FAILED: UNPAIRED_ROW")
        .contains("select the very value");
  }

  @OnEachDatabase
  void ignoresCaseInATableAndInAQueryHoweverItCompares() {
    step.set("ignoreCase", true);
    for (String left : List.of("", "NAME", "UPPER(NAME)", "LOWER(R.NAME)")) {
      step.set(
          "query",
          left.isEmpty()
              ? ""
              : database.sql("SELECT * FROM RATES R WHERE V > 0 AND " + left + " IN ({_keyList})"));
      assertThat(
              values(
                  "{'name':'ACME LTD'}",
                  "{'name':'acme ltd'}",
                  "{'name':'Acme'}",
                  "{'name':'nUT'}"))
          .as(left)
          .containsExactly("[1]", "[1]", "[]", "[4]");
    }
    step.set("key", "code, v");
    for (String query : List.of("", "SELECT * FROM RATES WHERE (CODE, V) IN ({_keyList})")) {
      step.set("query", database.sql(query));
      assertThat(values("{'code':'BO','v':3}", "{'code':'Ac  ','v':1}", "{'code':'AC','v':2}"))
          .containsExactly("[3]", "[1]", "[]");
    }
  }

  @OnEachDatabase
  void aQuerysOwnUpperCountsOnlyIfItCoversTheWholeKeyWithoutPadding() {
    step.set("ignoreCase", true).set("key", "k");
    step.set(
        "query",
        database.sql(
            "SELECT V, NAME || 'x' AS K FROM RATES WHERE UPPER(NAME) || 'x' IN ({_keyList})"));
    assertThat(values("{'k':'nutX'}")).containsExactly("[4]");

    step.set(
        "query", database.sql("SELECT V, CODE AS K FROM RATES WHERE UPPER(CODE) IN ({_keyList})"));
    assertThat(values("{'k':'Nu'}")).containsExactly("[4]");
    assertThat(database.tap().calls())
        .filteredOn(JdbcCall::isExecution)
        .anyMatch(call -> call.sql().contains("RTRIM(UPPER("));
  }

  @OnEachDatabase
  void aQuerysLimitOnRowsHoldsForEachKey() {
    String limited =
        "SELECT * FROM RATES WHERE NAME IN ({_keyList}) ORDER BY V DESC FETCH FIRST 1 ROWS ONLY";
    for (String query : List.of(limited, "SELECT * FROM (" + limited + ") R")) {
      step.set("query", database.sql(query));
      assertThat(values("{'name':'Bolt'}", "{'name':'Nut'}")).containsExactly("[3]", "[4]");
    }

    database.tap().reset();
    step.set(
        "query",
        database.sql(
            "SELECT * FROM RATES WHERE V > (SELECT V FROM RATES ORDER BY V FETCH FIRST 1 ROWS ONLY)"
                + " AND NAME IN ({_keyList}) ORDER BY V"));
    assertThat(values("{'name':'Bolt'}", "{'name':'Nut'}")).containsExactly("[2, 3]", "[4]");
    assertThat(database.tap().work()).as("the check of the query, and one list").hasSize(2);
  }

  @OnEachDatabase
  void matchesOnlyRowsWhosePeriodHoldsTheRecordsDate() {
    step.set("validity", "invoice/date between start_date and END_DATE");
    for (String query : List.of("", "SELECT * FROM RATES WHERE NAME IN ({_keyList}) ORDER BY V")) {
      step.set("query", database.sql(query));
      assertThat(
              values(
                  dated("Bolt", "2025-12-31"),
                  dated("Bolt", "2026-01-01"),
                  dated("Bolt", "31-JAN-2026"),
                  dated("Bolt", "2026-01-31T00:00:00.5"),
                  dated("Bolt", "2999-01-01"),
                  dated("Bolt", ""),
                  dated("Acme Ltd", "1900-01-01"),
                  dated("Nut", "2026-01-15")))
          .containsExactly("[]", "[2]", "[2, 3]", "[3]", "[3]", "[]", "[1]", "[]");
      assertThat(values(dated("Bolt", "2026-01-31"))).containsExactly("[2, 3]");
    }
  }

  @OnEachDatabase
  void namesTheDateThatHasNoRowOrSeveralOrIsWrong() {
    step.set("validity", "invoice/date BETWEEN START_DATE AND END_DATE")
        .set("matches", "ONE")
        .set("onNoMatch", "REJECT");

    Outcome outcome =
        step.run(
            json(
                dated("Bolt", "2026-01-30"),
                dated("Bolt", "2026-01-31"),
                dated("Bolt", "2020-01-01"),
                dated("Bolt", "soon")));

    assertThat(outcome.result(0).json().at("/match/V").intValue()).isEqualTo(2);
    assertThat(outcome.result(1).message())
        .contains("AMBIGUOUS_KEY", "2 rows have NAME = 'Bolt' and a period that holds 2026-01-31");
    assertThat(outcome.result(2).message()).contains("NOT_FOUND", "2020-01-01");
    assertThat(outcome.result(3).message()).contains("INVALID_VALUE", "The date 'invoice/date'");
    assertThat(database.tap().work()).hasSize(1);
  }

  @OnEachDatabase
  void refusesAValidityThatIsNoPeriodOfDates() {
    for (String validity :
        List.of(
            "d >= START_DATE",
            "sysdate BETWEEN START_DATE AND END_DATE",
            "current_date BETWEEN START_DATE AND END_DATE",
            "localtimestamp BETWEEN START_DATE AND END_DATE",
            "last_day(d) BETWEEN START_DATE AND END_DATE",
            "d - 1 BETWEEN START_DATE AND END_DATE",
            "2026-01-01 BETWEEN START_DATE AND END_DATE",
            "TRUNC(d) BETWEEN START_DATE AND END_DATE",
            ":d BETWEEN START_DATE AND END_DATE",
            "DATE '2026-01-01' BETWEEN START_DATE AND END_DATE",
            "d BETWEEN NAME AND END_DATE",
            "d BETWEEN START_DATE AND NOTHING",
            "../d BETWEEN START_DATE AND END_DATE")) {
      assertThatThrownBy(() -> step.set("validity", validity).run("{}"))
          .hasMessageContaining("Validity (validity): ");
    }
  }

  private static String dated(String name, String date) {
    return "{'name':'" + name + "','invoice':{'date':'" + date + "'}}";
  }

  private List<String> values(String... documents) {
    Outcome outcome = step.run(Stream.of(documents).map(Accounts::json).toList());
    assertThat(outcome.results()).extracting(Outcome.Result::message).containsOnly("");
    return outcome.outputs().stream()
        .map(output -> output.json().get("match").findValues("V").toString())
        .toList();
  }
}
