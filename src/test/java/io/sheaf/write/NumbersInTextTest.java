package io.sheaf.write;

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
  void aCommaAffectsLaterDocumentsOnlyAndCountsEvenInARejectedOne() {
    insert("T")
        .run(
            "{'QTY':'1.250','NOTE':'19,99'}",
            "{'WRONG':1,'PRICE':'19,99'}",
            "{'QTY':'2.500'}",
            "{'QTY':3.750,'PRICE':'0.125'}")
        .gives(Status.COMMITTED, Status.REJECTED, Status.REJECTED, Status.COMMITTED)
        .says(2, "Decimal Mark");

    assertRows("SELECT QTY FROM T", "1.25", "3.75");
  }

  @OnEachDatabase
  void aCommaAtTheEndOfALargeDocumentIsSeenBeforeItsFirstRecordIsStored() {
    String filler = ("{'NOTE':'" + "x".repeat(4000) + "'},").repeat(3000);

    insert("T")
        .byRows(1000)
        .run("[{'QTY':'1.250'}," + filler + "{'PRICE':'19,99'}]")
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
  void whatMayBeThousandsIsNotRoundedAwayInAColumnOfWholeNumbers() {
    insert("T")
        .rejects("{'ID':'1.250'}", "1250 or 1.25", "Decimal Mark")
        .run("{'ID':'12.000'}", "{'ID':1.250}")
        .commitsAll();

    assertRows("SELECT ID FROM T", "12", "1");
  }
}
