package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.OK;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNCHANGED;
import static io.sheaf.testing.Write.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Input;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** {@code PROPERTY(name)} in users' SQL. */
class PropertyParametersTest extends WriteBehaviour {
  @BeforeEach
  void createTable() {
    db.execute("CREATE TABLE PROPERTY (ID NUMBER(9) PRIMARY KEY, NOTE VARCHAR2(40), DUE DATE)");
  }

  @OnEachDatabase
  void documentsThatDifferInThemShareABatch() {
    insert("PROPERTY")
        .query(
            "INSERT INTO PROPERTY (ID, NOTE) VALUES (:ID, property ('batch-name') ||"
                + " 'PROPERTY(x)')")
        .run(
            IntStream.range(0, 600)
                .mapToObj(n -> input("{'ID':" + n + "}").with("batch-name", "'?" + n))
                .toArray(Input[]::new))
        .commitsAll();

    assertThat(
            db.tap().calls().stream()
                .filter(JdbcCall::isExecution)
                .filter(call -> call.sql().startsWith("INSERT")))
        .hasSize(1);
    assertRows(
        "SELECT NOTE FROM PROPERTY WHERE ID IN (0, 599)", "'?0PROPERTY(x)", "'?599PROPERTY(x)");
  }

  @OnEachDatabase
  void aRecordWithAnotherPropertyIsNoResend() {
    db.execute(ReceiptTables.DDL);

    insert("PROPERTY")
        .query("INSERT INTO PROPERTY (ID, NOTE) VALUES (property(id), :NOTE)")
        .set("receiptTable", "RECEIPTS")
        .set("receiptKey", "NOTE")
        .set("receiptScope", "a")
        .run(
            Stream.of("1", "1", "2")
                .map(id -> input("{'NOTE':'n'}").with("id", id))
                .toArray(Input[]::new))
        .gives(COMMITTED, UNCHANGED, REJECTED)
        .says(2, "RECEIPT_CONFLICT");
  }

  @OnEachDatabase
  void aTableOfThatNameIsNoParameter() {
    insert("PROPERTY").query("INSERT INTO PROPERTY(ID) VALUES (:ID)").run("{'ID':1}").commitsAll();
  }

  @OnEachDatabase
  void anUpdateThatTakesOnlyPropertiesDoesNotReadTheDocument() {
    fill("PROPERTY", "1, NULL, NULL", "2, NULL, NULL");

    update("PROPERTY")
        .query("UPDATE PROPERTY SET NOTE = 'sent' WHERE ID = property(id)")
        .run(
            input("<reply/>").with("id", "1"),
            input("{'ID':2}"),
            input("").with("id", "two"),
            input("[]").with("id", "3"))
        .gives(COMMITTED, REJECTED, REJECTED, REJECTED)
        .says(1, "MISSING_PROPERTY", "'id'")
        .says(2, "property 'id'", "two")
        .says(3, "NOT_FOUND");

    assertRows("SELECT ID, NOTE FROM PROPERTY", "1|sent", "2|NULL");
  }

  @OnEachDatabase
  void oneNamedLikeADateColumnIsADate() {
    update("PROPERTY")
        .set("query", "UPDATE PROPERTY SET DUE = TO_DATE(PROPERTY(due), 'YYYY-MM-DD')")
        .isRefused("PROPERTY(due) is bound as a date");
  }

  @OnEachDatabase
  void oneIsNotTakenForAList() {
    String condition = "NOTE NOT in ( property(notes) )";
    String delete = "DELETE FROM PROPERTY WHERE " + condition;

    delete("PROPERTY").set("query", delete).isRefused("is one value");
    insert("PROPERTY").inOneTransaction().set("beforeStatement", delete).isRefused("is one value");
    assertThatThrownBy(
            () -> db.step(OperationKind.GET, "PROPERTY").set("where", condition).run("{}"))
        .hasMessageContaining("is one value");
  }

  @OnEachDatabase
  void beforeAndAfterStatementsNeedAllDocumentsToAgree() {
    fill("PROPERTY", "8, 'old', NULL", "9, 'other', NULL");
    Write write =
        insert("PROPERTY")
            .inOneTransaction()
            .set("batchCount", 1)
            .set("beforeStatement", db.sql("DELETE FROM PROPERTY WHERE NOTE = property(was)"))
            .set("receiptTable", "NONE")
            .set(
                "afterStatement",
                db.sql("UPDATE PROPERTY SET NOTE = property(now) || property(was) WHERE ID < 9"));

    write
        .run(document(1, "a"), document(2, "b"), document(3, "a"))
        .gives(ROLLED_BACK, REJECTED, ROLLED_BACK)
        .says(1, "CONFLICTING_PROPERTY", "After Statement", "'now'");
    write
        .run(document(1, "a"), input("[]").with("now", "a"))
        .gives(ROLLED_BACK, REJECTED)
        .says(1, "MISSING_PROPERTY", "Before Statement", "'was'");
    assertRows("SELECT ID FROM PROPERTY", "8", "9");

    write.run(document(1, "a"), document(2, "a")).commitsAll();
    assertRows("SELECT ID, NOTE FROM PROPERTY", "1|aold", "2|aold", "9|other");
  }

  private static Input document(int id, String now) {
    return input("{'ID':" + id + "}").with("was", "old").with("now", now);
  }

  @OnEachDatabase
  void getTypesThemByTheirPlaceAndDoesNotAskTheRequest() {
    fill("PROPERTY", "1, 'a', NULL", "2, 'b', NULL", "3, 'b', NULL");
    String condition = "ID > property(after) AND NOTE IN (property(note), 'z')";
    for (Step get :
        List.of(
            db.step(OperationKind.GET, "PROPERTY")
                .set("where", db.sql(condition))
                .set("columns", "ID"),
            db.step(OperationKind.GET, "")
                .set("query", db.sql("SELECT ID FROM PROPERTY WHERE " + condition)))) {
      Outcome outcome =
          get.runInputs(
              List.of(
                  input("").with("after", "2").with("note", "b"),
                  input("{}").with("after", "x").with("note", "b"),
                  input("{}").with("after", "0"),
                  input("{'after':0}").with("after", "0").with("note", "a")));

      assertThat(outcome.statuses()).containsExactly(OK, REJECTED, REJECTED, REJECTED);
      assertThat(outcome.result(0).payload().text()).isEqualToIgnoringCase("{\"ID\":3}");
      assertThat(outcome.result(1).message()).contains("does not suit PROPERTY(after)");
      assertThat(outcome.result(2).message()).contains("MISSING_PROPERTY", "'note'");
      assertThat(OperationKind.GET.definition().requestProfile(get.settings()).orElse(""))
          .doesNotContain("after");
    }
  }

  @OnEachDatabase
  void importAsksOnlyForAStatementsFields() {
    Step step =
        db.step(OperationKind.UPDATE, "PROPERTY")
            .set("query", "UPDATE PROPERTY SET NOTE = :NOTE WHERE ID = PROPERTY(orderId)");

    assertThat(OperationKind.UPDATE.definition().requestProfile(step.settings()).orElseThrow())
        .contains("NOTE")
        .doesNotContain("orderId");
  }
}
