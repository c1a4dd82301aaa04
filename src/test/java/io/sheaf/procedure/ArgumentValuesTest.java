package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.UNCHANGED;
import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static io.sheaf.testing.Write.input;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

class ArgumentValuesTest {
  /** It gives its arguments back. */
  private static Step echo(TestDatabase database, String lines) {
    create(
        database,
        """
        CREATE PACKAGE API AS
          TYPE PART_T IS RECORD (ORG NUMBER, N NUMBER);
          TYPE LINES_T IS TABLE OF PART_T;
          PROCEDURE POST(P_HEADER IN OUT PART_T, P_LINES IN OUT LINES_T);
        END;
        /
        CREATE PACKAGE BODY API AS
          PROCEDURE POST(P_HEADER IN OUT PART_T, P_LINES IN OUT LINES_T) IS BEGIN NULL; END;
        END;\
        """,
        """
        CREATE type PART_T AS (ORG NUMBER, N NUMBER);
        CREATE procedure POST(P_HEADER inout PART_T, P_LINES inout PART_T[])
          language plpgsql AS $$begin end$$\
        """);
    return step(database, database.product().speaksOracle() ? "API.POST" : "POST")
        .set("argumentValues", lines);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void fillWhatARecordLeavesOutUnlessAlways(TestDatabase database) {
    Outcome outcome =
        new Invoices(database)
            .step()
            .set("argumentValues", "p_id = PROPERTY(id) ALWAYS\nP_NOTE = SQL('a' || 'b')")
            .runInputs(
                List.of(
                    input("").with("id", "1"),
                    input("{'pId':{'a':'x'},'P_NOTE':'own'}").with("id", "2"),
                    input("{'P_NOTE':''}").with("id", "3"),
                    input("{'P_NOTE':null}").with("id", "4"),
                    input("{'P_ID':5}")));

    assertThat(outcome.statuses())
        .containsExactly(COMMITTED, COMMITTED, COMMITTED, COMMITTED, REJECTED);
    assertThat(outcome.result(4).message()).contains("MISSING_PROPERTY", "P_ID", "'id'");
    assertThat(database.rows("SELECT ID, NOTE FROM INVOICES ORDER BY ID"))
        .containsExactly("1|ab", "2|own", "3|ab", "4|NULL");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void reachFieldsAndEveryElement(TestDatabase database) {
    Step step = echo(database, "*.ORG = 7\nP_HEADER.ORG = 204 ALWAYS\nP_LINES.N = ROW_NUMBER");

    assertThat(outputs(step, "{'P_HEADER':{'org':'x','N':9},'P_LINES':[{'ORG':1},{'N':' '}]}"))
        .isEqualTo("{'P_HEADER':{'ORG':204,'N':9},'P_LINES':[{'ORG':1,'N':1},{'ORG':7,'N':2}]}");
    assertThat(outputs(step, "{'P_LINES':[]}"))
        .isEqualTo("{'P_HEADER':{'ORG':204,'N':null},'P_LINES':[]}");
    assertThat(OperationKind.PROCEDURE.definition().requestProfile(step.settings()).orElseThrow())
        .containsOnlyOnce("\"ORG\"")
        .containsSubsequence("P_HEADER", "\"N\"", "P_LINES", "\"ORG\"", "\"N\"");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aWrongLineIsASettingsError(TestDatabase database) {
    Step step = echo(database, "");

    Map.of(
            "P_HEADR.ORG = 1", "P_HEADER",
            "P_HEADER.ORG.X = 1", "no field of P_HEADER.ORG",
            "*.ORGS = 1", "no argument has",
            "P_HEADER = 1", "single field",
            "P_HEADER.N = 'x'", "does not fit",
            "P_HEADER = NULL\nP_HEADER.N = 1", "two lines",
            "P_HEADER.N = S.NEXTVAL", "only a table")
        .forEach(
            (lines, cause) ->
                assertThat(stop(step.set("argumentValues", lines)))
                    .contains("Argument Values", cause));
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void receiptsNeedAScopeBesideThem(TestDatabase database) {
    database.execute(ReceiptTables.DDL);
    Step step =
        new Invoices(database)
            .step()
            .set("argumentValues", "P_NOTE = 'a'")
            .set("receiptTable", "RECEIPTS")
            .set("receiptKey", "P_ID");

    assertThat(stop(step))
        .contains("Receipt Scope", "Argument Values", "write: PROCEDURE ADD_INVOICE");
    assertThat(step.set("receiptScope", "a").run("{\"P_ID\":1}").statuses())
        .containsExactly(COMMITTED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aCallWithAnotherPropertyIsNoResend(TestDatabase database) {
    database.execute(ReceiptTables.DDL);
    Outcome outcome =
        new Invoices(database)
            .step()
            .set("argumentValues", "P_ID = PROPERTY(id)")
            .set("receiptTable", "RECEIPTS")
            .set("receiptKey", "P_NOTE")
            .set("receiptScope", "a")
            .runInputs(
                Stream.of("1", "1", "2")
                    .map(id -> input("{'P_NOTE':'n'}").with("id", id))
                    .toList());

    assertThat(outcome.statuses()).containsExactly(COMMITTED, UNCHANGED, REJECTED);
    assertThat(outcome.result(2).message()).contains("RECEIPT_CONFLICT");
  }
}
