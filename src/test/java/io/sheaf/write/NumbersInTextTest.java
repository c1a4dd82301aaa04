package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;

import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import org.junit.jupiter.api.BeforeEach;

class NumbersInTextTest extends WriteBehaviour {
  @BeforeEach
  void createTable() {
    db.execute("CREATE TABLE T (ID NUMBER(9), QTY NUMBER, PRICE NUMBER, NOTE VARCHAR2(4000))");
  }

  @OnEachDatabase
  void readsWhatCanMeanOnlyOneThing() {
    insert("T")
        .run("{'QTY':'250.75-','PRICE':'1,365.00'}", "{'QTY':'87,25','PRICE':'2.310.500,00'}")
        .commitsAll();

    assertRows("SELECT QTY, PRICE FROM T", "-250.75|1365", "87.25|2310500");
  }

  @OnEachDatabase
  void aDecimalCommaPutsThePointsOfItsWholeDocumentInDoubt() {
    insert("T")
        .rejects(
            "{'QTY':'1.250','PRICE':'19,99'}",
            "Column QTY",
            "1250 or 1.25",
            "'19,99'",
            "Decimal Mark")
        .rejects("{'PRICE':'19,99','QTY':'1.250'}", "Column QTY")
        .rejects("[{'ID':1},{'QTY':'1.250'},{'PRICE':'19,99'}]", "/1", "Column QTY")
        .rejects("{'QTY':'1.250','PRICE':'1.250.000'}", "Column QTY");
    assertTable("T");

    insert("T")
        .set("decimalMark", "COMMA")
        .run("{'ID':1.0,'QTY':'1.250','PRICE':'19,99'}")
        .commitsAll();

    assertTable("T", "1|1250|19.99|NULL");
  }

  @OnEachDatabase
  void onlyTheOtherNumbersOfItsOwnDocumentSayWhatAMarkIs() {
    insert("T")
        .run(
            "{'ID':1,'QTY':'1.250','PRICE':'12.5'}",
            "{'ID':2,'QTY':'1.250'}",
            "[{'ID':3,'QTY':'1,250'},{'ID':4,'PRICE':'19,99'}]",
            "{'ID':5,'QTY':'1,250'}",
            "{'ID':6,'QTY':'1.250','PRICE':'0.00','NOTE':'19,99'}",
            "{'ID':7,'QTY':'1.250','PRICE':12.5,'NOTE':'1.5'}",
            "{'ID':8,'QTY':'1,250','PRICE':'12.5'}")
        .gives(COMMITTED, REJECTED, COMMITTED, REJECTED, COMMITTED, REJECTED, REJECTED)
        .says(1, "Column QTY", "1250 or 1.25", "Decimal Mark");

    assertRows("SELECT ID, QTY FROM T", "1|1.25", "3|1.25", "4|NULL", "6|1.25");
  }

  @OnEachDatabase
  void aRecordFarIntoALargeDocumentIsJudgedByThoseAfterIt() {
    String start = "[" + ("{'NOTE':'" + "x".repeat(4000) + "'},").repeat(1000);

    insert("T")
        .run(
            start + "{'ID':1,'QTY':'1,250'},{'ID':2,'QTY':'19,99'},{'ID':3,'QTY':'2,500'}]",
            start + "{'ID':4,'QTY':'1.250'},{'ID':5,'QTY':'12.5'},{'ID':6,'QTY':'19,99'}]")
        .gives(COMMITTED, REJECTED)
        .says(1, "/1000", "Column QTY");

    assertRows("SELECT ID, QTY FROM T WHERE ID > 0", "1|1.25", "2|19.99", "3|2.5");
  }

  @OnEachDatabase
  void aCommaAtTheEndOfALargeDocumentIsSeenBeforeItsFirstRecordIsStored() {
    String filler = ("{'NOTE':'" + "x".repeat(4000) + "'},").repeat(3000);

    insert("T")
        .byRows(1000)
        .run("[{'QTY':'1.250','PRICE':'12.5'}," + filler + "{'PRICE':'19,99'}]")
        .says(0, "/0", "Column QTY");

    assertRows("SELECT QTY FROM T WHERE QTY IS NOT NULL");
  }

  @OnEachDatabase
  void settingsHaveADecimalPointWhateverTheDocumentsHave() {
    insert("T")
        .set("decimalMark", "COMMA")
        .set("columnValues", "T.QTY = 1.250")
        .run("{'PRICE':'1.250'}");

    assertRows("SELECT QTY, PRICE FROM T", "1.25|1250");
    insert("T").set("columnValues", "T.QTY = '1,250'").isRefused("decimal point");
  }

  @OnEachDatabase
  void aParentsKeyKeepsItsValueInAChildsColumnOfAnotherType() {
    db.execute("CREATE TABLE C (TID BINARY_DOUBLE, N NUMBER)");

    insert("T")
        .set("decimalMark", "COMMA")
        .set("relations", "C(TID) -> T(QTY)")
        .run("{'QTY':'1,125','C':[{'N':1}]}")
        .commitsAll();

    assertTable("C", "1.125|1");
  }

  @OnEachDatabase
  void underCommitByRecordOnlyTheRecordsInDoubtAreRejected() {
    insert("T")
        .set("commitOption", "RECORD")
        .run(
            "[{'ID':1,'QTY':'1.250'},{'ID':2,'QTY':'1.25'},{'ID':3,'PRICE':'19,99'},{'ID':4,'QTY':'2.500'}]")
        .gives(Status.PARTIAL)
        .has(0, "{'errorCount':2}");

    assertRows("SELECT ID FROM T", "2", "3");
  }

  @OnEachDatabase
  void aColumnOfWholeNumbersTakesNoFractionAndOtherScalesRound() {
    db.execute("CREATE TABLE R (N NUMBER(5), PRICE NUMBER(5,1))");

    insert("R")
        .rejects("{'N':4.6}", "Column N", "whole numbers")
        .rejects("{'N':'1.250'}", "1250 or 1.25", "Decimal Mark")
        .rejects("{'N':'1.250','PRICE':'2.5'}", "Column N")
        .run("{'N':'12.000','PRICE':'4.66'}", "{'N':3.0}")
        .commitsAll();
    insert("R").set("columnValues", "R.N = 4.6").isRefused("whole numbers");

    assertTable("R", "12|4.7", "3|NULL");
  }

  @OnEachDatabase
  void aNumberThatASpreadsheetHasCutFitsOnlyABinaryFloat() {
    db.execute("CREATE TABLE F (EAN NUMBER(13), SIZE_OF BINARY_DOUBLE)");

    insert("F")
        .rejects("{'EAN':'4.00638E+12'}", "Column EAN", "spreadsheet")
        .run("{'EAN':4.00638E+12,'SIZE_OF':'4.00638E+12'}")
        .commitsAll();

    assertRows("SELECT EAN FROM F WHERE SIZE_OF = 4006380000000", "4006380000000");
  }
}
