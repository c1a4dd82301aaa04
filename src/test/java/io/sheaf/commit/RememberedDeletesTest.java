package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.sheaf.commit.faults.Together;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Collations;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;

/** Feeds with versions and deletes. */
class RememberedDeletesTest extends WriteBehaviour {
  private static final String REMEMBERED =
      "SELECT RECEIPT_SCOPE, RECEIPT_KEY, DIGEST FROM RECEIPTS";

  @BeforeEach
  void createTables() {
    db.execute(
        "CREATE TABLE C (ID NUMBER(9) PRIMARY KEY CHECK (ID > 0), V NUMBER(9))", ReceiptTables.DDL);
  }

  private Write feed(String table) {
    return upsert(table)
        .set("versionColumn", "V")
        .set("deleteWhen", "OP = D")
        .set("receiptTable", "RECEIPTS");
  }

  private static String put(int id, int version) {
    return "{'ID':%d,'V':%d}".formatted(id, version);
  }

  private static String drop(int id, int version) {
    return "{'ID':%d,'V':%d,'OP':'D'}".formatted(id, version);
  }

  @OnEachDatabase
  void aMessageThatIsNotNewerThanADeleteIsLeftAlone() {
    for (int batchCount : new int[] {1, 1000}) {
      db.execute("DELETE FROM C", "DELETE FROM RECEIPTS");
      Write feed = feed("C").set("batchCount", batchCount);
      feed.run(put(1, 1), drop(1, 3), put(1, 2), put(1, 3), drop(2, 5), drop(2, 4))
          .gives(COMMITTED, COMMITTED, UNCHANGED, UNCHANGED, COMMITTED, UNCHANGED);
      feed.run(put(1, 2), put(2, 5), put(2, 6), drop(2, 7), put(2, 6), put(1, 4))
          .gives(UNCHANGED, UNCHANGED, COMMITTED, COMMITTED, UNCHANGED, COMMITTED);
      assertTable("C", "1|4");
      assertRows(REMEMBERED, "DELETED/C/V/ID|1|3", "DELETED/C/V/ID|2|7");
    }
  }

  @OnEachDatabase
  void aDeleteThatIsUndoneIsForgotten() {
    feed("C").run(array(drop(1, 3), put(-1, 1)), put(1, 2)).gives(REJECTED, COMMITTED);
    feed("C").inOneTransaction().run(drop(2, 3), put(-1, 1)).gives(ROLLED_BACK, REJECTED);
    assertTable("RECEIPTS");
  }

  @OnEachDatabase
  void rowsInVersionOneOfTheFormStayReadable() {
    db.execute(
        "CREATE TABLE D (NAME CHAR(6), DAY_ DATE, N NUMBER(9,2), V TIMESTAMP(0), PRIMARY KEY (NAME,"
            + " N, DAY_))");
    fill(
        "RECEIPTS",
        "'DELETED/D/V/DAY_/N/NAME', '2026-03-04T00%3A00%3A00/1.5/a%2Fb', '2026-03-05T06:07:08.5',"
            + " 'old', CURRENT_TIMESTAMP");
    String message = "{'NAME':'a/b ','DAY_':'2026-03-04','N':1.50,'V':'2026-03-05T06:07:08.%d'}";

    // An equal date is applied, as it is against a stored row.
    feed("D").run(message.formatted(4), message.formatted(5)).gives(UNCHANGED, COMMITTED);
    db.execute("UPDATE RECEIPTS SET DIGEST = '17'");
    feed("D").run(message.formatted(6)).gives(FAILED).says(0, "RECEIPT_TABLE", "another type");
  }

  @OnEachDatabase
  void aVersionWithAnOffsetIsRememberedAsItsMoment() {
    db.execute("CREATE TABLE Z (ID NUMBER(9) PRIMARY KEY, V TIMESTAMP WITH TIME ZONE)");
    feed("Z").run("{'ID':1,'V':'2026-03-05T10:00:00+02:00','OP':'D'}").commitsAll();
    assertRows(REMEMBERED, "DELETED/Z/V/ID|1|2026-03-05T08:00:00Z");
    feed("Z")
        .run("{'ID':1,'V':'2026-03-05T11:00:00+04:00'}", "{'ID':1,'V':'2026-03-05T09:00:00Z'}")
        .gives(UNCHANGED, COMMITTED);
  }

  @OnEachDatabase
  void aKeyHasOneSpellingOnlyWhereItsColumnIgnoresCase() {
    String[] messages = {"{'ID':'abc','V':3,'OP':'D'}", "{'ID':'ABC','V':2}"};
    db.execute("CREATE TABLE EXACT (ID VARCHAR2(20) PRIMARY KEY, V NUMBER(9))");
    feed("EXACT").run(messages).commitsAll();

    db.execute("DROP TABLE EXACT", "DROP TABLE C", "DROP TABLE RECEIPTS");
    db.execute(
        "CREATE TABLE P (ID " + Collations.ignoringCase(db) + " PRIMARY KEY, V NUMBER(9))",
        ReceiptTables.DDL);
    feed("P").run(messages).gives(COMMITTED, UNCHANGED);
    feed("P").run("{'ID':'aBc','V':4,'OP':'D'}").commitsAll();
    assertRows(REMEMBERED, "DELETED/P/V/ID|abc|4");
  }

  @OnEachDatabase
  void aKeyLosesTheAccentsThatItsColumnIgnoresAndNoOthers() {
    // In Swedish, å is a letter of its own, while é is an e.
    String type = Collations.icu(db, "sv-u-ks-level1-ka-shifted");
    db.execute("CREATE TABLE P (ID " + type + " PRIMARY KEY, V NUMBER(9))");

    feed("P").run("{'ID':'Café-Å','V':3,'OP':'D'}").commitsAll();
    feed("P")
        .run("{'ID':'cafe å','V':2}", "{'ID':'cafe\u0301å','V':2}", "{'ID':'cafe a','V':2}")
        .gives(UNCHANGED, UNCHANGED, COMMITTED);
    assertTable("P", "cafe a|2");
  }

  @OnEachDatabase
  void aKeyThatATriggerRewritesCannotBringADeletedRowBack() {
    db.execute(
        "CREATE TABLE T (ID VARCHAR2(9) PRIMARY KEY, V NUMBER(3))",
        "CREATE TRIGGER UP BEFORE INSERT ON T FOR EACH ROW BEGIN :NEW.ID := UPPER(:NEW.ID); END;");

    feed("T")
        .run("{'ID':'ABC','V':3,'OP':'D'}", "{'ID':'abc','V':2}", "{'ID':'DEF','V':2}")
        .gives(COMMITTED, REJECTED, COMMITTED)
        .says(1, "trigger", "as it is stored");
    assertTable("T", "DEF|2");
  }

  @OnEachDatabase
  void receiptsShareTheTableWhateverTheirScope() {
    Write feed = feed("C").set("receiptKey", "MSG").set("receiptScope", "DELETED/C/V/ID");
    String[] messages = {"{'MSG':1,'ID':1,'V':3,'OP':'D'}", "{'MSG':2,'ID':1,'V':2}", "null"};
    feed.run(messages).gives(COMMITTED, UNCHANGED, COMMITTED);
    feed.run(messages).gives(UNCHANGED, UNCHANGED, COMMITTED);
    assertThat(db.rows(REMEMBERED)).hasSize(3).contains("DELETED/C/V/ID|1|3");
  }

  @OnEachDatabase
  void theTableIsRequiredUnlessItIsDeclined() {
    feed("C").set("receiptTable", "").isRefused("Receipt Table", "NONE");
    feed("C").set("receiptTable", "RECIEPTS").isRefused("Receipt Table", "CREATE TABLE");
    feed("C").set("receiptScope", "a").isRefused("Receipt Key");
    feed("C").set("receiptTable", "NONE").set("receiptKey", "ID").isRefused("no table NONE");
    feed("C").set("versionColumn", "").isRefused("Receipt Key");

    feed("C").set("receiptTable", "none").run(drop(1, 3), put(1, 2)).commitsAll();
  }

  @OnEachDatabase
  void rememberingTakesFourRoundTripsABatch() {
    feed("C").run(many(600, id -> id % 3 == 0 ? drop(id, 1) : put(id, 1))).commitsAll();
    assertThat(db.tap().work()).filteredOn(work -> work.endsWith("RECEIPTS")).hasSize(4);
  }

  @OnEachDatabase
  void anOlderMessageWaitsForADeleteThatIsNotCommittedYet() throws Exception {
    CountDownLatch deleted = new CountDownLatch(1);
    CountDownLatch upsertWaitsOrIsDone = new CountDownLatch(1);
    // The delete's own inserts are its turn and its version. The third asks for the next turn.
    db.tap()
        .before(call -> call.summary().equals("INSERT RECEIPTS"))
        .number(3)
        .run(upsertWaitsOrIsDone::countDown);
    db.tap()
        .before("commit")
        .run(
            () -> {
              deleted.countDown();
              assertDoesNotThrow(
                  () -> {
                    upsertWaitsOrIsDone.await(1, TimeUnit.MINUTES);
                    Thread.sleep(50);
                  });
            });
    Step step =
        db.step(OperationKind.UPSERT, "C")
            .set("versionColumn", "V")
            .set("deleteWhen", "OP = D")
            .set("receiptTable", "RECEIPTS");

    List<Status> statuses =
        Together.run(
            List.of(
                () -> step.run(drop(1, 3).replace('\'', '"')),
                () -> {
                  deleted.await(1, TimeUnit.MINUTES);
                  Outcome outcome = step.run(put(1, 2).replace('\'', '"'));
                  upsertWaitsOrIsDone.countDown();
                  return outcome;
                }));

    assertThat(statuses).containsExactly(COMMITTED, UNCHANGED);
    assertTable("C");
  }

  @OnEachDatabase
  void anyValueCanMarkADelete() {
    fill("C", "1, 1", "2, 1", "3, 1");
    upsert("C")
        .set("deleteWhen", "deleted_at is not null")
        .set("nullValue", "NULL")
        .run(
            "{'ID':1,'deleted_at':'2026-03-04'}",
            "{'ID':2,'deleted_at':{'by':7}}",
            "{'ID':3,'V':2,'deleted_at':null}",
            "{'ID':4,'deleted_at':' '}",
            "{'ID':5,'deleted_at':'NULL'}",
            "{'ID':6}")
        .commitsAll();
    assertRows("SELECT ID FROM C", "3", "4", "5", "6");
  }

  @OnEachDatabase
  void theLogWarnsIfNoRecordHasTheFieldThatMarksDeletes() {
    Write feed = upsert("C").set("deleteWhen", "OP = D");
    assertThat(feed.run(put(1, 1)).outcome().log().toString())
        .contains("No record had the field OP");
    assertThat(feed.run("[]").outcome().log().toString()).doesNotContain("No record");
    assertThat(feed.run(put(1, 1), "{'ID':2,'op':'U'}").outcome().log().toString())
        .doesNotContain("No record");
  }

  @OnEachDatabase
  void aFeedPassesOverNullsWhichKeepTheirPlaces() {
    Write feed = upsert("C").set("deleteWhen", "OP = D");
    feed.run("null", put(1, 1) + "\nnull\n" + put(2, 1), array("null", put(3, 1)))
        .commitsAll()
        .has(0, "{'rowsAffected':0}");
    feed.set("commitOption", "RECORD")
        .set("includeInput", true)
        .run(array("null", put(-1, 1), "null", put(4, 1)))
        .gives(PARTIAL)
        .has(0, "{'notStored':[[1,1]],'path':'/1','input':[" + put(-1, 1) + "]}");
    assertRows("SELECT ID FROM C", "1", "2", "3", "4");
    upsert("C").rejects("null", "NOT_AN_OBJECT");
  }
}
