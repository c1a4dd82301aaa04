package io.sheaf.lookup;

import static io.sheaf.lookup.Accounts.json;
import static io.sheaf.operation.Status.OK;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Collations;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;

class MatchingTest {
  @OnEachDatabase
  void enrichesOrdersLikeAJoinAndAsksForEachKeyOnce(TestDatabase database) {
    Accounts.create(database);

    Outcome outcome =
        database
            .step(OperationKind.LOOKUP, "accounts")
            .set("key", "ACCOUNT_NUM")
            .set("workerSize", 1)
            .run(
                json(
                    "{'ACCOUNT_NUM':2}",
                    "{'ACCOUNT_NUM':9}",
                    "[{'ACCOUNT_NUM':1},{'ACCOUNT_NUM':2}]"));

    assertThat(outcome.texts())
        .isEqualTo(
            json(
                "{'ACCOUNT_NUM':2,'match':{'ACCOUNT_NUM':2,'CATEGORY':'c2'}}",
                "{'ACCOUNT_NUM':9,'match':null}",
                "[{'ACCOUNT_NUM':1,'match':{'ACCOUNT_NUM':1,'CATEGORY':'c1'}},"
                    + "{'ACCOUNT_NUM':2,'match':{'ACCOUNT_NUM':2,'CATEGORY':'c2'}}]"));
    assertThat(Accounts.listLengths(database)).containsExactly(1L, 1L, 1L);
  }

  @OnEachDatabase
  void keepsEveryDigitOfFetchedNumbers(TestDatabase database) {
    Step step = table(database, "K NUMBER, A NUMBER, B NUMBER, C NUMBER");
    database.execute("INSERT INTO T VALUES (1, 7.25, 98765432109.12345678901, 1e25)");

    assertThat(step.run(json("{'k':1}")).texts())
        .containsExactly(
            json("{'k':1,'A':7.25,'B':98765432109.12345678901,'C':1" + "0".repeat(25) + "}"));
  }

  @OnEachDatabase
  void everySpellingMatchesWhereTheColumnIgnoresCase(TestDatabase database) {
    database.execute(
        "CREATE TABLE P (K " + Collations.ignoringCase(database) + ", V INTEGER)",
        "INSERT INTO P VALUES ('ABC', 1), ('Z', 2)");
    Step step = database.step(OperationKind.LOOKUP, "P").set("key", "k").set("onNoMatch", "DROP");

    for (String query : List.of("", "SELECT * FROM P WHERE K IN ({_keyList})")) {
      Outcome outcome =
          step.set("query", database.sql(query))
              .run(Accounts.json("{'k':'abc'}", "{'k':'ABC'}", "{'k':'none'}", "{'k':'z'}"));
      assertThat(outcome.statuses()).containsOnly(Status.OK);
      assertThat(outcome.outputs())
          .extracting(output -> output.json().at("/match/V").intValue())
          .containsExactly(1, 1, 2);
    }
  }

  @OnEachDatabase
  void ignoresThePaddingOfCharKeys(TestDatabase database) {
    Step step = table(database, "K CHAR(6), V CHAR(3)", "'XY', 'v'");

    assertThat(values(step, "'XY'", "'XY    '", "'XY          '", "' XY'", "'xy'"))
        .containsExactly("v", "v", "v", null, null);
    database.step(OperationKind.UPDATE, "T").set("keyColumns", "K").run(json("{'K':'XY','V':'w'}"));
    assertThat(values(step, "'XY'")).containsExactly("w");
  }

  @OnEachDatabase
  void rejectsOnlyTheDocumentsWithKeysOfTheWrongType(TestDatabase database) {
    Outcome outcome =
        Accounts.create(database)
            .run(json("{'k':1}", "[{'k':2},{'k':'abc'}]", "{'k':{}}", "{'k':[1]}", "{'k':3}"));

    assertThat(outcome.statuses()).containsExactly(OK, REJECTED, REJECTED, REJECTED, OK);
    assertThat(outcome.texts())
        .isEqualTo(json("{'k':1,'CATEGORY':'c1'}", "{'k':3,'CATEGORY':'c3'}"));
    assertThat(outcome.result(1).message())
        .startsWith("REJECTED: INVALID_VALUE /1: document 2: ")
        .contains("ACCOUNT_NUM", "'abc' is not a number");
  }

  @OnEachDatabase
  void keepsThePartsOfCompositeKeysApart(TestDatabase database) {
    Step step =
        table(
            database,
            "A VARCHAR2(5), B VARCHAR2(5), V NUMBER",
            "'1', '23', 1",
            "'12', '3', 2",
            "'x|y', 'z', 3",
            "'x', 'y|z', 4");
    List<String> documents =
        json(
            "{'a':'1','in':{'b':'23'}}",
            "{'a':12,'in':{'b':3}}",
            "{'a':'x|y','in':{'b':'z'}}",
            "{'a':'x','in':{'b':'y|z'}}",
            "{'a':'1','in':{'b':'3'}}",
            "{'a':'1'}");
    step.set("key", "a, in/b");

    for (String query : List.of("", "SELECT V, B, A FROM T WHERE (A, B) IN ({_keyList})")) {
      assertThat(step.set("query", database.sql(query)).run(documents).outputs())
          .extracting(output -> output.json().get("V").asText())
          .containsExactly("1", "2", "3", "4", "null", "null");
    }
  }

  @OnEachDatabase
  void takesAllSpellingsOfANumberForOneKey(TestDatabase database) {
    Step step = table(database, "K NUMBER(5,2), V VARCHAR2(5)", "7, 'v'").set("workerSize", 1);

    assertThat(values(step, "7", "7.0", "'007'", "0.7e1", "' 7 '")).containsOnly("v");
    assertThat(Accounts.listLengths(database)).containsExactly(1L);
  }

  @OnEachDatabase
  void neverSendsKeysThatNoRowCanHave(TestDatabase database) {
    Step step = table(database, "K NUMBER(5,2), V VARCHAR2(5)", "1.23, 'a'", "0, 'b'", "NULL, 'c'");

    assertThat(values(step, "null", "''", "1.234", "1000", "1e-200")).containsOnlyNulls();
    assertThat(step.run("{}").texts()).containsExactly(json("{'V':null}"));
    assertThat(database.tap().work()).isEmpty();
  }

  @OnEachDatabase
  void comparesTextExactlyAndNeverAsSql(TestDatabase database) {
    Step step = table(database, "K VARCHAR2(20), V VARCHAR2(5)", "'7', 'a'", "'é'') --', 'b'");
    String injection = "\"é\\u0027) --\"";

    assertThat(values(step, "7", "'7'", "'07'", "'7 '", injection, "'" + "7".repeat(21) + "'"))
        .containsExactly("a", "a", null, null, "b", null);
  }

  @OnEachDatabase
  void comparesDatesAsDates(TestDatabase database) {
    Step step = table(database, "K DATE, V VARCHAR2(5)", "TIMESTAMP '2026-03-04 00:00:00', 'v'");

    assertThat(
            values(
                step,
                "'2026-03-04'",
                "'20260304 000000.000'",
                "'04-mar-2026'",
                "'2026-03-04T02:00:00+02:00'",
                "'2026-03-04T00:00:00.5'"))
        .containsExactly("v", "v", "v", "v", null);
    assertThat(step.run(json("{'k':'04/03/2026'}")).result(0).message()).contains("Date Format");
    assertThat(values(step.set("dateFormat", "dd/MM/yyyy"), "'04/03/2026'")).containsExactly("v");
  }

  @OnEachDatabase
  void givesValuesThatServeAsKeysAndWriteBackUnchanged(TestDatabase database) {
    Step step =
        table(
                database,
                "K NUMBER, A TIMESTAMP(6), B TIMESTAMP(3) WITH TIME ZONE, C RAW(4), D NCHAR(4),"
                    + " E BINARY_DOUBLE, F BINARY_FLOAT, G NVARCHAR2(9)",
                "1, TIMESTAMP '2026-03-04 05:06:07.123456',"
                    + " TIMESTAMP '2026-03-04 05:06:07+02:00',"
                    + " HEXTORAW('00FF'), 'é', 0.1, 0.1, 'a\"\\'")
            .set("target", "match");
    JsonNode row = step.run(json("{'k':1}")).result(0).json().get("match");

    for (String column : List.of("A", "B", "C", "D", "E", "F", "G")) {
      assertThat(row.get(column).isNull()).isFalse();
      assertThat(step.set("key", column).run(row.toString()).result(0).json().get("match"))
          .as(column)
          .isEqualTo(row);
    }
    database.step(OperationKind.INSERT, "T").run(row.toString());
    assertThat(database.rows("SELECT COUNT(*) FROM T GROUP BY K, A, B, C, D, E, F, G"))
        .containsExactly("2");
  }

  @OnEachDatabase
  void rejectsAKeyWithSeveralRowsUnlessAllAreWanted(TestDatabase database) {
    Step step =
        table(database, "K NUMBER, V NUMBER PRIMARY KEY", "1, 30", "2, 5", "1, 10", "1, 20")
            .set("target", "all")
            .set("columns", "v");
    List<String> documents = json("{'k':1}", "{'k':2}", "{'k':3}");

    Outcome one = step.run(documents);
    assertThat(one.statuses()).containsExactly(REJECTED, OK, OK);
    assertThat(one.result(0).message()).contains("AMBIGUOUS_KEY T", "3 rows have K = '1'", "ALL");
    assertThat(step.set("matches", "ALL").run(documents).texts())
        .isEqualTo(
            json(
                "{'k':1,'all':[{'V':10},{'V':20},{'V':30}]}",
                "{'k':2,'all':[{'V':5}]}",
                "{'k':3,'all':[]}"));
  }

  @OnEachDatabase
  void rejectsADocumentWithoutAMatchOnRequest(TestDatabase database) {
    Outcome outcome =
        Accounts.create(database)
            .set("onNoMatch", "REJECT")
            .run(json("[{'k':1},{'k':9}]", "{'k':null}", "{'k':1}"));

    assertThat(outcome.statuses()).containsExactly(REJECTED, REJECTED, OK);
    assertThat(outcome.result(0).message())
        .startsWith("REJECTED: NOT_FOUND ACCOUNTS /1: document 1: No row has ACCOUNT_NUM = '9'.");
  }

  @OnEachDatabase
  void readsAView(TestDatabase database) {
    Accounts.create(database);
    database.execute("CREATE VIEW KINDS AS SELECT ACCOUNT_NUM AS K, CATEGORY AS V FROM ACCOUNTS");
    Step step = database.step(OperationKind.LOOKUP, "KINDS").set("key", "k").set("matches", "ALL");

    assertThat(step.run(json("{'k':2}")).texts())
        .containsExactly(json("{'k':2,'match':[{'K':2,'V':'c2'}]}"));
  }

  private static Step table(TestDatabase database, String columns, String... rows) {
    database.execute("CREATE TABLE T (" + columns + ")");
    for (String row : rows) {
      database.execute("INSERT INTO T VALUES (" + row + ")");
    }
    return database.step(OperationKind.LOOKUP, "T").set("key", "k").set("target", ".");
  }

  /** The column V that each key finds. */
  private static List<String> values(Step step, String... keys) {
    Outcome outcome = step.run(Stream.of(keys).map(key -> json("{'k':" + key + "}")).toList());
    assertThat(outcome.statuses()).containsOnly(OK);
    return outcome.outputs().stream().map(output -> output.json().get("V").textValue()).toList();
  }

  @OnEachDatabase
  void aPathThatNoRecordHasDropsNothing(TestDatabase database) {
    database.execute(
        "CREATE TABLE P (K INTEGER, SINCE DATE, UNTIL DATE)", "INSERT INTO P (K) VALUES (1)");
    Step step = database.step(OperationKind.LOOKUP, "P").set("keyColumns", "K");
    step.set("onNoMatch", "DROP").set("columns", "K");
    List<String> documents = json("[{'n':2}]", "[{'key':1,'day':null}]");

    Outcome outcome = step.set("key", "kye").run(documents);
    assertThat(outcome.statuses()).containsExactly(REJECTED, REJECTED);
    assertThat(outcome.result(0).message()).contains("MISSING_KEY", "'kye'", "Key (key)");

    assertThat(step.set("key", "key").run(documents).texts())
        .isEqualTo(json("[]", "[{'key':1,'day':null,'match':{'K':1}}]"));
    assertThat(step.set("validity", "day BETWEEN SINCE AND UNTIL").run(documents).texts())
        .containsExactly("[]", "[]");

    outcome = step.set("validity", "dya BETWEEN SINCE AND UNTIL").run(documents);
    assertThat(outcome.result(1).message()).contains("'dya'", "Validity (validity)");
  }
}
