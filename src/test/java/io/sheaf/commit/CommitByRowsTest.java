package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;

class CommitByRowsTest extends WriteBehaviour {
  @OnEachDatabase
  void aFailureSkipsTheRestOfItsBatchForGood() {
    createBooks();

    insert("BOOKS")
        .byRows(3)
        .run(book(1), badBook(2), book(3), book(4), book(5), book(6))
        .gives(COMMITTED, REJECTED, SKIPPED, COMMITTED, COMMITTED, COMMITTED)
        .says(2, "document 2", "safe to resend");

    assertRows("SELECT ID FROM BOOKS", "1", "4", "5", "6");
  }

  @OnEachDatabase
  void aRecordIsNeverSplit() {
    createOrders();

    insert("H").byRows(2).run(order(1, 1, 2, 3), order(2, 1, 2, -1)).gives(COMMITTED, REJECTED);
    assertTable("L", "1|1|1", "1|2|2", "1|3|3");

    delete("H").byRows(2).set("childTables", "L").run("{'ID':1}").commitsAll();
    assertTable("H");
  }

  @OnEachDatabase
  void aDocumentWithSomeRecordsStoredIsPartial() {
    createBooks();

    insert("BOOKS")
        .byRows(4)
        .run(array(many(13, id -> id == 2 || id == 11 ? badBook(id) : book(id))))
        .gives(PARTIAL)
        .has(0, "{'status':'PARTIAL','rowsAffected':8,'path':'/1','notStored':[[1,3],[10,11]]}");

    assertRows("SELECT ID FROM BOOKS", "1", "5", "6", "7", "8", "9", "10", "13");
  }

  @OnEachDatabase
  void batchesRunAcrossDocuments() {
    createBooks();

    insert("BOOKS")
        .byRows(5)
        .run(array(badBook(1), book(2)), array(book(3), book(4)), array(book(5), book(6)))
        .gives(REJECTED, SKIPPED, PARTIAL)
        .has(2, "{'rowsAffected':1,'notStored':[[0,0]]}")
        .says(2, "document 1");

    assertTable("BOOKS", "6|ok");
  }

  @OnEachDatabase
  void aDocumentThatBreaksAtItsEndStoresNothingAndCountsAsOneRow() {
    createBooks();

    insert("BOOKS")
        .byRows(3)
        .run(
            book(1),
            "[" + String.join(",", many(7, n -> book(10 + n))) + ",{'ID'",
            book(3),
            book(4))
        .gives(COMMITTED, REJECTED, SKIPPED, COMMITTED);

    assertRows("SELECT ID FROM BOOKS", "1", "4");
  }

  @OnEachDatabase
  void aRecordThatCannotBePlannedCountsAsOneRow() {
    createOrders();

    insert("H")
        .byRows(2)
        .run("{'ID':1,'L':[{'N':1},{'N':2},{'NO_SUCH':3}]}", order(2), order(3))
        .gives(REJECTED, SKIPPED, COMMITTED);
  }

  @OnEachDatabase
  void aMissingRowEndsABatchOfUpdates() {
    createBooks();
    fill("BOOKS", "1, 'old'", "3, 'old'");

    update("BOOKS").byRows(3).run(book(1), book(2), book(3)).gives(COMMITTED, REJECTED, SKIPPED);

    assertTable("BOOKS", "1|ok", "3|old");
  }

  @OnEachDatabase
  void aDocumentTooLargeForMemoryIsCommittedInBatches() {
    db.execute("CREATE TABLE T (ID NUMBER(1) PRIMARY KEY, C CLOB)");
    String text = "x".repeat(1 << 20);
    String document =
        array(many(12, n -> "{'ID':" + (n == 11 ? 10 : n % 10) + ",'C':'" + text + "'}"));
    Write write = insert("T").byRows(4).set("includeInput", true);

    write.rejects(document.substring(0, document.length() - 1), "MALFORMED_JSON");
    assertRows("SELECT ID FROM T");

    Written written = write.run(document).has(0, "{'rowsAffected':10,'notStored':[[10,11]]}");
    assertThat(written.payload(0).get("input").findValuesAsText("ID")).containsExactly("10", "2");
    assertRows("SELECT COUNT(*) FROM T", "10");
  }

  @OnEachDatabase
  void reportsOnlyTheKeysOfStoredRecords() {
    db.execute("CREATE TABLE T (ID NUMBER GENERATED ALWAYS AS IDENTITY, V VARCHAR2(1))");

    Written written = insert("T").byRows(3).run("[{'V':'a'},{'V':'long'},{'V':'c'},{'V':'d'}]");

    assertThat(written.gives(PARTIAL).payload(0).get("keys").findValuesAsText("ID"))
        .hasSize(2)
        .isEqualTo(db.rows("SELECT ID FROM T ORDER BY V"));
  }
}
