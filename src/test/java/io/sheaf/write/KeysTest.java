package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;

/** UPDATE, UPSERT and DELETE on one table. */
class KeysTest extends WriteBehaviour {
  private List<Write> byKey(String table) {
    return List.of(update(table), upsert(table), delete(table).set("unknownFields", "IGNORE"));
  }

  @OnEachDatabase
  void anUpsertLeavesAbsentColumnsAlone() {
    db.execute("CREATE TABLE T (ID NUMBER PRIMARY KEY, A VARCHAR2(1), B VARCHAR2(1) DEFAULT 'd')");
    fill("T", "1, 'a', 'b'", "2, 'a', 'b'");

    upsert("T")
        .run("{'ID':1,'A':'x'}", "{'ID':2,'B':null}", "{'ID':3,'A':'n'}")
        .commitsAll()
        .has(0, "{'rowsAffected':1}")
        .has(2, "{'rowsAffected':1}");

    assertTable("T", "1|x|b", "2|a|NULL", "3|n|d");
  }

  @OnEachDatabase
  void anUpdateOfNoRowIsRejectedAndADeleteIsNot() {
    createBooks();
    fill("BOOKS", "1, 'old'", "2, 'old'");

    update("BOOKS").run(book(1), book(9)).gives(COMMITTED, REJECTED).says(1, "NOT_FOUND BOOKS");
    delete("BOOKS")
        .run("{'ID':2}", "{'ID':9}", "{'ID':2}")
        .commitsAll()
        .has(0, "{'rowsAffected':1}")
        .has(1, "{'rowsAffected':0}")
        .has(2, "{'rowsAffected':0}");

    assertTable("BOOKS", "1|ok");
  }

  @OnEachDatabase
  void aDeleteRefusesWhatLooksLikeACondition() {
    createBooks();
    fill("BOOKS", "1, 'old'");

    delete("BOOKS").rejects("{}", "EMPTY_RECORD").rejects(book(1), "'TITLE'", "condition");
    assertTable("BOOKS", "1|old");

    delete("BOOKS").set("unknownFields", "IGNORE").run(book(1)).commitsAll();
    assertTable("BOOKS");
  }

  @OnEachDatabase
  void nothingRunsWithoutItsWholeKey() {
    db.execute("CREATE TABLE T (CODE VARCHAR2(5), N NUMBER, V NUMBER, UNIQUE (CODE, N))");
    fill("T", "'a', 1, 0", "NULL, 1, 0");

    for (Write write : byKey("T")) {
      write
          .set("keyColumns", "code, n")
          .rejects("{'CODE':'','N':1,'V':1}", "MISSING_KEY", "CODE")
          .rejects("{'CODE':null,'N':1,'V':1}", "MISSING_KEY", "CODE")
          .rejects("{'CODE':'a','V':1}", "MISSING_KEY", "column N");
    }
    assertTable("T", "a|1|0", "NULL|1|0");
  }

  @OnEachDatabase
  void aKeyThatItsColumnCannotHoldExactlyIsRejected() {
    db.execute(
        "CREATE TABLE T (K NUMBER(5,2), D DATE, C VARCHAR2(2), V NUMBER, PRIMARY KEY (K, D, C))");
    fill("T", "1.23, DATE '2026-03-04', 'ab', 0");

    for (Write write : byKey("T")) {
      write
          .rejects("{'K':1.234,'D':'2026-03-04','C':'ab','V':1}", "INVALID_KEY", "column K")
          .rejects("{'K':1.23,'D':'2026-03-04T00:00:00.5','C':'ab','V':1}", "column D")
          .rejects("{'K':1.23,'D':'2026-03-04','C':'abc','V':1}", "column C");
    }
    assertRows("SELECT K, V FROM T", "1.23|0");
  }

  @OnEachDatabase
  void keysCompareByColumnType() {
    db.execute(
        "CREATE TABLE T (N NUMBER, C CHAR(6), NC NCHAR(4), D DATE, R RAW(2), V NUMBER,"
            + " PRIMARY KEY (N, C, NC, D, R))");
    fill("T", "7, 'XY', 'Z', TIMESTAMP '2026-03-04 05:06:07', HEXTORAW('00FF'), 0");
    String key = "'N':'007.0','C':'XY','NC':'Z','D':'2026-03-04T07:06:07+02:00','R':'AP8='";

    update("T").run("{" + key + ",'V':1}", "{" + key + "}").commitsAll();
    assertRows("SELECT V FROM T", "1");
    upsert("T").run("{" + key + ",'V':2}").commitsAll();
    assertRows("SELECT V FROM T", "2");
    delete("T").run("{" + key + "}").commitsAll();
    assertTable("T");
  }

  @OnEachDatabase
  void aKeyOfSeveralRowsChangesNoneOfThem() {
    db.execute("CREATE TABLE T (K NUMBER, V NUMBER)");
    fill("T", "1, 0", "1, 0", "2, 0");

    for (Write write : byKey("T")) {
      write
          .set("keyColumns", "K")
          .set("receiptTable", "NONE")
          .rejects("{'K':1}", "AMBIGUOUS_KEY")
          .run("{'K':1,'V':5}", "{'K':2,'V':5}")
          .gives(REJECTED, COMMITTED)
          .says(0, "AMBIGUOUS_KEY");
    }
    assertTable("T", "1|0", "1|0");
  }

  @OnEachDatabase
  void upsertsATableOfOnlyKeyColumns() {
    db.execute("CREATE TABLE T (A NUMBER, B NUMBER, PRIMARY KEY (A, B))");
    fill("T", "1, 1");

    upsert("T").run("{'A':1,'B':1}", "{'A':1,'B':2}", "{'A':1,'B':2}").commitsAll();

    assertTable("T", "1|1", "1|2");
  }

  @OnEachDatabase
  void anUpsertOfAnExistingRowNeedsNoRequiredColumn() {
    db.execute("CREATE TABLE T (ID NUMBER PRIMARY KEY, MUST NUMBER NOT NULL, V NUMBER)");
    fill("T", "1, 1, 0");

    upsert("T").run("{'ID':1,'V':5}", "{'ID':2,'V':5}").gives(COMMITTED, REJECTED);

    assertTable("T", "1|1|5");
  }

  @OnEachDatabase
  void anUpsertByAnAlwaysIdentityOnlyUpdates() {
    db.execute(
        "CREATE TABLE T (ID NUMBER GENERATED ALWAYS AS IDENTITY PRIMARY KEY, V NUMBER)",
        "INSERT INTO T (V) VALUES (0)");

    upsert("T")
        .run("{'ID':1,'V':5}", "{'ID':9,'V':5}")
        .gives(COMMITTED, REJECTED)
        .says(1, "NOT_FOUND");

    assertTable("T", "1|5");
  }

  @OnEachDatabase
  void aMissingKeyIsNamedTogetherWithOtherWrongSettings() {
    db.execute("CREATE TABLE KEYLESS (N NUMBER)");

    update("KEYLESS").set("childTables", "NOPE").isRefused("Key Columns", "Child Tables");
  }
}
