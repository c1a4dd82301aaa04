package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.settings.WriteKind;
import java.util.List;

/** Views, synonyms and other schemas, and settings that name what is not there. */
class ObjectTypesTest extends WriteBehaviour {
  private String createOrdersElsewhere() {
    return db.createOtherSchema(
        "CREATE SEQUENCE S",
        "CREATE TABLE H (ID NUMBER PRIMARY KEY, NOTE VARCHAR2(9))",
        "CREATE TABLE L (HID NUMBER REFERENCES H (ID), N NUMBER, QTY NUMBER, PRIMARY KEY (HID,"
            + " N))");
  }

  @OnEachDatabase(needs = {Feature.SYNONYMS, Feature.OTHER_SCHEMAS})
  void aSynonymHasItsTablesKeyAndChildren() {
    String other = createOrdersElsewhere();
    db.execute("CREATE SYNONYM ORDERS FOR " + other + ".H");

    RecordShape imported =
        WriteProfiles.shape(WriteKind.DELETE, db.step(OperationKind.DELETE, "ORDERS").settings());
    assertThat(imported.columns()).hasToString("[ID]");
    upsert("orders").run(order(1, 5), "{'ID':1,'NOTE':'n'}", order(2, 6)).commitsAll();
    delete("ORDERS").set("childTables", "L").run("{'ID':2}").commitsAll();

    assertTable(other + ".H", "1|n");
    assertTable(other + ".L", "1|1|5");
  }

  @OnEachDatabase(needs = Feature.OTHER_SCHEMAS)
  void anotherSchemaIsNamedInTheObjectTypeOrTheConnection() {
    String other = createOrdersElsewhere();
    createOrders();

    insert(other + ".H").set("columnValues", "H.ID = S.NEXTVAL").run("{'L':{'N':1}}").commitsAll();
    insert("H").set("schemaName", other).run(order(2, 6)).commitsAll();
    update("H")
        .set("schemaName", other)
        .query("UPDATE L SET QTY = 5 WHERE HID = :ID")
        .run("{'ID':1}")
        .commitsAll();

    assertTable(other + ".L", "1|1|5", "2|1|6");
    assertTable("H");
  }

  @OnEachDatabase(needs = Feature.UPDATABLE_VIEWS)
  void writesThroughAView() {
    createBooks();
    db.execute("CREATE VIEW V AS SELECT ID AS NR, TITLE AS NAME FROM BOOKS");

    insert("V").run("{'NR':1}", "{'NR':2}", "{'NR':2}").gives(COMMITTED, COMMITTED, REJECTED);
    update("V").set("keyColumns", "NR").run("{'NR':1,'NAME':'upd'}").commitsAll();
    upsert("V")
        .set("keyColumns", "NR")
        .set("receiptTable", "NONE")
        .run("{'NR':3,'NAME':'a'}", "{'NR':3,'NAME':'b'}");
    delete("V").set("keyColumns", "NR").run("{'NR':2}").commitsAll();

    assertTable("BOOKS", "1|upd", "3|b");
  }

  @OnEachDatabase
  void aViewThatCannotBeWrittenIsNoDocumentsFault() {
    createBooks();
    db.execute("CREATE VIEW V AS SELECT TITLE, COUNT(*) AS N FROM BOOKS GROUP BY TITLE");

    insert("V").run("{'TITLE':'a'}", "{'TITLE':'b'}").gives(FAILED, FAILED);
  }

  @OnEachDatabase
  void anUnknownOrBlankTableStopsTheCall() {
    createBooks();

    insert("BOKS").isRefused("Object Type", "nearest is BOOKS");
    insert("").isRefused("Object Type");
  }

  @OnEachDatabase
  void aTableWithoutAKeyNeedsKeyColumns() {
    db.execute("CREATE TABLE T (N NUMBER, C CLOB)", "CREATE VIEW V AS SELECT N FROM T");

    for (Write write : List.of(update("T"), upsert("V"), delete("T"))) {
      write.isRefused("Key Columns", "no primary key");
    }
    update("T").set("keyColumns", "M").isRefused("Key Columns", "'M'");
  }

  @OnEachDatabase
  void everyWrongFieldIsNamedAtOnce() {
    createOrders();
    createBooks();

    upsert("H")
        .set("commitOption", "SOMETIMES")
        .set("batchCount", 0)
        .set("childMode", "APPEND")
        .set("relations", "L -> H")
        .set("dateFormat", "dd/mm/yyyy")
        .set("timeZone", "Nowhere")
        .isRefused(
            "Commit Option", "Batch Count", "Child Mode", "Relations", "Date Format", "Time Zone");
    upsert("H")
        .set("keyColumns", "L.NR")
        .set("childTables", "LINES")
        .set("relations", "L(HID) -> H(NR)")
        .isRefused("Key Columns", "Child Tables", "Relations");
    delete("H").set("childTables", "BOOKS").isRefused("Child Tables", "no foreign key");
  }
}
