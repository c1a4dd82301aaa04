package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.procedure.Invoices.invoice;
import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.json;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.run;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** The field Outputs, and outputs that cannot be returned whole. */
class OutputsTest {
  @OnEachDatabase(needs = Feature.PROCEDURES)
  void outputsThatAreLeftOutAreStillJudged(TestDatabase database) {
    Step step = new Invoices(database).step().set("outputs", "x message");

    Outcome outcome = step.run(invoice(1, "ok"), invoice(2, "refuse"));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED);
    assertThat(outcome.result(0).json().get("outputs")).hasToString(json("[{'X_MESSAGE':null}]"));
    assertThat(OperationKind.PROCEDURE.definition().responseProfile(step.settings()).orElseThrow())
        .containsIgnoringCase("X_MESSAGE")
        .doesNotContainIgnoringCase("X_STATUS");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aNameThatIsNoOutputStopsTheExecution(TestDatabase database) {
    Step step = new Invoices(database).step();

    assertThat(stop(step.set("outputs", "X_STATE, P_ID")))
        .contains("Outputs (outputs)", "'X_STATE' is no output", "'P_ID'", "X_STATUS, X_MESSAGE");
    assertThat(stop(step.set("outputs", "X_STATUS.CODE"))).contains("whole outputs");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aCursorThatIsLeftOutIsClosedUnread(TestDatabase database) {
    String body = " begin open X_ROWS FOR SELECT 1 AS N FROM DUAL; X_ID := P_ID; end;";
    create(
        database,
        "CREATE PROCEDURE FIND(P_ID NUMBER, X_ROWS OUT SYS_REFCURSOR, X_ID OUT NUMBER) IS" + body,
        "CREATE procedure FIND(P_ID NUMBER, X_ROWS out refcursor, X_ID out NUMBER) language plpgsql"
            + " AS $$begin X_ROWS := 'rows'; open X_ROWS FOR SELECT 1; X_ID := P_ID; end;$$");

    Outcome outcome =
        run(step(database, "FIND").set("outputs", "X_ID"), "[{'P_ID':1},{'P_ID':2},{'P_ID':3}]");

    assertThat(outcome.result(0).json().findValuesAsText("X_ID")).containsExactly("1", "2", "3");
    assertThat(outcome.result(0).payload().text()).doesNotContain("X_ROWS");
    assertThat(database.tap().calls().stream().filter(JdbcCall::isExecution))
        .isNotEmpty()
        .noneMatch(call -> call.sql().startsWith("FETCH") || call.sql().contains("? := arg$"));
  }

  @Test
  void aBlockThatIsTooLargeNamesTheFieldThatShortensIt() {
    try (OracleLikeDatabase database = new OracleLikeDatabase()) {
      create(
          database,
          """
          CREATE PACKAGE ORDERS AS
            TYPE LINE_T IS RECORD (ITEM VARCHAR2(9), NOTE NCLOB, PICTURE BLOB, TERMS XMLTYPE);
            PROCEDURE PLACE(X_LINE OUT LINE_T, X_ID OUT NUMBER);
          END;
          /
          CREATE PACKAGE BODY ORDERS AS
            PROCEDURE PLACE(X_LINE OUT LINE_T, X_ID OUT NUMBER) IS BEGIN X_ID := 7; END;
          END;\
          """);
      database.plsql().refuseBlocksLongerThan(3000);
      Step step = step(database, "ORDERS.PLACE");

      Outcome.Result result = step.run("{}").result(0);

      assertThat(result.status()).isEqualTo(FAILED);
      assertThat(result.message()).contains("PLS-00123", "Outputs (outputs)");
      assertThat(outputs(step.set("outputs", "X_ID"), "{}")).isEqualTo("{'X_ID':7}");
    }
  }

  @Test
  void aBlockThatCannotUseItsTableNamesItThoughOracleDoesNot() {
    try (OracleLikeDatabase database = new OracleLikeDatabase()) {
      create(database, "CREATE PROCEDURE PING(X_ID OUT NUMBER) IS BEGIN X_ID := 7; END;");
      String text =
          "ORA-06550: line 9, column 13:\nPL/SQL: ORA-00942: table or view does not exist";
      database
          .tap()
          .before(call -> call.isExecution() && call.sql().contains("PLAN_TABLE"))
          .fail(new SQLException(text, "65000", 6550));

      Outcome.Result result = step(database, "PING").run("{}").result(0);

      assertThat(result.status()).isEqualTo(FAILED);
      assertThat(result.message()).contains("ORA-00942", "PLAN_TABLE", "Schema Name");
    }
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void anObjectOfASubtypeIsNotReturnedInPart(TestDatabase database) {
    create(
        database,
        """
        CREATE TABLE SEEN (ID NUMBER(9))
        /
        CREATE TYPE SHAPE_T AS OBJECT (ID NUMBER) NOT FINAL
        /
        CREATE TYPE CIRCLE_T UNDER SHAPE_T (RADIUS NUMBER)
        /
        CREATE PROCEDURE DRAW(P_ID NUMBER, X_ID OUT NUMBER, X_SHAPE OUT SHAPE_T) IS
        BEGIN
          INSERT INTO SEEN VALUES (P_ID);
          X_ID := P_ID;
          IF P_ID = 2 THEN X_SHAPE := CIRCLE_T(2, 5); ELSE X_SHAPE := SHAPE_T(P_ID); END IF;
        END;\
        """);
    Step step = step(database, "DRAW");

    Outcome outcome = run(step, "{'P_ID':1}", "{'P_ID':2}", "{'P_ID':3}");

    assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED, COMMITTED);
    assertThat(outcome.result(1).message()).contains("UNSUPPORTED_TYPE", "X_SHAPE", "subtype");
    assertThat(database.table("SEEN")).containsExactlyInAnyOrder("1", "3");
    assertThat(
            outputs(step.set("outputs", "X_ID").set("successWhen", "X_SHAPE.ID = 2"), "{'P_ID':2}"))
        .isEqualTo("{'X_ID':2}");
  }

  @Test
  void theTemporaryLobsOfACursorAreFreed() {
    try (OracleLikeDatabase database = new OracleLikeDatabase()) {
      create(
          database,
          """
          CREATE TABLE NOTES (BODY XMLTYPE)
          /
          INSERT INTO NOTES VALUES ('<a/>')
          /
          CREATE PROCEDURE FIND(X_ROWS OUT SYS_REFCURSOR) IS
          BEGIN
            OPEN X_ROWS FOR SELECT XMLSERIALIZE(CONTENT BODY AS CLOB NO INDENT) TEXT FROM NOTES;
          END;\
          """);

      assertThat(outputs(step(database, "FIND"), "{}")).isEqualTo("{'X_ROWS':[{'TEXT':'<a/>'}]}");
      assertThat(database.server().wire().temporaryLobs()).isZero();
    }
  }
}
