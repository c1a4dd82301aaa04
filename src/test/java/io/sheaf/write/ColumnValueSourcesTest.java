package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;

/** Column Values that come from the document, the parent or a shared sequence value. */
class ColumnValueSourcesTest extends WriteBehaviour {

  private void createJournal() {
    db.execute(
        "CREATE SEQUENCE S",
        "CREATE TABLE H (ID NUMBER(9) PRIMARY KEY, GRP NUMBER(9), ORG NUMBER(9) DEFAULT 204, WHO"
            + " VARCHAR2(9))",
        "CREATE TABLE L (HID NUMBER(9) REFERENCES H (ID), N NUMBER(9), GRP NUMBER(9), ORG"
            + " VARCHAR2(9), QTY NUMBER(9), PRIMARY KEY (HID, N))");
  }

  @OnEachDatabase
  void anEmptyCellIsFilledAndANullIsNot() {
    createJournal();

    insert("H")
        .set("columnValues", "*.ORG = 7")
        .set("nullValue", "#NULL")
        .run(
            "{'ID':1,'ORG':''}",
            "{'ID':2,'ORG':null}",
            "{'ID':3,'ORG':'#NULL'}",
            "{'ID':4,'ORG':'1'}")
        .commitsAll();

    assertRows("SELECT ID, ORG FROM H", "1|7", "2|NULL", "3|NULL", "4|1");
  }

  @OnEachDatabase
  void alwaysOverridesTheRecord() {
    createJournal();

    upsert("H")
        .set("columnValues", "H.WHO = 'a ALWAYS' always\nH.ORG = 1 ON INSERT ALWAYS")
        .run("{'ID':1,'WHO':'me','ORG':'no number'}")
        .commitsAll();

    assertTable("H", "1|NULL|1|a ALWAYS");
  }

  @OnEachDatabase
  void aRowIsNotEmptyBecauseAlwaysOverridesAllItsFields() {
    createJournal();

    insert("H")
        .set("columnValues", "L.N = ROW_NUMBER ALWAYS")
        .run("{'ID':1,'L':[{'N':7},{'N':7}]}")
        .commitsAll();

    assertRows("SELECT N FROM L", "1", "2");
  }

  @OnEachDatabase
  void oneSequenceValueServesADocumentOrACallInAllTables() {
    createJournal();
    String line = ",'L':[{'N':1}]}";

    insert("H")
        .set("batchCount", 1)
        .inOneTransaction()
        .set("columnValues", "*.GRP = S.NEXTVAL PER DOCUMENT")
        .run(array("{'ID':1" + line, "{'ID':2" + line), "{'ID':3" + line)
        .commitsAll();
    insert("H")
        .byRows(1)
        .set("columnValues", "*.GRP = S.NEXTVAL PER CALL")
        .run("{'ID':4" + line, "{'ID':5" + line)
        .commitsAll();

    assertRows(
        "SELECT ID, H.GRP, L.GRP FROM H JOIN L ON HID = ID",
        "1|1|1",
        "2|1|1",
        "3|2|2",
        "4|3|3",
        "5|3|3");
    insert("H")
        .byRows(1)
        .set("columnValues", "*.GRP = S.NEXTVAL PER DOCUMENT")
        .isRefused("PER DOCUMENT", "Commit By Profile");
  }

  @OnEachDatabase
  void childrenTakeTheirParentsStoredValueAndTheirOwnPosition() {
    createJournal();
    String values = "*.ORG = PARENT.ORG\nL.N = ROW_NUMBER\nH.GRP = ROW_NUMBER";

    insert("H")
        .set("columnValues", values)
        .run(
            array(
                "{'ID':1,'L':[{'QTY':5},{'QTY':6,'ORG':'own'}]}", "{'ID':2,'ORG':9,'L':{'QTY':7}}"))
        .commitsAll();
    assertTable("L", "1|1|NULL|204|5", "1|2|NULL|own|6", "2|1|NULL|9|7");
    assertRows("SELECT ID, GRP FROM H", "1|1", "2|2");

    update("H")
        .set("columnValues", values)
        .set("childMode", "REPLACE")
        .run("{'ID':2,'L':[{'QTY':8}]}")
        .commitsAll();
    assertRows("SELECT N, ORG, QTY FROM L WHERE HID = 2", "1|9|8");
    update("H")
        .set("columnValues", values)
        .set("childTables", "L")
        .isRefused("ROW_NUMBER", "REPLACE");
    insert("H").set("columnValues", "H.ORG = PARENT.ORG").isRefused("has no parent");
    // On PostgreSQL a CLOB is ordinary text, which children can take.
    db.execute("ALTER TABLE H ADD BODY " + (db.product() == Product.POSTGRESQL ? "xml" : "CLOB"));
    insert("H")
        .set("columnValues", "L.ORG = PARENT.BODY")
        .set("childTables", "L")
        .isRefused("children cannot take H.BODY");
  }

  @OnEachDatabase
  void aPropertyFillsAColumnAndItsAbsenceRejects() {
    createJournal();

    insert("H")
        .set("columnValues", "*.GRP = PROPERTY(userId)")
        .run(
            Write.input("{'ID':1}").with("USERID", "42"),
            Write.input("{'ID':2}"),
            Write.input("{'ID':3}").with("userId", "me"),
            Write.input("{'ID':4,'GRP':1}"))
        .gives(COMMITTED, REJECTED, REJECTED, COMMITTED)
        .says(1, "MISSING_PROPERTY", "userId")
        .says(2, "GRP", "userId");

    assertRows("SELECT ID, GRP FROM H", "1|42", "4|1");
  }

  @OnEachDatabase
  void aWrongLineIsNeverADocumentsFault() {
    createJournal();

    Write write = insert("H").set("childTables", "L");
    write.set("columnValues", "*.QTY = NO_SEQ.NEXTVAL").isRefused("NO_SEQ");
    write.set("columnValues", "*.QTY = 1\n*.qty = 2").isRefused("two lines");
    db.execute("ALTER TABLE H ADD QTY VARCHAR2(9)");
    insert("H")
        .set("columnValues", "*.QTY = 'many'")
        .run("{'ID':1,'L':[{'N':1}]}")
        .gives(FAILED)
        .says(0, "Wrong settings", "columnValues", "L.QTY");
  }

  @OnEachDatabase
  void aDefaultThatOnlySpellsAGeneratorIsPlain() {
    db.execute("CREATE TABLE T (KIND VARCHAR2(9) DEFAULT 'UUID' PRIMARY KEY, N NUMBER(9))");

    insert("T").run("{'N':1}").commitsAll().lacks(0, "keys");

    assertTable("T", "UUID|1");
  }
}
