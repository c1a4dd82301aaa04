package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;

class FieldsTest extends WriteBehaviour {
  @OnEachDatabase
  void takesAnObjectAnArrayOrJsonLines() {
    createBooks();

    insert("BOOKS")
        .run(
            book(1),
            array(book(2), book(3)),
            book(4) + "\r\n\r\n" + book(5) + "\n",
            "\uFEFF" + book(6))
        .commitsAll()
        .has(2, "{'rowsAffected':2}");

    assertThat(db.table("BOOKS")).hasSize(6);
  }

  @OnEachDatabase
  void rejectsWhatIsNoRecord() {
    createBooks();

    for (String document :
        List.of("", " \n", "{}", "[{}]", "null", "7", "[1]", "[[]]", "{'ID':1", book(1) + " x")) {
      insert("BOOKS").rejects(document, "document 1");
    }
    assertTable("BOOKS");
  }

  @OnEachDatabase
  void writesQuotedAndReservedNamesInAnyCase() {
    db.execute("CREATE TABLE ORDERS (ID NUMBER PRIMARY KEY, \"note\" VARCHAR2(9), \"DATE\" DATE)");

    insert("orders").run("{'id':1,'note':'n','date':'2026-01-02'}").commitsAll();
    upsert("orders").run("{'Id':2,'NOTE':'m','Date':'2026-01-03'}").commitsAll();

    assertTable("ORDERS", "1|n|2026-01-02T00:00:00", "2|m|2026-01-03T00:00:00");
  }

  @OnEachDatabase
  void columnsThatDifferOnlyInCaseNeedTheirExactSpelling() {
    db.execute("CREATE TABLE T (\"note\" VARCHAR2(9), NOTE VARCHAR2(9))");

    insert("T").rejects("{'Note':'x'}", "[note, NOTE]").run("{'NOTE':'up','note':'low'}");

    assertTable("T", "low|up");
  }

  @OnEachDatabase
  void anUnknownFieldIsRejectedWithTheNearestColumnOrIgnored() {
    createBooks();

    insert("BOOKS")
        .rejects("{'ID':1,'TITEL':'x'}", "UNKNOWN_FIELD", "'TITEL'", "nearest is TITLE")
        .set("unknownFields", "IGNORE")
        .rejects("{'TITEL':'x'}", "no field to write")
        .run("{'EXTRA':{'ID':[9]},'ID':1}")
        .commitsAll();

    assertTable("BOOKS", "1|NULL");
  }

  @OnEachDatabase
  void aSimilarlyNamedTableLendsNoColumn() {
    db.execute("CREATE TABLE A_B (ID NUMBER)", "CREATE TABLE AXB (ID NUMBER, X NUMBER)");

    insert("A_B").rejects("{'ID':1,'X':2}", "UNKNOWN_FIELD").run("{'ID':1}").commitsAll();

    assertTable("A_B", "1");
  }

  @OnEachDatabase
  void aRepeatedFieldIsRejected() {
    createOrders();

    insert("H")
        .rejects("{'ID':1,'ID':2}", "twice")
        .rejects("{'ID':1,'NOTE':null,'note':'x'}", "twice")
        .rejects("{'ID':1,'L':[],'l':[]}", "twice");
  }

  @OnEachDatabase
  void anAbsentFieldTakesTheDefaultWhileNullAndEmptyAreNull() {
    db.execute("CREATE TABLE T (ID NUMBER, V VARCHAR2(5) DEFAULT 'std', N NUMBER DEFAULT 7)");

    insert("T").run("{'ID':1}", "{'ID':2,'V':null,'N':null}", "{'ID':3,'V':'','N':''}");

    assertTable("T", "1|std|7", "2|NULL|NULL", "3|NULL|NULL");
  }

  @OnEachDatabase
  void theNullMarkerClearsAColumnOfAnyType() {
    db.execute("CREATE TABLE T (ID NUMBER PRIMARY KEY, V VARCHAR2(9), N NUMBER, D DATE)");
    fill("T", "1, 'a', 1, SYSDATE", "2, 'a', 1, NULL");

    update("T")
        .set("nullValue", "#NULL")
        .rejects("{'ID':'#NULL','N':1}", "MISSING_KEY")
        .run("{'ID':1,'V':'#NULL','N':'#NULL','D':'#NULL'}", "{'ID':2,'V':'#NULL!'}")
        .commitsAll();

    assertTable("T", "1|NULL|NULL|NULL", "2|#NULL!|1|NULL");
  }

  @OnEachDatabase
  void aColumnTakesNoObjectAndAComputedOneNothing() {
    db.execute("CREATE TABLE T (N NUMBER, TWICE NUMBER GENERATED ALWAYS AS (N * 2) VIRTUAL)");

    insert("T")
        .rejects("{'N':{'A':1}}", "Column N")
        .rejects("{'N':[1]}", "Column N")
        .rejects("{'N':1,'TWICE':2}", "TWICE")
        .run("{'N':2}");

    assertTable("T", "2|4");
  }

  @OnEachDatabase
  void aRecordNestedTooDeepIsRejectedNamingTheLimit() {
    createBooks();

    insert("BOOKS")
        .set("unknownFields", "IGNORE")
        .rejects("{'ID':1,'X':" + "[".repeat(70) + "]".repeat(70) + "}", "64");
  }
}
