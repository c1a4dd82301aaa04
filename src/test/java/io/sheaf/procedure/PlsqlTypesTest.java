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
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records, tables and the rest that only PL/SQL has. */
class PlsqlTypesTest {
  private static final String ORDERS =
      """
      CREATE TABLE BOOKS (ID NUMBER(9), TITLE VARCHAR2(10))
      /
      CREATE PACKAGE ORDERS AS
        TYPE CODES_T IS TABLE OF PLS_INTEGER;
        TYPE LINE_T IS RECORD (ITEM VARCHAR2(10), UNIT VARCHAR2(4) := 'EA', CODES CODES_T);
        TYPE LINES_T IS TABLE OF LINE_T INDEX BY PLS_INTEGER;
        TYPE ORDER_T IS RECORD (URGENT BOOLEAN := FALSE, ITEMS LINES_T);
        TYPE BOOKS_T IS TABLE OF BOOKS%ROWTYPE INDEX BY PLS_INTEGER;
        TYPE BOOK_CURSOR IS REF CURSOR RETURN BOOKS%ROWTYPE;
        PROCEDURE PLACE(P_ORDER IN OUT ORDER_T, X_FIRST OUT PLS_INTEGER, X_SPARSE OUT LINES_T);
        PROCEDURE SHELVE(P_BOOK BOOKS%ROWTYPE, X_COPIES OUT BOOKS_T, X_ALL IN OUT BOOK_CURSOR);
      END;
      /
      CREATE PACKAGE BODY ORDERS AS
        PROCEDURE PLACE(P_ORDER IN OUT ORDER_T, X_FIRST OUT PLS_INTEGER, X_SPARSE OUT LINES_T) IS
          L_LINE LINE_T;
        BEGIN
          X_FIRST := P_ORDER.ITEMS.FIRST;
          IF P_ORDER.URGENT THEN
            L_LINE.ITEM := 'late';
            X_SPARSE(40) := L_LINE;
            L_LINE.ITEM := 'early';
            X_SPARSE(-3) := L_LINE;
          END IF;
        END;
        PROCEDURE SHELVE(P_BOOK BOOKS%ROWTYPE, X_COPIES OUT BOOKS_T, X_ALL IN OUT BOOK_CURSOR) IS
        BEGIN
          INSERT INTO BOOKS VALUES (P_BOOK.ID, P_BOOK.TITLE);
          X_COPIES(1) := P_BOOK;
          OPEN X_ALL FOR SELECT * FROM BOOKS;
        END;
      END;\
      """;

  private static void assertNothingLeaked(TestDatabase database) {
    if (database instanceof OracleLikeDatabase oracleLike) {
      assertThat(oracleLike.plsql().leaks()).isZero();
    }
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void recordsKeepTheirDefaultsAndTablesAreNumberedFromOne(TestDatabase database) {
    create(database, ORDERS);
    Step step = step(database, "ORDERS.PLACE");

    assertThat(
            outputs(
                step, "{'P_ORDER':{'ITEMS':[{'item':'Bolt','codes':[4,null]},{'UNIT':null},{}]}}"))
        .isEqualTo(
            "{'P_ORDER':{'URGENT':false,'ITEMS':[{'ITEM':'Bolt','UNIT':'EA','CODES':[4,null]},{'ITEM':null,'UNIT':null,'CODES':null},{'ITEM':null,'UNIT':'EA','CODES':null}]},'X_FIRST':1,'X_SPARSE':[]}");
    assertThat(rejection(step, "{'P_ORDER':{'ITEMS':[{'CODES':[1.5]}]}}"))
        .contains("INVALID_VALUE", "P_ORDER/ITEMS/0/CODES/0");
    assertThat(outputs(step, "{'P_ORDER':{'URGENT':'Y'}}"))
        .isEqualTo(
            "{'P_ORDER':{'URGENT':true,'ITEMS':[]},'X_FIRST':null,'X_SPARSE':[{'ITEM':'early','UNIT':'EA','CODES':null},{'ITEM':'late','UNIT':'EA','CODES':null}],'_indexes':[{'path':'/X_SPARSE','indexes':[-3,40]}]}");
    assertNothingLeaked(database);
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aTableThatIsNotNumberedFromOneWithoutGapsKeepsItsIndexes(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE STOCK AS
          TYPE BINS_T IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
          TYPE SHELF_T IS RECORD (BINS BINS_T);
          TYPE SHELVES_T IS TABLE OF SHELF_T INDEX BY PLS_INTEGER;
          PROCEDURE TAKE(P_BIN PLS_INTEGER, X_SHELVES OUT SHELVES_T, X_ZERO OUT BINS_T);
        END;
        /
        CREATE PACKAGE BODY STOCK AS
          PROCEDURE TAKE(P_BIN PLS_INTEGER, X_SHELVES OUT SHELVES_T, X_ZERO OUT BINS_T) IS
            L_SHELF SHELF_T;
          BEGIN
            L_SHELF.BINS(1) := 7;
            X_SHELVES(1) := L_SHELF;
            L_SHELF.BINS(P_BIN) := 8;
            X_SHELVES(2) := L_SHELF;
            X_ZERO(0) := 9;
          END;
        END;\
        """);
    Step step =
        step(database, "STOCK.TAKE")
            .set("outputs", "X_SHELVES")
            .set("successWhen", "X_ZERO IS NOT NULL");

    Outcome outcome = run(step, "{'P_BIN':2}", "{'P_BIN':5}", "{'P_BIN':2}");

    assertThat(outcome.result(1).json().at("/outputs/0"))
        .hasToString(
            Procedures.json(
                "{'X_SHELVES':[{'BINS':[7]},{'BINS':[7,8]}],'_indexes':[{'path':'/X_SHELVES/1/BINS','indexes':[1,5]}]}"));
    assertThat(outcome.result(2).json().at("/outputs/0"))
        .hasToString(Procedures.json("{'X_SHELVES':[{'BINS':[7]},{'BINS':[7,8]}]}"));
    assertThat(outputs(step.set("outputs", "X_ZERO"), "{'P_BIN':5}"))
        .isEqualTo("{'X_ZERO':[9],'_indexes':[{'path':'/X_ZERO','indexes':[0]}]}");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aTablesRowIsARecord(TestDatabase database) {
    create(database, ORDERS);
    Step step = step(database, "ORDERS.SHELVE");

    assertThat(outputs(step, "{'P_BOOK':{'TITLE':'Dune','ID':1}}"))
        .isEqualTo("{'X_COPIES':[{'ID':1,'TITLE':'Dune'}],'X_ALL':[{'ID':1,'TITLE':'Dune'}]}");
    assertThat(rejection(step, "{'P_BOOK':{'TITLE':'The Left Hand of Darkness'}}"))
        .contains("P_BOOK/TITLE", "more than 10 characters");
    assertThat(rejection(step, "{'P_BOOK':{'TITLE':'日本日本日本'}}")).contains("ORA-06502");
    assertThat(database.table("BOOKS")).containsExactly("1|Dune");
    assertNothingLeaked(database);
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void oneBlockServesEveryLengthAndSetOfFields(TestDatabase database) {
    create(database, ORDERS);
    List<String> orders =
        Stream.of(0, 1, 2, 3, 2500)
            .map(
                lines ->
                    IntStream.range(0, lines)
                        .mapToObj(
                            line ->
                                line % 3 == 0 ? "{'UNIT':'BOX'}" : "{'ITEM':'Item " + line + "'}")
                        .collect(Collectors.joining(",", "{'P_ORDER':{'ITEMS':[", "]}}")))
            .toList();

    Outcome outcome = run(step(database, "ORDERS.PLACE"), orders.toArray(String[]::new));

    JsonNode longest = outcome.result(4).json().at("/outputs/0/P_ORDER/ITEMS");
    assertThat(longest).hasSize(2500);
    assertThat(longest.get(2498))
        .hasToString(json("{'ITEM':'Item 2498','UNIT':'EA','CODES':null}"));
    assertThat(database.tap().calls().stream().filter(JdbcCall::isExecution).map(JdbcCall::sql))
        .hasSize(2)
        .containsOnly(
            database.tap().calls().stream()
                .filter(JdbcCall::isExecution)
                .findFirst()
                .orElseThrow()
                .sql());
    assertNothingLeaked(database);
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void everyScalarSurvivesInsideARecord(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE KINDS AS
          TYPE ALL_T IS RECORD (N NUMBER, F BINARY_FLOAT, D BINARY_DOUBLE, CH CHAR(5), T VARCHAR2(32767),
            NT NVARCHAR2(20), C CLOB, NC NCLOB, R RAW(16), BL BLOB, DT DATE, TS TIMESTAMP(9),
            TZ TIMESTAMP(3) WITH TIME ZONE, LTZ TIMESTAMP(0) WITH LOCAL TIME ZONE,
            YM INTERVAL YEAR(4) TO MONTH, DS INTERVAL DAY(4) TO SECOND(9), X XMLTYPE);
          PROCEDURE ECHO(P IN OUT ALL_T);
        END;
        /
        CREATE PACKAGE BODY KINDS AS
          PROCEDURE ECHO(P IN OUT ALL_T) IS BEGIN NULL; END;
        END;\
        """);
    Step step = step(database, "KINDS.ECHO").set("timeZone", "UTC");
    String awkward = "a|\\\\007C\\u0000\\né日😀".repeat(1500);
    byte[] bytes = new byte[40_000];
    new Random(1).nextBytes(bytes);
    String values =
        json(
            "{'N':-0.000123,'F':1.5,'D':1.0E-300,'CH':'ab','T':'%s','NT':'日本','C':'%s','NC':'é','R':'AAH/','BL':'%s','DT':'1999-12-31T23:59:59','TS':'2026-03-04T05:06:07.123456789','TZ':'2026-03-04T05:06:07.123-03:30','LTZ':'2026-03-04T05:06:07Z','YM':'-P1Y2M','DS':'P400DT0.5S','X':'<a>é</a>'}"
                .formatted(awkward, awkward.repeat(3), Base64.getEncoder().encodeToString(bytes)));

    Outcome outcome =
        step.run(
            "{\"P\":" + values + "}",
            "{\"P\":{}}",
            json("{'P':{'N':9.99E125,'D':'-Infinity','F':'NaN'}}"));

    assertThat(outcome.statuses()).as(outcome.result(0).message()).containsOnly(COMMITTED);
    assertThat(outcome.result(0).json().at("/outputs/0/P"))
        .isEqualTo(new Payload(values, Map.of(), Map.of()).json());
    assertThat(outcome.result(1).json().at("/outputs/0/P")).hasSize(17).allMatch(JsonNode::isNull);
    assertThat(outcome.result(2).payload().text())
        .contains(json("'N':999" + "0".repeat(123) + ",'F':'NaN','D':'-Infinity'"));
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void implicitResultsFollowTheOtherOutputs(TestDatabase database) {
    create(
        database,
        """
        CREATE PROCEDURE REPORT(X_DONE OUT BOOLEAN) IS
          L_FIRST SYS_REFCURSOR;
          L_SECOND SYS_REFCURSOR;
        BEGIN
          OPEN L_FIRST FOR SELECT 1 A FROM DUAL;
          DBMS_SQL.RETURN_RESULT(L_FIRST);
          OPEN L_SECOND FOR SELECT 'x' B FROM DUAL WHERE 1 = 0;
          DBMS_SQL.RETURN_RESULT(L_SECOND);
          X_DONE := TRUE;
        END;\
        """);

    assertThat(outputs(step(database, "REPORT"), "{}"))
        .isEqualTo("{'X_DONE':true,'RESULTS':[[{'A':1}],[]]}");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void exceptionsWithoutAnErrorNumberRejectTheirCall(TestDatabase database) {
    create(
        database,
        """
        CREATE PROCEDURE FAIL(P_OWN BOOLEAN) IS
          E_OWN EXCEPTION;
        BEGIN
          IF P_OWN THEN RAISE E_OWN; END IF;
          RAISE NO_DATA_FOUND;
        END;\
        """);

    assertThat(rejection(step(database, "FAIL"), "{'P_OWN':true}")).contains("ORA-06510");
    assertThat(rejection(step(database, "FAIL"), "{'P_OWN':false}")).contains("ORA-01403");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aTypeThatCannotBePassedStopsTheExecutionUnlessItHasADefault(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE ODD AS
          TYPE NAMES_T IS TABLE OF NUMBER INDEX BY VARCHAR2(10);
          TYPE HOLDER_T IS RECORD (BY_NAME NAMES_T);
          PROCEDURE NEEDS(P_HOLDER HOLDER_T);
          PROCEDURE READS(P_ROWS SYS_REFCURSOR);
          PROCEDURE MAY_TAKE(P_FILE BFILE DEFAULT NULL);
        END;
        /
        CREATE PACKAGE BODY ODD AS
          PROCEDURE NEEDS(P_HOLDER HOLDER_T) IS BEGIN NULL; END;
          PROCEDURE READS(P_ROWS SYS_REFCURSOR) IS BEGIN NULL; END;
          PROCEDURE MAY_TAKE(P_FILE BFILE DEFAULT NULL) IS BEGIN NULL; END;
        END;\
        """);

    assertThat(stop(step(database, "ODD.NEEDS")))
        .contains("P_HOLDER", "INDEX BY VARCHAR2 in the field BY_NAME");
    assertThat(stop(step(database, "ODD.READS"))).contains("P_ROWS", "REF CURSOR");
    assertThat(outputs(step(database, "ODD.MAY_TAKE"), "{}")).isEqualTo("{}");
    assertThat(rejection(step(database, "ODD.MAY_TAKE"), "{'P_FILE':'a'}"))
        .contains("UNSUPPORTED_TYPE", "P_FILE");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aPipelinedFunctionIsLeftToGet(TestDatabase database) {
    create(
        database,
        "CREATE PACKAGE FEED AS TYPE IDS_T IS TABLE OF NUMBER; FUNCTION IDS RETURN IDS_T PIPELINED;"
            + " END;");

    assertThat(stop(step(database, "FEED.IDS"))).contains("Select from it with Get");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void theDateThatMeansNotPassedCanComeOut(TestDatabase database) {
    create(
        database,
        "CREATE FUNCTION MISS_DATE RETURN DATE IS BEGIN RETURN TO_DATE('-4712-01-01 00:00:00',"
            + " 'SYYYY-MM-DD HH24:MI:SS'); END;");

    assertThat(outputs(step(database, "MISS_DATE"), ""))
        .isEqualTo("{'RETURN':'-4711-01-01T00:00:00'}");
  }
}
