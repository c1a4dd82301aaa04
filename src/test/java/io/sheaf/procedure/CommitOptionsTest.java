package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNCHANGED;
import static io.sheaf.operation.Status.UNKNOWN;
import static io.sheaf.procedure.Invoices.document;
import static io.sheaf.procedure.Invoices.invoice;
import static io.sheaf.procedure.Procedures.json;
import static io.sheaf.procedure.Procedures.rejection;
import static io.sheaf.procedure.Procedures.run;
import static io.sheaf.procedure.Procedures.step;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import io.sheaf.testing.oracle.OraErrors;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** What is stored of calls that fail, under each commit option. */
class CommitOptionsTest {
  private Invoices invoices;

  @BeforeEach
  void createTheApi(TestDatabase database) {
    invoices = new Invoices(database);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aCallThatFailsIsUndoneAloneAndNoneIsRepeated() {
    Outcome outcome =
        invoices
            .step()
            .run(
                invoice(1, "ok"),
                invoice(2, "refuse"),
                invoice(3, "raise"),
                invoice(1, "again"),
                invoice(5, "ok"));

    assertThat(outcome.statuses())
        .containsExactly(COMMITTED, REJECTED, REJECTED, REJECTED, COMMITTED);
    assertThat(outcome.result(0).payload().text())
        .isEqualTo(json("{'status':'COMMITTED','outputs':[{'X_STATUS':'S','X_MESSAGE':null}]}"));
    assertThat(outcome.result(1).message())
        .contains(
            "UNSUCCESSFUL",
            "document 2",
            "ADD_INVOICE did not succeed: No such supplier. X_STATUS is 'E'");
    assertThat(outcome.result(1).json().get("outputs"))
        .hasToString(
            json("[{'X_STATUS':'E','X_MESSAGE':'No such supplier','_status':'NOT_STORED'}]"));
    assertThat(outcome.result(2).message()).contains("The period is closed");
    assertThat(outcome.result(2).json().get("outputs"))
        .hasToString(json("[{'_status':'NOT_STORED'}]"));
    assertThat(invoices.ids()).containsExactly(1, 5);
    assertThat(invoices.calls()).isEqualTo(5);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void savepointsTakeNoRoundTripForEachCall(TestDatabase database) {
    Outcome outcome =
        invoices
            .step()
            .run(
                IntStream.rangeClosed(1, 110)
                    .mapToObj(id -> invoice(id, id == 51 || id == 102 ? "refuse" : "ok"))
                    .toList());

    assertThat(outcome.statuses()).filteredOn(COMMITTED::equals).hasSize(108);
    assertThat(invoices.ids()).hasSize(108).doesNotContain(51, 102);
    assertThat(database.tap().count("setSavepoint")).isZero();
    assertThat(
            database.tap().calls().stream()
                .filter(
                    call ->
                        call.isExecution()
                            && call.sql().matches("(ROLLBACK TO |RELEASE )?SAVEPOINT .*"))
                .count())
        .isBetween(2L, 10L);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDocumentIsStoredWholeOrNotAtAll() {
    Outcome outcome =
        invoices
            .step()
            .run(
                invoice(1, "ok"),
                document(invoice(2, "ok"), invoice(3, "refuse"), invoice(4, "ok")),
                document(invoice(5, "ok"), invoice(6, "ok")));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED, COMMITTED);
    assertThat(outcome.result(1).json().findValuesAsText("X_STATUS")).containsExactly("S", "E");
    assertThat(outcome.result(1).json().get("path").asText()).isEqualTo("/1");
    assertThat(invoices.ids()).containsExactly(1, 5, 6);
    assertThat(invoices.calls()).isEqualTo(5);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void byRecordTheOtherRecordsAreStored() {
    Outcome outcome =
        invoices
            .step()
            .set("commitOption", "RECORD")
            .run(
                document(
                    invoice(1, "ok"), invoice(2, "raise"), invoice(3, "refuse"), invoice(4, "ok")));

    assertThat(outcome.statuses()).containsExactly(PARTIAL);
    assertThat(outcome.result(0).json().get("outputs"))
        .extracting(call -> call.path("X_STATUS").asText())
        .containsExactly("S", "", "E", "S");
    assertThat(outcome.result(0).json().get("errors").findValuesAsText("record"))
        .containsExactly("1", "2");
    assertThat(invoices.ids()).containsExactly(1, 4);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void inAWholeTransactionOneFailureUndoesAll() {
    Outcome outcome =
        invoices
            .step()
            .set("commitOption", "TRANSACTION")
            .run(invoice(1, "ok"), invoice(2, "refuse"), invoice(3, "ok"));

    assertThat(outcome.statuses()).containsExactly(ROLLED_BACK, REJECTED, ROLLED_BACK);
    assertThat(invoices.ids()).isEmpty();
    assertThat(invoices.calls()).isEqualTo(2);
  }

  @OnEachDatabase(needs = {Feature.PROCEDURES, Feature.DEFERRED_CONSTRAINTS})
  void aDeferredConstraintMustHoldForEachDocument(TestDatabase database) {
    database.execute(
        "CREATE TABLE PARTS (ID NUMBER(9) PRIMARY KEY, WHOLE NUMBER(9) REFERENCES PARTS DEFERRABLE"
            + " INITIALLY DEFERRED)");
    String head = " ADD_PART(P_ID NUMBER, P_WHOLE NUMBER) ";
    String body = "begin INSERT INTO PARTS VALUES (P_ID, P_WHOLE); end;";
    Procedures.create(
        database,
        "CREATE PROCEDURE" + head + "IS " + body,
        "CREATE procedure" + head + "language plpgsql AS $$" + body + "$$");

    Outcome outcome =
        run(
            step(database, "ADD_PART"),
            "{'P_ID':1,'P_WHOLE':2}",
            "{'P_ID':2,'P_WHOLE':null}",
            "[{'P_ID':3,'P_WHOLE':4},{'P_ID':4,'P_WHOLE':2}]");

    assertThat(outcome.statuses()).containsExactly(REJECTED, COMMITTED, COMMITTED);
    assertThat(database.rows("SELECT ID FROM PARTS ORDER BY ID")).containsExactly("2", "3", "4");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aBadRecordRejectsItsDocumentBeforeAnyCall() {
    Outcome outcome =
        run(
            invoices.step(),
            "[{'P_ID':1},{'P_ID':2,'P_NOET':'x'}]",
            "[{'P_ID':3},{'P_NOTE':'x'}]",
            "[{'P_ID':4},{'P_ID':'four'}]",
            "{'P_ID':5,'X_STATUS':'S'}",
            "[{'P_ID':'1.250'},{'P_ID':'2,50'}]");

    assertThat(outcome.statuses()).containsOnly(REJECTED);
    assertThat(outcome.result(0).message())
        .contains("UNKNOWN_FIELD", "/1", "'P_NOET'", "The nearest is P_NOTE");
    assertThat(outcome.result(1).message()).contains("MISSING_ARGUMENT", "needs P_ID");
    assertThat(outcome.result(2).message())
        .contains("INVALID_VALUE", "/1/P_ID", "Argument P_ID: 'four'");
    assertThat(outcome.result(3).message())
        .contains("The input of ADD_INVOICE has no field 'X_STATUS'");
    assertThat(outcome.result(4).message()).contains("/0/P_ID", "Decimal Mark");
    assertThat(invoices.calls()).isZero();
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aRecordWithAReceiptIsNotCalledAgain(TestDatabase database) {
    database.execute(ReceiptTables.DDL);
    Step step = invoices.step().set("receiptTable", "RECEIPTS").set("receiptKey", "messageId");
    String[] documents = {
      "{'messageId':'a','P_ID':1}", "{'messageId':'b','P_ID':2,'P_NOTE':'refuse'}"
    };

    assertThat(run(step, documents).statuses()).containsExactly(COMMITTED, REJECTED);
    assertThat(run(step, documents[0], "{'messageId':'b','P_ID':2}").statuses())
        .containsExactly(UNCHANGED, COMMITTED);
    assertThat(rejection(step, "{'messageId':'a','P_ID':9}")).contains("RECEIPT_CONFLICT");
    assertThat(invoices.ids()).containsExactly(1, 2);
    assertThat(invoices.calls()).isEqualTo(3);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aProcedureThatCommitsIsKnownOnlyWhenItSucceeds() {
    Step step = invoices.step().set("procedureCommits", true).set("commitOption", "RECORD");

    Outcome outcome =
        step.run(
            invoice(1, "commit"),
            document(invoice(2, "commit, raise"), invoice(3, "ok"), invoice(4, "commit, refuse")),
            "{}",
            invoice(5, "commit"));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, UNKNOWN, REJECTED, COMMITTED);
    assertThat(outcome.result(1).json().get("unknown")).hasToString("[[0,0],[2,2]]");
    assertThat(outcome.result(1).json().get("outputs"))
        .extracting(call -> call.path("_status").asText())
        .containsExactly("UNKNOWN", "", "UNKNOWN");
    assertThat(invoices.ids()).containsExactly(1, 2, 3, 4, 5);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aProcedureThatCommitsNeedsRecordAndNoReceipts() {
    Step step = invoices.step().set("procedureCommits", true);
    assertThat(Procedures.stop(step)).contains("Commit By Record");
    step.set("commitOption", "RECORD").set("receiptTable", "RECEIPTS").set("receiptKey", "P_ID");
    assertThat(Procedures.stop(step)).contains("Clear Receipt Table");
    assertThat(Procedures.stop(invoices.step().set("commitOption", "ROWS")))
        .contains("commitOption");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void eachCallsOutputsNameTheirRecord() {
    Outcome outcome =
        run(
            invoices.step().set("commitOption", "RECORD").set("resultFields", "ref"),
            "[{'P_ID':'x','ref':'a'},{'P_ID':2,'P_NOTE':'raise','ref':'b'},{'P_ID':3,'ref':'c'}]");

    assertThat(outcome.result(0).json().get("outputs"))
        .hasToString(
            json(
                "[{'_record':1,'_input':{'ref':'b'},'_status':'NOT_STORED'},{'_record':2,'_input':{'ref':'c'},'X_STATUS':'S','X_MESSAGE':null}]"));
    assertThat(outcome.result(0).json().get("errors").findValuesAsText("ref"))
        .containsExactly("a", "b");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDryRunMakesTheCallsAndKeepsNone() {
    Outcome outcome =
        invoices
            .step()
            .set("dryRun", true)
            .run(
                invoice(1, "ok"),
                invoice(2, "refuse"),
                document(invoice(3, "ok"), invoice(1, "again")),
                document(invoice(3, "ok"), invoice(4, "ok")));

    assertThat(outcome.statuses()).containsExactly(Status.VALID, REJECTED, REJECTED, Status.VALID);
    assertThat(outcome.result(3).json().findValuesAsText("X_STATUS")).containsExactly("S", "S");
    assertThat(invoices.ids()).isEmpty();
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDryRunStopsAProcedureFromCommitting(TestDatabase database) {
    Step step = invoices.step().set("dryRun", true).set("batchCount", 1);
    Outcome outcome = step.run(invoice(1, "ok"), invoice(2, "commit"), invoice(3, "ok"));

    assertThat(outcome.statuses()).containsExactly(Status.VALID, FAILED, FAILED);
    assertThat(outcome.result(1).message())
        .contains(database.product().speaksOracle() ? "A dry run stops" : "tried to commit");
    assertThat(invoices.ids()).isEmpty();
    assertThat(Procedures.stop(step.set("commitOption", "RECORD").set("procedureCommits", true)))
        .contains("Dry Run");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anUnannouncedEndOfTheTransactionEndsTheWriting(TestDatabase database) {
    for (String note : List.of("commit", "commit, raise", "commit, refuse", "rollback")) {
      database.execute("DELETE FROM INVOICES");

      Outcome outcome = invoices.step().run(invoice(1, "ok"), invoice(2, note), invoice(3, "ok"));

      // PostgreSQL refuses the COMMIT or ROLLBACK, so there the outcome is known.
      Status earlier = database.product().speaksOracle() ? UNKNOWN : FAILED;
      assertThat(outcome.statuses()).as(note).containsExactly(earlier, earlier, FAILED);
      assertThat(outcome.result(1).message()).contains("Procedure Commits");
      assertThat(invoices.ids())
          .isEqualTo(earlier == FAILED || note.equals("rollback") ? List.of() : List.of(1, 2));
    }
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aCallThatMeetsARecompiledPackageIsTriedAgain(TestDatabase database) {
    database
        .tap()
        .before(JdbcCall::isExecution)
        .number(2)
        .fail(OraErrors.of(4068, "existing state of packages has been discarded"));

    assertThat(invoices.step().run(invoice(1, "ok"), invoice(2, "ok")).statuses())
        .containsOnly(COMMITTED);
    assertThat(invoices.ids()).containsExactly(1, 2);
    assertThat(invoices.calls()).isEqualTo(2);
  }
}
