package io.sheaf.write;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import java.util.Map;
import java.util.function.IntFunction;

/** Tables that are related in other ways than by one foreign key, or not at all. */
class RelationsTest extends WriteBehaviour {
  @OnEachDatabase
  void writesAnInterfacePairThatDeclaresNoKeys() {
    db.execute(
        "CREATE SEQUENCE PO_SEQ START WITH 500",
        "CREATE TABLE PO_HEADERS (ID NUMBER, PO VARCHAR2(9), CHANGED DATE NOT NULL)",
        "CREATE TABLE PO_LINES (PO_ID NUMBER, ITEM VARCHAR2(9), CHANGED DATE NOT NULL)");

    insert("PO_HEADERS")
        .set("relations", "lines = PO_LINES(PO_ID) -> PO_HEADERS(ID)")
        .set("columnValues", "PO_HEADERS.ID = PO_SEQ.NEXTVAL\n*.CHANGED = SYSDATE")
        .run(
            "{'PO':'a','lines':[{'ITEM':'a1'}]}",
            "{'PO':'b','lines':[{'ITEM':'b1'},{'ITEM':'b2'}]}")
        .has(0, "{'keys':[{'ID':500}]}")
        .has(1, "{'keys':[{'ID':501}]}");

    assertRows("SELECT ID, PO FROM PO_HEADERS", "500|a", "501|b");
    assertRows(
        "SELECT PO_ID, ITEM FROM PO_LINES"
            + " WHERE CHANGED BETWEEN SYSDATE - INTERVAL '1' DAY AND SYSDATE + INTERVAL '1' DAY",
        "500|a1",
        "501|b1",
        "501|b2");
  }

  @OnEachDatabase
  void aDeclaredRelationServesEveryOperationAndNeverMakesAnOrphan() {
    db.execute(
        "CREATE TABLE H (ID NUMBER, NOTE VARCHAR2(9))",
        "CREATE TABLE L (HID VARCHAR2(9), N NUMBER, QTY NUMBER)");
    String relation = "l(hid)->h(id)";

    insert("H")
        .rejects(order(1, 1), "Relations")
        .set("relations", relation)
        .rejects("{'NOTE':'no id','L':[{'N':1}]}", "orphan")
        .run(order(1, 1, 2), order(2, 3));
    upsert("H")
        .set("relations", relation)
        .set("keyColumns", "ID, L.N")
        .set("receiptTable", "NONE")
        .run(order(2, 4, 5));
    delete("H")
        .set("relations", relation)
        .set("keyColumns", "ID")
        .set("childTables", "L")
        .run("{'ID':1}");

    assertTable("H", "2|NULL");
    assertTable("L", "2|1|4", "2|2|5");
  }

  @OnEachDatabase
  void replaceClearsTheOldChildrenOfAParentThatGetsANewId() {
    db.execute(
        "CREATE TABLE H (ID NUMBER, REF VARCHAR2(9))", "CREATE TABLE L (HID NUMBER, N NUMBER)");

    upsert("H")
        .set("relations", "L(HID) -> H(ID)")
        .set("keyColumns", "REF")
        .set("receiptTable", "NONE")
        .set("childMode", "REPLACE")
        .run("{'REF':'a','ID':1,'L':[{'N':1}]}", "{'REF':'a','ID':2,'L':[{'N':2}]}");

    assertTable("H", "2|a");
    assertTable("L", "2|2");
  }

  @OnEachDatabase
  void severalForeignKeysNeedNamedRelations() {
    db.execute(
        "CREATE TABLE CITY (ID NUMBER PRIMARY KEY)",
        "CREATE TABLE TRIP (N NUMBER, A NUMBER REFERENCES CITY (ID), B NUMBER REFERENCES CITY"
            + " (ID))");

    insert("CITY")
        .rejects("{'ID':1,'TRIP':[{'N':1}]}", "several foreign keys", "Relations")
        .set("relations", "out = TRIP(A) -> CITY(ID)\nin = TRIP(B) -> CITY(ID)")
        .rejects("{'ID':1,'TRIP':[{'N':1}]}", "[out, in]")
        .run("{'ID':1,'out':[{'N':1}],'in':[{'N':2}]}")
        .commitsAll();

    assertTable("TRIP", "1|1|NULL", "2|NULL|1");
  }

  @OnEachDatabase
  void writesAndDeletesATreeInOneTable() {
    db.execute("CREATE TABLE NODE (ID NUMBER PRIMARY KEY, UP NUMBER REFERENCES NODE (ID))");

    insert("NODE")
        .run("{'ID':1,'NODE':[{'ID':2,'NODE':[{'ID':3,'NODE':{'ID':4}}]},{'ID':5}]}", "{'ID':6}")
        .commitsAll();
    upsert("NODE").run("{'ID':5,'NODE':[{'ID':7}]}").commitsAll();
    assertTable("NODE", "1|NULL", "2|1", "3|2", "4|3", "5|1", "6|NULL", "7|5");

    delete("NODE").set("childTables", "NODE").run("{'ID':2}").has(0, "{'rowsAffected':3}");
    assertTable("NODE", "1|NULL", "5|1", "6|NULL", "7|5");
  }

  @OnEachDatabase
  void childrenFollowAUniqueKeyThatTheRecordLeavesOut() {
    db.execute(
        "CREATE TABLE H (ID NUMBER PRIMARY KEY, CODE VARCHAR2(5) UNIQUE)",
        "CREATE TABLE L (CODE VARCHAR2(5) REFERENCES H (CODE), N NUMBER, PRIMARY KEY (CODE, N))");
    fill("H", "1, 'a'");

    update("H").run("{'ID':1,'L':[{'N':1}]}").commitsAll();

    assertTable("L", "a|1");
  }

  @OnEachDatabase
  void aKeyOfAnyTypeLinksChildrenInEveryOperation() {
    Map.of(
            "CHAR(6)", "XY",
            "NVARCHAR2(6)", "é",
            "NUMBER(5,2)", "1.50",
            "DATE", "2026-03-04T05:06:07+02:00",
            "TIMESTAMP(3)", "20260304 050607.250",
            "RAW(2)", "AP8=")
        .forEach(
            (type, key) -> {
              db.execute(
                  "CREATE TABLE H (K " + type + " PRIMARY KEY)",
                  "CREATE TABLE L (K " + type + " REFERENCES H (K), N NUMBER, PRIMARY KEY (K, N))");
              IntFunction<String> withLine = n -> "{'K':'" + key + "','L':{'N':" + n + "}}";

              insert("H").run(withLine.apply(1)).commitsAll();
              upsert("H").set("childMode", "REPLACE").run(withLine.apply(2)).commitsAll();
              update("H").run(withLine.apply(2), withLine.apply(3)).commitsAll();
              assertRows("SELECT N FROM L", "2", "3");
              delete("H")
                  .set("childTables", "L")
                  .run("{'K':'" + key + "'}")
                  .has(0, "{'rowsAffected':3}");

              db.execute("DROP TABLE L", "DROP TABLE H");
            });
  }

  @OnEachDatabase
  void anyTablesAreOneUnitInForeignKeyOrder() {
    createOrders();
    createBooks();

    insert("*")
        .run(
            "{'L':[{'HID':1,'N':1}],'books':" + book(1) + ",'H':[{'ID':1}," + order(2, 5) + "]}",
            "{'H':{'ID':3},'BOOKS':" + array(book(2), badBook(3)) + "}")
        .has(0, "{'status':'COMMITTED','rowsAffected':5}")
        .has(1, "{'status':'REJECTED','table':'BOOKS','path':'/BOOKS/1'}");
    upsert("*").run("{'L':{'HID':4,'N':1},'H':{'ID':4}}").commitsAll();
    update("*").run("{'BOOKS':{'ID':1,'TITLE':'new'},'H':{'ID':2,'NOTE':'n'}}").commitsAll();
    delete("*").run("{'H':{'ID':1},'L':{'HID':1,'N':1}}").has(0, "{'rowsAffected':2}");

    assertTable("H", "2|n", "4|NULL");
    assertTable("L", "2|1|5", "4|1|NULL");
    assertTable("BOOKS", "1|new");
  }

  @OnEachDatabase
  void anyTablesRejectAnUnknownOrKeylessTable() {
    createBooks();
    db.execute("CREATE TABLE JOURNAL (N NUMBER)");

    insert("*").rejects("{'BOOKS':" + book(1) + ",'BOKS':" + book(2) + "}", "nearest is BOOKS");
    upsert("*")
        .rejects("{'BOOKS':" + book(1) + ",'JOURNAL':{'N':1}}", "keyColumns")
        .set("keyColumns", "JOURNAL.N")
        .set("receiptTable", "NONE")
        .run("{'JOURNAL':[{'N':1},{'N':1}]}")
        .commitsAll();

    assertTable("BOOKS");
    assertTable("JOURNAL", "1");
  }

  @OnEachDatabase
  void replacingNeverLeavesOldGrandchildrenBesideNewOnes() {
    db.execute(
        "CREATE TABLE H (ID NUMBER PRIMARY KEY)",
        "CREATE TABLE L (HID NUMBER, N NUMBER)",
        "CREATE TABLE NOTES (HID NUMBER, N NUMBER, TXT VARCHAR2(9))");
    String order = "{'ID':1,'L':[{'N':1,'NOTES':[{'TXT':'a'}]}]}";

    upsert("H")
        .set("childMode", "REPLACE")
        .set("relations", "L(HID) -> H(ID)\nNOTES(HID, N) -> L(HID, N)")
        .rejects(order, "rows in NOTES", "Child Tables")
        .set("childTables", "L, NOTES")
        .run(order, order)
        .commitsAll();

    assertTable("NOTES", "1|1|a");
  }
}
