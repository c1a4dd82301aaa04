package io.sheaf.get;

import static io.sheaf.get.Orders.ids;
import static io.sheaf.get.Orders.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Step;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What only an Oracle database has: row policies on synonyms, and a single-byte character set. */
class ErpReadsTest {
  private final OracleLikeDatabase database = new OracleLikeDatabase();

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void asksTheDictionaryForOneTablesKeysAndNoTriggers() {
    Orders.create(database);

    database.step(OperationKind.GET, "LINES").run("");
    assertThat(questionsTo("ALL_CONSTRAINTS")).isEqualTo(1);

    database.step(OperationKind.GET, "ORDERS").set("childTables", "LINES, LOTS").run("");
    assertThat(questionsTo("ALL_TRIGGERS")).isZero();

    database.step(OperationKind.UPSERT, "ORDERS").run(Orders.json("{'ID':4}"));
    assertThat(questionsTo("ALL_TRIGGERS")).as("a write needs them").isPositive();
  }

  private long questionsTo(String view) {
    return database.tap().calls().stream()
        .filter(call -> call.method().equals("executeQuery") && call.sql().contains(view))
        .count();
  }

  @Test
  void theRowPoliciesOfSynonymsHoldForParentsAndChildren() {
    database.createOtherSchema(
        "CREATE TABLE HEADERS_ALL (ID NUMBER PRIMARY KEY, ORG VARCHAR2(9))",
        "CREATE TABLE LINES_ALL (N NUMBER PRIMARY KEY, ID NUMBER REFERENCES HEADERS_ALL (ID), ORG"
            + " VARCHAR2(9))",
        "INSERT INTO HEADERS_ALL VALUES (1, 'ours'), (2, 'theirs')",
        "INSERT INTO LINES_ALL VALUES (7, 1, 'ours'), (8, 1, 'theirs')");
    for (String name : List.of("HEADERS", "LINES")) {
      database.execute("CREATE SYNONYM " + name + " FOR OTHER." + name + "_ALL");
      database.server().addPolicy("APP", name, "ORG = CLIENT_IDENTIFIER");
    }
    Step step =
        database
            .step(OperationKind.GET, "HEADERS")
            .set("childTables", "LINES")
            .set("columns", "ID, LINES.N")
            .set("sessionStatement", "BEGIN DBMS_SESSION.SET_IDENTIFIER('ours'); END;");

    assertThat(step.run("").texts()).containsExactly(json("{'ID':1,'LINES_ALL':[{'N':7}]}"));
  }

  @Test
  void aTextThatTheDatabaseWouldAlterFindsNoRow() {
    database.server().useLatin1();
    database.execute(
        "CREATE TABLE T (ID INTEGER, K VARCHAR2(9))", "INSERT INTO T VALUES (1, '¿1')");
    Step step = database.step(OperationKind.GET, "T").set("keyColumns", "K");

    assertThat(ids(step, "{'K':'¿1'}")).containsExactly(1);
    assertThat(ids(step, "{'K':'日1'}")).isEmpty();
    assertThat(
            database
                .step(OperationKind.LOOKUP, "T")
                .set("key", "K")
                .run(json("{'K':'日1'}"))
                .texts())
        .containsExactly(json("{'K':'日1','match':null}"));
  }
}
