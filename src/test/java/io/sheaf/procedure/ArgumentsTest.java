package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.json;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.rejection;
import static io.sheaf.procedure.Procedures.run;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;

/** Arguments and outputs that Oracle and PostgreSQL both have. */
class ArgumentsTest {
  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anAbsentArgumentTakesItsDefaultAndNullDoesNot(TestDatabase database) {
    Step step =
        new Invoices(database).step().set("nullValue", "#NULL").set("unknownFields", "IGNORE");

    run(
        step,
        "{'pId':1}",
        "{'p_note':null,'P_ID':'2'}",
        "{'P_ID':3,'P_NOTE':'#NULL','other':{'a':[1]}}",
        "{'P_ID':4,'P_NOTE':'\\u0027); COMMIT; --'}");

    assertThat(database.rows("SELECT NOTE FROM INVOICES ORDER BY ID"))
        .containsExactly("none", "NULL", "NULL", "'); COMMIT; --");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aValueTooLargeForItsFieldIsNamedBeforeAnyCall(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE API AS
          TYPE LINE_T IS RECORD (ITEM VARCHAR2(4), PRICE NUMBER(3, 1));
          TYPE LINES_T IS TABLE OF LINE_T;
          PROCEDURE POST(P_LINES IN OUT LINES_T);
        END;
        /
        CREATE PACKAGE BODY API AS PROCEDURE POST(P_LINES IN OUT LINES_T) IS BEGIN NULL; END; END;\
        """,
        """
        CREATE type LINE_T AS (ITEM VARCHAR2(4), PRICE NUMBER(3, 1));
        CREATE procedure POST(P_LINES inout LINE_T[]) language plpgsql AS $$begin end$$\
        """);
    Step step = step(database, database.product().speaksOracle() ? "API.POST" : "POST");

    assertThat(outputs(step, "{'P_LINES':[{'ITEM':'Bolt','PRICE':-99.94}]}"))
        .isEqualTo("{'P_LINES':[{'ITEM':'Bolt','PRICE':-99.9}]}");
    // Had it been called, a procedure that commits would leave the document in doubt.
    step.set("commitOption", "RECORD").set("procedureCommits", "true");
    assertThat(rejection(step, "{'P_LINES':[{},{'item':'Bolts'}]}"))
        .contains("Argument P_LINES/1/ITEM: 'Bolts' has more than 4 characters");
    assertThat(rejection(step, "{'P_LINES':[{'PRICE':99.95}]}"))
        .contains("Argument P_LINES/0/PRICE: '99.95' is too large");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void scalarsGoInAndComeOut(TestDatabase database) {
    String arguments =
        "(N ? NUMBER, D ? BINARY_DOUBLE, T ? VARCHAR2, C ? CLOB, B ? BOOLEAN, DT ? DATE, TS ?"
            + " TIMESTAMP, BL ? BLOB, IV ? INTERVAL DAY TO SECOND)";
    create(
        database,
        "CREATE PROCEDURE ECHO" + arguments.replace("?", "IN OUT") + " IS BEGIN NULL; END;",
        "CREATE procedure ECHO"
            + arguments.replace("?", "inout")
            + " language plpgsql AS $$begin end$$");
    String values =
        "{'N':-12345678901234567890.0123456789,'D':0.1,'T':' a|b\\\\c é日"
            + " ','C':'long','B':false,'DT':'2026-03-04T05:06:07','TS':'2026-03-04T05:06:07.123456','BL':'AAH/','IV':'-P2DT3H'}";
    String nulls =
        "{'N':null,'D':null,'T':null,'C':null,'B':null,'DT':null,'TS':null,'BL':null,'IV':null}";

    assertThat(outputs(step(database, "ECHO"), values)).isEqualTo(values);
    assertThat(outputs(step(database, "ECHO"), nulls)).isEqualTo(nulls);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aRoutineWithoutArgumentsRunsOnceForAnEmptyDocument(TestDatabase database) {
    database.execute("CREATE TABLE RUNS (N NUMBER)");
    create(
        database,
        "CREATE PROCEDURE TICK IS BEGIN INSERT INTO RUNS VALUES (1); END;",
        "CREATE procedure TICK() language sql AS $$INSERT INTO RUNS VALUES (1)$$");

    assertThat(outputs(step(database, "tick"), "")).isEqualTo("{}");
    assertThat(outputs(step(database, database.schema() + ".TICK"), "{}")).isEqualTo("{}");
    assertThat(step(database, "TICK").run("[]").statuses()).containsExactly(COMMITTED);
    assertThat(database.table("RUNS")).hasSize(2);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void objectsAndCollectionsNestToAnyDepth(TestDatabase database) {
    create(
        database,
        """
        CREATE TYPE TAGS_T AS VARRAY(2) OF VARCHAR2(10)
        /
        CREATE TYPE LINE_T AS OBJECT (QTY NUMBER, TAGS TAGS_T)
        /
        CREATE TYPE LINES_T AS TABLE OF LINE_T
        /
        CREATE TYPE ORDER_T AS OBJECT (ID NUMBER, ITEMS LINES_T)
        /
        CREATE FUNCTION RENUMBER(P_ORDER ORDER_T) RETURN ORDER_T IS
        BEGIN
          IF P_ORDER IS NULL THEN RETURN NULL; END IF;
          RETURN ORDER_T(P_ORDER.ID + 1, P_ORDER.ITEMS);
        END;\
        """,
        """
        CREATE type LINE_T AS (QTY NUMBER, TAGS VARCHAR2[]);
        CREATE type ORDER_T AS (ID NUMBER, ITEMS LINE_T[]);
        CREATE function RENUMBER(P_ORDER ORDER_T) returns ORDER_T language sql strict
          return CAST(row((P_ORDER).ID + 1, (P_ORDER).ITEMS) AS ORDER_T)\
        """);
    Step step = step(database, "RENUMBER");
    String items =
        "[{'QTY':1.5,'TAGS':['a,(b)',null]},null,{'QTY':null,'TAGS':[]},{'QTY':2,'TAGS':null}]";

    assertThat(outputs(step, "{'P_ORDER':{'ID':7,'ITEMS':" + items + "}}"))
        .isEqualTo("{'RETURN':{'ID':8,'ITEMS':" + items + "}}");
    assertThat(outputs(step, "{'P_ORDER':{'id':1}}")).isEqualTo("{'RETURN':{'ID':2,'ITEMS':null}}");
    assertThat(outputs(step, "{'P_ORDER':null}")).isEqualTo("{'RETURN':null}");
    assertThat(rejection(step, "{'P_ORDER':{'ITEMS':[{},{'QTY':'x'}]}}"))
        .contains("/P_ORDER/ITEMS/1/QTY");
    assertThat(rejection(step, "{'P_ORDER':7}")).contains("Send an object");
  }

  private static void createBooks(TestDatabase database) {
    database.execute(
        "CREATE TABLE BOOKS (ID NUMBER(9), TITLE VARCHAR2(10))",
        "INSERT INTO BOOKS VALUES (1, 'Dune')",
        "INSERT INTO BOOKS VALUES (2, 'Emma')");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void cursorsAreArraysOfRows(TestDatabase database) {
    createBooks(database);
    String body =
        " begin open X_BOOKS FOR SELECT ID, TITLE, ID + 10 ID FROM BOOKS WHERE ID >= P_FROM ORDER BY TITLE; X_COUNT := 2; end;"
            .replace("10 ID", "10 AS ID");
    create(
        database,
        "CREATE PROCEDURE FIND(P_FROM NUMBER, X_BOOKS OUT SYS_REFCURSOR, X_COUNT OUT NUMBER,"
            + " X_UNOPENED OUT SYS_REFCURSOR) IS"
            + body,
        "CREATE procedure FIND(P_FROM NUMBER, X_BOOKS out refcursor, X_COUNT out NUMBER, X_UNOPENED"
            + " out refcursor) language plpgsql AS $$"
            + body.replace("begin", "begin X_BOOKS := 'books';")
            + "$$");

    Outcome outcome = run(step(database, "FIND"), "[{'P_FROM':1},{'P_FROM':3}]");

    assertThat(outcome.result(0).json().get("outputs"))
        .hasToString(
            json(
                "[{'_record':0,'X_BOOKS':[{'ID':1,'TITLE':'Dune','ID_2':11},{'ID':2,'TITLE':'Emma','ID_2':12}],'X_COUNT':2,'X_UNOPENED':[]},{'_record':1,'X_BOOKS':[],'X_COUNT':2,'X_UNOPENED':[]}]"));
    assertThat(stop(step(database, "FIND").set("successWhen", "X_BOOKS IS NOT NULL")))
        .contains("X_BOOKS gives rows");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aLargeCursorComesWhole(TestDatabase database) {
    create(
        database,
        """
        CREATE FUNCTION NUMBERS RETURN SYS_REFCURSOR IS
          L_ROWS SYS_REFCURSOR;
        BEGIN
          OPEN L_ROWS FOR SELECT ROWNUM N, RPAD('x', 1000, 'x') FILLER FROM DUAL CONNECT BY LEVEL <= 12000;
          RETURN L_ROWS;
        END;\
        """,
        """
        CREATE function NUMBERS() returns refcursor language plpgsql AS $$declare l refcursor; begin
          open l for select n AS N, repeat('x', 1000) FILLER from generate_series(1, 12000) n; return l;
        end$$\
        """);

    JsonNode rows = step(database, "NUMBERS").run("{}").result(0).json().at("/outputs/0/RETURN");

    assertThat(rows).hasSize(12_000);
    assertThat(rows.get(11_999).get("N").asInt()).isEqualTo(12_000);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aMissingRoutineStopsTheExecution(TestDatabase database) {
    new Invoices(database);

    assertThat(stop(step(database, "ADD_INVOCE")))
        .contains("no procedure or function 'ADD_INVOCE'", "The nearest is ADD_INVOICE");
    assertThat(stop(step(database, "INVOICES"))).contains("no procedure or function");
    assertThat(stop(step(database, "A.B.C.D"))).contains("no procedure or function");
    assertThat(stop(step(database, ""))).contains("it is blank");
  }
}
