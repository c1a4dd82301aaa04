package io.sheaf.get;

import static io.sheaf.get.Orders.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Collations;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class ChildRowsTest {
  @OnEachDatabase
  void nestsEveryLevelInKeyOrderWithOneQueryEach(TestDatabase database) {
    Step step =
        Orders.create(database)
            .set("childTables", "LOTS, LINES")
            .set("columns", "ID, LINES.N, LOTS.LOT");

    assertThat(step.run("").texts())
        .containsExactly(
            json("{'ID':1,'LINES':[{'N':1,'LOTS':[]},{'N':2,'LOTS':[{'LOT':'a'}]}]}"),
            json("{'ID':2,'LINES':[{'N':1,'LOTS':[]}]}"),
            json("{'ID':3,'LINES':[]}"));
    assertThat(database.tap().work())
        .containsExactly("SELECT ORDERS", "SELECT LINES", "SELECT LOTS");
  }

  @OnEachDatabase
  void carriesParentsAndChildrenThroughSeveralWindows(TestDatabase database) {
    database.execute(
        "CREATE TABLE P (ID INTEGER PRIMARY KEY)",
        "CREATE TABLE C (N INTEGER PRIMARY KEY, ID INTEGER REFERENCES P)",
        "CREATE TABLE G (N INTEGER PRIMARY KEY REFERENCES C)");
    List<String> documents = new ArrayList<>();
    for (int parent = 0; parent < 1100; parent++) {
      StringJoiner children = new StringJoiner(",");
      for (int child = 0; child < (parent == 7 ? 1200 : parent % 2); child++) {
        int n = child * 1100 + parent;
        children.add(
            "{'N':%d,'ID':%d,'G':[%s]}".formatted(n, parent, n % 7 == 0 ? "{'N':" + n + "}" : ""));
      }
      documents.add(json("{'ID':" + parent + ",'C':[" + children + "]}"));
    }
    database.step(OperationKind.INSERT, "P").run(documents.toString());
    database.tap().reset();

    assertThat(database.step(OperationKind.GET, "P").set("childTables", "C, G").run("").texts())
        .isEqualTo(documents);
    assertThat(database.tap().work()).hasSize(1 + 2 + 3);
  }

  @OnEachDatabase
  void parentsAndChildrenComeFromOneSnapshot(TestDatabase database) {
    Step step =
        Orders.create(database).set("childTables", "LINES, LOTS").set("enablePooling", true);
    List<String> before = step.run("").texts();
    database
        .tap()
        .before(call -> call.summary().equals("SELECT LINES"))
        .run(
            () ->
                database.execute(
                    "DELETE FROM LOTS",
                    "DELETE FROM LINES",
                    "INSERT INTO LINES VALUES (3, 9, NULL)",
                    "UPDATE ORDERS SET STATUS = 'MOVED'"));

    List<String> twice = step.run("", "").texts();

    assertThat(twice.subList(0, 3)).isEqualTo(before);
    assertThat(twice.get(5)).contains("MOVED", "\"N\":9");
    database.tap().closeConnections();
  }

  @OnEachDatabase
  void followsARelationBetweenColumnsOfDifferentTypes(TestDatabase database) {
    database.execute(
        "CREATE TABLE P (ID INTEGER PRIMARY KEY, REF_TEXT VARCHAR2(9))",
        "CREATE TABLE C (N NUMBER(3))",
        "INSERT INTO P VALUES (1, '7')",
        "INSERT INTO P VALUES (2, 'seven')",
        "INSERT INTO P VALUES (3, '07')",
        "INSERT INTO P VALUES (4, NULL)",
        "INSERT INTO C VALUES (7)",
        "INSERT INTO C VALUES (NULL)");

    assertThat(
            database
                .step(OperationKind.GET, "P")
                .set("relations", "C(N) -> P(REF_TEXT)")
                .run("")
                .outputs())
        .extracting(output -> output.json().get("C").size())
        .containsExactly(1, 0, 1, 0);
  }

  @OnEachDatabase
  void findsTheChildrenOfACharKeyWithItsPaddingAndWithout(TestDatabase database) {
    database.execute(
        "CREATE TABLE P (K CHAR(6) PRIMARY KEY)",
        "CREATE TABLE C (N INTEGER PRIMARY KEY, UP VARCHAR2(9))",
        "INSERT INTO P VALUES ('AB'), ('ABC')",
        "INSERT INTO C VALUES (1, 'AB    '), (2, 'AB'), (3, 'ABC   '), (4, 'AB    ')");

    assertThat(childrenOfP(database)).containsExactly("[1, 2, 4]", "[3]");
  }

  @OnEachDatabase
  void findsChildrenAsTheirColumnComparesText(TestDatabase database) {
    String text = Collations.ignoringCase(database);
    database.execute(
        "CREATE TABLE P (N INTEGER PRIMARY KEY, K " + text + ")",
        "CREATE TABLE C (N INTEGER PRIMARY KEY, UP " + text + ")",
        "INSERT INTO P VALUES (1, 'ABC'), (2, 'abc'), (3, 'Z')",
        "INSERT INTO C VALUES (1, 'Abc'), (2, 'abc'), (3, 'z')");

    assertThat(childrenOfP(database)).containsExactly("[1, 2]", "[1, 2]", "[3]");
  }

  private static Stream<String> childrenOfP(TestDatabase database) {
    return database
        .step(OperationKind.GET, "P")
        .set("relations", "C(UP) -> P(K)")
        .run("")
        .outputs()
        .stream()
        .map(output -> output.json().get("C").findValues("N").toString());
  }

  @OnEachDatabase
  void refusesARelationThatWouldNotBeFollowed(TestDatabase database) {
    Step step = Orders.create(database).set("childTables", "LINES");

    Orders.assertRefused(
        step.set("relations", "LINES(N) -> LOTS(N)"), "Relations (relations): it puts LINES");
    assertThat(step.set("relations", "LOTS(N) -> LINES(N)").run("").outputs()).hasSize(3);
  }

  @OnEachDatabase
  void nestsATableInItselfAndFailsOnlyTheRequestThatMeetsARing(TestDatabase database) {
    database.execute("CREATE TABLE T (ID INTEGER PRIMARY KEY, UP INTEGER REFERENCES T)");
    for (int id = 1; id <= 42; id++) {
      database.execute("INSERT INTO T VALUES (%d, %d)".formatted(id, Math.max(1, id - 1)));
    }
    database.execute("UPDATE T SET UP = 42 WHERE ID = 41");
    Step step =
        database
            .step(OperationKind.GET, "T")
            .set("childTables", "T")
            .set("keyColumns", "ID")
            .set("columns", "ID");

    Outcome outcome = step.run(json("{'ID':[39,41]}"), json("{'ID':1}"));

    assertThat(outcome.result(0).message())
        .startsWith("FAILED: RECORD_TOO_DEEP T")
        .contains("their own ancestors");
    assertThat(outcome.texts())
        .containsExactly(
            IntStream.rangeClosed(1, 40)
                    .mapToObj(id -> json("{'ID':" + id + ",'T':["))
                    .collect(Collectors.joining())
                + "]}".repeat(40));
  }

  @OnEachDatabase
  void givesUpSoonOnRingsThatCross(TestDatabase database) {
    // 3 leads to 1 and 2, and both lead back. The leaves of 1 fill a window, so each is followed
    // apart.
    database.execute(
        "CREATE TABLE T (UP INTEGER, N INTEGER, ID INTEGER, PRIMARY KEY (UP, N))",
        IntStream.rangeClosed(1, 1000)
            .mapToObj(n -> "(1, " + n + ", NULL)")
            .collect(
                Collectors.joining(
                    ", ",
                    "INSERT INTO T VALUES (3, 0, 1), (3, 1, 2), (1, 0, 3), (2, 0, 3), (4, 0, 5),"
                        + " (5, 0, 6), ",
                    "")));
    Step step =
        database
            .step(OperationKind.GET, "T")
            .set("relations", "T(UP) -> T(ID)")
            .set("keyColumns", "UP")
            .set("columns", "ID");

    Outcome outcome = step.run(json("{'UP':3}"), json("{'UP':4}"));

    assertThat(outcome.result(0).message()).startsWith("FAILED: RECORD_TOO_DEEP");
    assertThat(outcome.texts()).containsExactly(json("{'ID':5,'T':[{'ID':6,'T':[]}]}"));
    assertThat(database.tap().work()).hasSizeLessThan(1000);
  }
}
