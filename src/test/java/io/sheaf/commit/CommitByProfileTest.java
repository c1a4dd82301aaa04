package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;

import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;

class CommitByProfileTest extends WriteBehaviour {
  @OnEachDatabase
  void aBadDocumentAffectsNoOther() {
    createBooks();

    insert("BOOKS").run(book(1), badBook(2), book(3)).gives(COMMITTED, REJECTED, COMMITTED);

    assertTable("BOOKS", "1|ok", "3|ok");
  }

  @OnEachDatabase
  void neighbouringBadDocumentsEachGetTheirOwnError() {
    db.execute("CREATE TABLE T (V VARCHAR2(3))");

    insert("T")
        .run("{'V':'a'}", "{'V':'long1'}", "{'V':'long2'}", "{'V':'b'}")
        .gives(COMMITTED, REJECTED, REJECTED, COMMITTED)
        .says(1, "document 2")
        .says(2, "document 3");

    assertTable("T", "a", "b");
  }

  @OnEachDatabase
  void anOrderWithABadLineLeavesNothingAsWithOneOrderInEachBatchOfRows() {
    createOrders();
    for (Write write :
        List.of(
            insert("H"),
            insert("H").set("batchCount", 1),
            insert("H").set("batchCount", 4),
            insert("H").byRows(3))) {
      db.execute("DELETE FROM L", "DELETE FROM H");

      write
          .run(order(1, 1, 2), order(2, 3, -1), order(3, 5, 6))
          .gives(COMMITTED, REJECTED, COMMITTED)
          .has(1, "{'table':'L','path':'/L/1'}");

      assertTable("H", "1|NULL", "3|NULL");
      assertTable("L", "1|1|1", "1|2|2", "3|1|5", "3|2|6");
    }
  }

  @OnEachDatabase
  void aDocumentOfManyRecordsIsStoredWholeOrNotAtAll() {
    createBooks();

    insert("BOOKS")
        .set("batchCount", 2)
        .run(
            array(book(1), book(2), book(3)),
            array(book(4), book(5), book(6), badBook(7), book(8)),
            array(book(9), book(10), "{'ID':'x'}"),
            book(4) + "\n" + book(9))
        .gives(COMMITTED, REJECTED, REJECTED, COMMITTED)
        .has(0, "{'rowsAffected':3}")
        .has(1, "{'rowsAffected':0,'path':'/3'}")
        .has(2, "{'path':'/2'}");

    assertRows("SELECT ID FROM BOOKS", "1", "2", "3", "4", "9");
  }

  @OnEachDatabase
  void aDocumentTooLargeForMemoryIsStillWholeOrAbsent() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, C CLOB)");
    String text = "x".repeat(1 << 20);
    String[] records = many(10, id -> "{'ID':" + id + ",'C':'" + text + "'}");
    String whole = array(records);

    insert("T")
        .run("{'ID':10}", whole, whole.substring(0, whole.length() - 1), "{'ID':11}")
        .gives(COMMITTED, REJECTED, REJECTED, COMMITTED)
        .has(1, "{'path':'/9'}");
    assertRows("SELECT ID FROM T", "10", "11");

    upsert("T").run(whole).commitsAll().has(0, "{'rowsAffected':10}");
    assertRows("SELECT COUNT(*), SUM(LENGTH(C)) FROM T", "11|" + 10 * text.length());
  }

  @OnEachDatabase
  void ofTwoDocumentsWithOneKeyTheFirstWins() {
    createBooks();

    insert("BOOKS")
        .run("{'ID':1}", "{'ID':2,'TITLE':'first'}", "{'ID':2}", badBook(3), "{'ID':3}")
        .gives(COMMITTED, COMMITTED, REJECTED, REJECTED, COMMITTED);

    assertTable("BOOKS", "1|NULL", "2|first", "3|NULL");
  }

  @OnEachDatabase
  void aRowMayReferOnlyToEarlierDocuments() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, BOSS NUMBER(9) REFERENCES T (ID), N NUMBER)");

    insert("T")
        .run("{'ID':1}", "{'ID':2,'BOSS':3}", "{'ID':3}", "{'ID':4,'BOSS':3}")
        .gives(COMMITTED, REJECTED, COMMITTED, COMMITTED);

    assertRows("SELECT ID FROM T", "1", "3", "4");
  }

  @OnEachDatabase
  void changesToOneRowApplyInInputOrder() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, A VARCHAR2(1), B VARCHAR2(1))");

    upsert("T")
        .run("{'ID':1,'A':'1'}", "{'ID':1.0,'A':'2','B':'2'}", "{'ID':'01','A':'3'}")
        .commitsAll();

    assertTable("T", "1|3|2");
  }

  @OnEachDatabase
  void aUniqueValueCanBeTakenOnlyAfterItWasGivenUp() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, U VARCHAR2(1) UNIQUE, N NUMBER)");
    fill("T", "1, 'a', 0", "2, 'b', 0", "3, 'c', 0");

    update("T")
        .run("{'ID':3,'U':'d'}", "{'ID':2,'U':'a','N':1}", "{'ID':1,'U':'e'}")
        .gives(COMMITTED, REJECTED, COMMITTED);

    assertTable("T", "1|e|0", "2|b|0", "3|d|0");
  }

  @OnEachDatabase
  void aTriggerSeesRowsInInputOrder() {
    createOrders();
    db.execute(
        "CREATE TABLE SEEN (HID NUMBER(9), LINES_BEFORE NUMBER(9))",
        "CREATE TRIGGER WATCH AFTER INSERT ON H FOR EACH ROW"
            + " BEGIN INSERT INTO SEEN SELECT :NEW.ID, COUNT(*) FROM L; END;");

    insert("H").run(order(1, 1, 1), order(2, 1), order(3)).commitsAll();

    assertTable("SEEN", "1|0", "2|2", "3|3");
  }

  @OnEachDatabase
  void aTriggersOwnErrorRejectsItsDocument() {
    createBooks();
    db.execute(
        "CREATE TRIGGER GUARD BEFORE INSERT ON BOOKS FOR EACH ROW BEGIN"
            + " IF :NEW.ID = 2 THEN RAISE_APPLICATION_ERROR(-20001, 'out of print'); END IF; END;");

    insert("BOOKS")
        .run(book(1), book(2), book(3))
        .gives(COMMITTED, REJECTED, COMMITTED)
        .says(1, "out of print");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void aDeferredConstraintJudgesEachDocumentAlone() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY,"
            + " PAL NUMBER(9) REFERENCES T (ID) DEFERRABLE INITIALLY DEFERRED)");

    insert("T")
        .run("[{'ID':1,'PAL':2},{'ID':2,'PAL':1}]", "{'ID':3,'PAL':4}", "{'ID':4}")
        .gives(COMMITTED, REJECTED, COMMITTED);

    assertRows("SELECT ID FROM T", "1", "2", "4");
  }
}
