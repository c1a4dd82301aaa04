package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;

class CommitByRecordTest extends WriteBehaviour {
  private static final String UNREADABLE_ID = "{'ID':'x'}";

  private Write byRecord(String table) {
    return insert(table).set("commitOption", "RECORD");
  }

  @OnEachDatabase
  void storesTheGoodRecordsAndListsEveryErrorInOrder() {
    createOrders();
    for (int batchCount : List.of(1, 3, 1000)) {
      db.execute("DELETE FROM L", "DELETE FROM H");
      Written written =
          byRecord("H")
              .set("batchCount", batchCount)
              .set("includeInput", true)
              .run(
                  array(
                      order(1, 1),
                      order(2, 1, -1),
                      UNREADABLE_ID,
                      order(4, 1),
                      order(1, 2),
                      order(2, 7)))
              .gives(PARTIAL)
              .has(0, "{'rowsAffected':6,'errorCount':3,'path':'/1/L/1','notStored':[[1,2],[4,4]]}")
              .has(0, "{'input':" + array(order(2, 1, -1), UNREADABLE_ID, order(1, 2)) + "}")
              .says(0, "3 records have errors", "resend only records 1-2, 4.");

      assertThat(written.payload(0).get("errors"))
          .map(
              error ->
                  error.get("record")
                      + " "
                      + error.get("table").asText()
                      + " "
                      + error.get("path").asText())
          .containsExactly("1 L /1/L/1", "2 H /2", "4 H /4");
      assertThat(written.payload(0).at("/errors/1/errorCode").asText()).isEqualTo("INVALID_VALUE");
      assertThat(written.payload(0).at("/errors/1/errorMessage").asText()).contains("'x'");
      assertTable("L", "1|1|1", "4|1|1", "2|1|7");
    }
  }

  @OnEachDatabase
  void aDocumentIsRejectedOnlyIfAllItsRecordsAreOrItsSyntaxIsBad() {
    createBooks();
    Written written =
        byRecord("BOOKS")
            .run(
                array(book(1), book(2)),
                array(badBook(3), UNREADABLE_ID),
                "[" + book(4) + ",{",
                "[]",
                book(5))
            .gives(COMMITTED, REJECTED, REJECTED, COMMITTED, COMMITTED)
            .has(0, "{'errorCount':0}")
            .lacks(0, "errors")
            .has(1, "{'errorCount':2}")
            .has(2, "{'errorCount':1,'errorCode':'MALFORMED_JSON'}");

    assertThat(written.payload(2).at("/errors/0").has("record")).as("a record is blamed").isFalse();
    assertRows("SELECT ID FROM BOOKS", "1", "2", "5");
  }

  @OnEachDatabase
  void listsTheFirstThousandErrorsAndCountsAll() {
    createBooks();
    JsonNode result =
        byRecord("BOOKS")
            .set("batchCount", 5000)
            .run(array(many(1200, n -> n == 1 ? badBook(n) : n == 1200 ? book(n) : UNREADABLE_ID)))
            .has(0, "{'errorCount':1199,'notStored':[[0,1198]]}")
            .payload(0);

    assertThat(result.get("errors"))
        .map(error -> error.get("record").asInt())
        .isEqualTo(IntStream.range(0, 1000).boxed().toList());
  }

  @OnEachDatabase
  void recordsRefusedInReadingDoNotBreakTheBatch() {
    createBooks();
    byRecord("BOOKS")
        .run(array(many(200, n -> n % 2 == 0 ? UNREADABLE_ID : book(n))), book(300))
        .gives(PARTIAL, COMMITTED);

    assertThat(db.tap().work()).containsExactly("INSERT BOOKS", "commit");
  }

  @OnEachDatabase
  void aFaultAmongAHundredCostsAFewRoundTrips() {
    createBooks();
    byRecord("BOOKS")
        .run(array(many(2000, n -> n % 100 == 0 ? book(1) : book(n))))
        .has(0, "{'rowsAffected':1980,'errorCount':20}");

    assertThat(db.tap().work()).hasSizeLessThan(20 * 10);
  }

  @OnEachDatabase
  void keysAreThoseOfTheStoredRecords() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) GENERATED ALWAYS AS IDENTITY PRIMARY KEY, N NUMBER(9) CHECK"
            + " (N > 0))");
    JsonNode result = byRecord("T").run("[{'N':1},{'N':-2},{'N':3}]").payload(0);

    assertThat(result.get("keys").findValuesAsText("ID"))
        .isEqualTo(db.rows("SELECT ID FROM T ORDER BY N"))
        .hasSize(2);
  }

  @OnEachDatabase
  void aFailureIsToldBeforeTheRecordsErrors() {
    createBooks();
    SQLException noPrivilege = db.product().error(ErrorClass.SETUP);
    Step step =
        db.step(OperationKind.INSERT, "BOOKS").set("commitOption", "RECORD").set("batchCount", 1);
    String document = array(UNREADABLE_ID, book(1), book(2)).replace('\'', '"');

    db.tap().before(JdbcCall::isExecution).fail(noPrivilege);
    new Written(step.run(document)).gives(FAILED).says(0, "privileges", "safe to resend");
    db.tap().before(JdbcCall::isExecution).number(2).fail(noPrivilege);
    new Written(step.run(document))
        .gives(PARTIAL)
        .says(0, "privileges", "resend only records 0, 2.")
        .has(0, "{'errorCount':1}");
  }

  @OnEachDatabase
  void anOversizedRecordFailsNoOtherAndComesBackWhole() {
    createBooks();
    String oversized = "{'ID':9," + " ".repeat(33 << 20) + "'TITLE':'end'}";
    String fillsMemory = "{'ID':2" + " ".repeat(9 << 20) + "}";

    byRecord("BOOKS")
        .set("includeInput", true)
        .run("\uFEFF" + array(book(1), oversized, fillsMemory, oversized, book(3)))
        .gives(PARTIAL)
        .has(
            0,
            "{'errorCode':'RECORD_TOO_LARGE','path':'/1','errorCount':2,'notStored':[[1,1],[3,3]]}")
        .has(0, "{'input':[{'ID':9,'TITLE':'end'},{'ID':9,'TITLE':'end'}]}");
    assertRows("SELECT ID FROM BOOKS", "1", "2", "3");
  }
}
