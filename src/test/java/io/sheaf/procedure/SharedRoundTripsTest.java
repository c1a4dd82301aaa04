package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.UNKNOWN;
import static io.sheaf.procedure.Invoices.invoice;
import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.step;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On Oracle, one block makes many calls. */
@ExtendWith(ShortPauses.class)
class SharedRoundTripsTest {
  private final OracleLikeDatabase database = new OracleLikeDatabase();

  @AfterEach
  void close() {
    database.close();
  }

  private Outcome run(Step step, int count, IntFunction<String> document) {
    database.tap().reset();
    return step.run(documents(count, document));
  }

  private static List<String> documents(int count, IntFunction<String> document) {
    return IntStream.rangeClosed(1, count).mapToObj(document).map(Procedures::json).toList();
  }

  private long trips() {
    return database.tap().calls().stream().filter(JdbcCall::isExecution).count();
  }

  @Test
  void callsShareTripsWhicheverArgumentsTheyLeaveOut() {
    Invoices invoices = new Invoices(database);

    Outcome outcome =
        run(
            invoices.step(),
            200,
            id -> id % 2 == 0 ? "{'P_ID':" + id + "}" : invoice(id, id == 99 ? "refuse" : "ok"));

    assertThat(outcome.statuses()).filteredOn(COMMITTED::equals).hasSize(199);
    assertThat(outcome.statuses().get(98)).isEqualTo(REJECTED);
    assertThat(database.rows("SELECT NOTE FROM INVOICES WHERE ID > 198 ORDER BY ID"))
        .containsExactly("ok", "none");
    // Of 1, 4, 16, 64 and 14 calls; the undoing; and of 52 and 49 calls.
    assertThat(trips()).isEqualTo(8);
    assertThat(database.tap().count("setSavepoint")).isZero();
    assertThat(database.tap().count("commit")).isOne();
  }

  @Test
  void theBlockStopsExactlyWhereSuccessWhenFails() {
    create(
        database,
        """
        CREATE TYPE NOTE_T AS OBJECT (CODE NUMBER)
        /
        CREATE PACKAGE API AS
          TYPE ERRORS_T IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
          TYPE CODES_T IS TABLE OF NUMBER;
          TYPE STATE_T IS RECORD (OK BOOLEAN, FLAG CHAR(3), NAME NVARCHAR2(9), ERRORS ERRORS_T,
            CODES CODES_T, LOG CLOB, NOTE NOTE_T, DAY DATE);
          PROCEDURE ECHO(P IN OUT STATE_T);
        END;
        /
        CREATE PACKAGE BODY API AS PROCEDURE ECHO(P IN OUT STATE_T) IS BEGIN NULL; END; END;\
        """);
    String good =
        "{'P':{'OK':true,'FLAG':'S','NAME':'é','CODES':[1],'NOTE':{'CODE':2},'DAY':'2026-03-04'}}";
    String bad =
        "{'P':{'OK':false,'FLAG':'s','NAME':'e','ERRORS':[1],'CODES':[],'LOG':'x','NOTE':null}}";

    Map.of(
            "P.OK = TRUE", 5,
            "P.FLAG IN ('W', 'S')", 5,
            "P.NAME <> 'e'", 5,
            "P.ERRORS IS NULL", 5,
            "P.CODES IS NOT NULL", 5,
            "P.LOG IS NULL", 5,
            "P.NOTE.CODE > 1", 5,
            "P.DAY = '2026-03-04'", 10)
        .forEach(
            (condition, trips) -> {
              Step step = step(database, "API.ECHO").set("successWhen", condition);
              assertThat(run(step, 9, id -> id == 7 ? bad : good).statuses())
                  .as(condition)
                  .containsExactly(
                      COMMITTED, COMMITTED, COMMITTED, COMMITTED, COMMITTED, COMMITTED, REJECTED,
                      COMMITTED, COMMITTED);
              assertThat(trips()).as(condition).isEqualTo((long) trips);
            });
  }

  @Test
  void slowCallsDoNotShareATimeout() {
    create(database, "CREATE PROCEDURE SLOW IS BEGIN DBMS_SESSION.SLEEP(0.3); END;");

    assertThat(run(step(database, "SLOW"), 5, id -> "{}").statuses()).containsOnly(COMMITTED);
    assertThat(trips()).isEqualTo(5);
  }

  @Test
  void longValuesKeepTheirCallsAndLeaveNoLobBehind() {
    create(database, "CREATE PROCEDURE ECHO(P_TEXT IN OUT CLOB) IS BEGIN NULL; END;");
    IntFunction<String> text = id -> Integer.toString(id).repeat(id == 4 ? 300_000 : 20_000);

    Outcome outcome = run(step(database, "ECHO"), 7, id -> "{'P_TEXT':'" + text.apply(id) + "'}");

    for (int id = 1; id <= 7; id++) {
      assertThat(outcome.result(id - 1).json().at("/outputs/0/P_TEXT").asText())
          .isEqualTo(text.apply(id));
    }
    // The longest goes alone.
    assertThat(trips()).isEqualTo(4);
    assertThat(database.plsql().leaks()).isZero();
  }

  @Test
  void implicitResultsStayWithTheCallThatReturnedThem() {
    create(
        database,
        """
        CREATE TABLE SEEN (ID NUMBER(9))
        /
        CREATE PROCEDURE REPORT(P_ID NUMBER) IS
          L_ROWS SYS_REFCURSOR;
        BEGIN
          INSERT INTO SEEN VALUES (P_ID);
          IF P_ID = 3 OR P_ID = 6 THEN
            OPEN L_ROWS FOR SELECT COUNT(*) N FROM SEEN;
            DBMS_SQL.RETURN_RESULT(L_ROWS);
          END IF;
        END;\
        """);

    Outcome outcome = run(step(database, "REPORT"), 7, id -> "{'P_ID':" + id + "}");

    assertThat(
            IntStream.range(0, 7)
                .mapToObj(i -> outcome.result(i).json().at("/outputs/0/RESULTS/0/0/N").asInt()))
        .containsExactly(0, 0, 3, 0, 0, 6, 0);
    assertThat(database.table("SEEN")).hasSize(7);
    assertThat(database.plsql().leaks()).isZero();
  }

  @Test
  void aCallThatUndoesAnEarlierOneEndsTheWriting() {
    create(
        database,
        """
        CREATE TABLE SEEN (ID NUMBER(9))
        /
        CREATE PROCEDURE POST(P_ID NUMBER) IS
        BEGIN
          IF P_ID = 3 THEN
            ROLLBACK TO SAVEPOINT POST_START;
          ELSE
            SAVEPOINT POST_START;
            INSERT INTO SEEN VALUES (P_ID);
          END IF;
        END;\
        """);

    Outcome outcome = run(step(database, "POST"), 4, id -> "{'P_ID':" + id + "}");

    assertThat(outcome.statuses()).containsExactly(UNKNOWN, UNKNOWN, UNKNOWN, FAILED);
    assertThat(outcome.result(1).message()).contains("rolled back by itself");
    assertThat(database.table("SEEN")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"60, PROFILE", "60, TRANSACTION", "4068, PROFILE", "4068, TRANSACTION"})
  void aDeadlockOrARecompiledPackageInTheMiddleOfATripStoresEachCallOnce(int error, String option) {
    create(
        database,
        """
        CREATE TABLE SEEN (ID NUMBER(9))
        /
        CREATE PACKAGE API AS PROCEDURE POST(P_ID NUMBER); END;
        /
        CREATE PACKAGE BODY API AS
          G_FAILED BOOLEAN := FALSE;
          PROCEDURE POST(P_ID NUMBER) IS
          BEGIN
            INSERT INTO SEEN VALUES (P_ID);
            IF P_ID = 7 AND NOT G_FAILED THEN
              G_FAILED := TRUE;
              RAISE_APPLICATION_ERROR(-%d, 'try again');
            END IF;
          END;
        END;\
        """
            .formatted(error));
    Step step = step(database, "API.POST").set("commitOption", option).set("batchCount", 4);

    Outcome outcome = run(step, 8, id -> "{'P_ID':" + id + "}");

    assertThat(outcome.statuses()).containsOnly(COMMITTED);
    assertThat(outcome.log().toString()).contains("ORA-%05d".formatted(error));
    assertThat(database.rows("SELECT ID FROM SEEN ORDER BY ID"))
        .containsExactly("1", "2", "3", "4", "5", "6", "7", "8");
  }

  @Test
  void aFaultAmongTheOutputsOfATripStoresNoCallUnreported() {
    Invoices invoices = new Invoices(database);
    List<String> documents = documents(5, id -> invoice(id, "ok"));

    database.tap().before("getClob").number(2).fail(database.product().error(ErrorClass.DATA));
    assertThat(invoices.step().run(documents).statuses()).containsOnly(FAILED);
    assertThat(invoices.ids()).isEmpty();

    database.tap().reset();
    database.tap().before("getClob").number(2).kill();
    assertThat(invoices.step().run(documents).statuses()).containsOnly(COMMITTED);
    assertThat(invoices.ids()).containsExactly(1, 2, 3, 4, 5);
  }

  @Test
  void callsGoSinglyWhereTheirSharedBlockIsTooLarge() {
    Invoices invoices = new Invoices(database);
    run(invoices.step(), 1, id -> invoice(100, "ok"));
    database
        .plsql()
        .refuseBlocksLongerThan(
            database.tap().calls().stream()
                .filter(Invoices::isCall)
                .findAny()
                .orElseThrow()
                .sql()
                .length());

    Outcome outcome =
        run(invoices.step(), 5, id -> id % 2 == 0 ? "{'P_ID':" + id + "}" : invoice(id, "ok"));

    assertThat(outcome.statuses()).containsOnly(COMMITTED);
    assertThat(invoices.calls()).isEqualTo(6);
  }
}
