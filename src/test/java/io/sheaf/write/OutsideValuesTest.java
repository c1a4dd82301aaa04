package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.testing.Write.input;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Column Values' NULL and SQL, and a key that comes from a property. */
class OutsideValuesTest extends WriteBehaviour {
  private static final String KEY = "ID = PROPERTY(order) ALWAYS";

  @BeforeEach
  void createTable() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) GENERATED ALWAYS AS IDENTITY PRIMARY KEY, N NUMBER(9),"
            + " V VARCHAR2(40) DEFAULT 'new', D DATE)",
        "INSERT INTO T (N) VALUES (10)",
        "INSERT INTO T (N) VALUES (20)");
  }

  @OnEachDatabase
  void nullTakesThePlaceOfADefaultAndOfAStoredValue() {
    insert("T").set("columnValues", "V = null").run("{'N':3}", "{'N':4,'V':'own'}").commitsAll();
    update("T").set("columnValues", "V = NULL ALWAYS").run("{'ID':1,'V':'own'}").commitsAll();

    assertRows("SELECT N, V FROM T", "10|NULL", "20|new", "3|NULL", "4|own");
  }

  @OnEachDatabase
  void anExpressionIsWorkedOutOnceACall() {
    insert("T")
        .set("batchCount", 1)
        .set(
            "columnValues",
            "*.N = SQL("
                + db.sql("SELECT MAX(N) + 1 FROM T")
                + ")\nV = sql('it''s' || '=?') ALWAYS\nD = SQL(DATE '2026-03-04')")
        .run("{'V':'a'}", "{'V':'b'}")
        .commitsAll();

    assertRows("SELECT N, V FROM T WHERE D = DATE '2026-03-04'", "21|it's=?", "21|it's=?");
  }

  @OnEachDatabase
  void anExpressionThatFailsOrDoesNotFitStopsTheCall() {
    Map.of(
            "N = SQL(NO_SUCH(1))",
            "failed",
            "N = SQL('text')",
            "does not fit",
            "N = SQL(1.5)",
            "fraction",
            "N = SQL(1); DELETE FROM T WHERE (1 = 1)",
            "one expression",
            "V = SQL(PROPERTY(a))",
            "no parameters",
            "N = SQL(" + db.sql("SELECT N FROM T WHERE ID = 9") + ")",
            "finds no row",
            "N = SQL(" + db.sql("SELECT N FROM T") + ")",
            "several rows",
            "N = SQL(" + db.sql("SELECT N, ID FROM T WHERE ID = 1") + ")",
            "several columns",
            "ID = SQL(NULLIF(1, 1))",
            "never find a row",
            "ID = NULL",
            "never find a row")
        .forEach(
            (line, cause) ->
                update("T").set("columnValues", line).isRefused("Column Values", cause));
  }

  @OnEachDatabase
  void anExpressionIsNotTheWholeKeyOfNewRowsSinceTheyWouldBecomeOne() {
    db.execute(
        "CREATE TABLE H (ID NUMBER(9) PRIMARY KEY, ORG NUMBER(9))",
        "CREATE TABLE L (H_ID NUMBER(9) REFERENCES H, N NUMBER(9), PRIMARY KEY (H_ID, N))");
    String next = " = SQL(" + db.sql("SELECT MAX(N) + 1 FROM T") + ")";

    for (Write write :
        List.of(
            upsert("H").set("columnValues", "ID" + next),
            insert("H").set("ifExists", "SKIP").set("columnValues", "ID" + next),
            upsert("H").set("keyColumns", "ID, ORG").set("columnValues", "ORG = 7\nID" + next),
            insert("H")
                .set("childTables", "L")
                .set("relations", "L(N) -> H(ORG)")
                .set("columnValues", "ORG" + next),
            update("H").set("childTables", "L").set("columnValues", "L.N" + next))) {
      write.isRefused("Column Values", "the same row", "NEXTVAL");
    }
    upsert("H")
        .set("keyColumns", "ID, ORG")
        .set("columnValues", "ORG" + next)
        .run("{'ID':21}", "{'ID':22}")
        .commitsAll();
    update("H").set("columnValues", "ID" + next).run("{'ORG':5}").commitsAll();

    assertRows("SELECT ID, ORG FROM H", "21|5", "22|21");
  }

  @OnEachDatabase
  void aPropertyIsAllThatAnUpdateNeeds() {
    update("T")
        .set("columnValues", KEY + "\nV = 'sent'")
        .set("unknownFields", "IGNORE")
        .run(
            input("").with("order", "1"),
            input("{'id':1,'ok':true,'n':7}").with("order", "2"),
            input("{}"),
            input("{'ok':true}").with("order", "3"))
        .gives(COMMITTED, COMMITTED, REJECTED, REJECTED)
        .says(2, "MISSING_PROPERTY", "'order'")
        .says(3, "NOT_FOUND");

    assertRows("SELECT ID, N, V FROM T", "1|10|sent", "2|7|sent");
  }

  @OnEachDatabase
  void anUpdateWithNothingToSetStillNeedsItsDocument() {
    update("T")
        .set("columnValues", KEY)
        .run(input("").with("order", "1"), input("{}").with("order", "1"))
        .gives(REJECTED, REJECTED);
  }

  @OnEachDatabase
  void aPropertyIsAllThatADeleteNeeds() {
    delete("T")
        .set("columnValues", KEY)
        .run(input("<reply id='2'/>").with("order", "1"), input("{'ID':2}"))
        .gives(COMMITTED, REJECTED);

    assertRows("SELECT ID FROM T", "2");
  }

  @OnEachDatabase
  void aDeleteTakesPartOfItsKeyAndNoOtherCondition() {
    delete("T")
        .set("keyColumns", "N, V")
        .set("columnValues", "V = 'new' ALWAYS")
        .run("{'N':20,'V':'other'}")
        .commitsAll();

    assertRows("SELECT ID FROM T", "1");
    delete("T").set("columnValues", "*.V = 'new'").isRefused("Column Values", "no other condition");
    delete("T").set("columnValues", "ID = ROW_NUMBER").isRefused("Column Values", "PROPERTY(name)");
  }

  @OnEachDatabase
  void importLeavesOutWhatIsSuppliedAndRunsNoExpression() {
    Step step =
        db.step(OperationKind.DELETE, "T")
            .set("keyColumns", "N, V")
            .set("columnValues", "V = SQL(NO_SUCH(1)) ALWAYS");

    assertThat(OperationKind.DELETE.definition().requestProfile(step.settings()).orElseThrow())
        .containsIgnoringCase("\"N\"")
        .doesNotContainIgnoringCase("\"V\"");
  }
}
