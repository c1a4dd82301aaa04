package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A setting that can match nothing is an error, or a warning where records may lack the field. */
class UnmatchedSettingsTest extends WriteBehaviour {
  @BeforeEach
  void createTables() {
    createOrders();
    createBooks();
    db.execute(
        "ALTER TABLE H ADD ORG_ID NUMBER(9)", "CREATE TABLE NOTES (HID NUMBER(9), N NUMBER(9))");
  }

  @OnEachDatabase
  void aStarLineMustFitAKnownTable() {
    insert("H")
        .set("columnValues", "*.ORGID = 204")
        .isRefused("columnValues", "ORGID", "nearest is ORG_ID");
    insert("*").set("columnValues", "*.ORG_ID = 204").isRefused("columnValues", "Child Tables");
    insert("H")
        .set("columnValues", "*.QTY = PARENT.ORG")
        .set("childTables", "L")
        .isRefused("columnValues", "ORG");
    insert("H").set("columnValues", "*.QTY = 3").isRefused("columnValues", "Child Tables");

    insert("H")
        .set("columnValues", "*.qty = PARENT.org_id")
        .set("childTables", "L")
        .run("{'ID':1,'ORG_ID':7,'L':{'N':1}}")
        .commitsAll();
    insert("H")
        .set("columnValues", "*.N = 4")
        .set("relations", "NOTES(HID) -> H(ID)")
        .run("{'ID':2,'NOTES':{'HID':2}}")
        .commitsAll();
    assertTable("L", "1|1|7");
    assertTable("NOTES", "2|4");
  }

  @OnEachDatabase
  void aRelationsNameIsAFieldAndNotAPath() {
    for (String name : List.of("to_Item/results", "to_Item.results", "items[]")) {
      insert("H")
          .set("unknownFields", "IGNORE")
          .set("relations", name + " = L(HID) -> H(ID)")
          .isRefused("relations", "path", "map");
    }
  }

  @OnEachDatabase
  void aTableThatNoRecordCanReachIsRefused() {
    upsert("H").set("keyColumns", "BOOKS.TITLE").isRefused("keyColumns", "BOOKS", "never");
    insert("H")
        .set("columnValues", "BOOKS.TITLE = 'x'")
        .isRefused("columnValues", "BOOKS", "never");
    insert("H").set("relations", "H(ID) -> NOTES(HID)").isRefused("relations", "NOTES", "never");
    insert("L").set("columnValues", "H.NOTE = 'x'").isRefused("columnValues", "never");
    insert("H")
        .set("childTables", "L")
        .set("columnValues", "L.QTY = PARENT.ORG")
        .isRefused("columnValues", "nearest is ORG_ID");
  }

  @OnEachDatabase
  void rowsThatOnlyRelationsTiesToADeletedRowAreNotLeftBehind() {
    fill("H", "1, NULL, NULL");
    fill("L", "1, 1, 1");
    fill("NOTES", "1, 1");
    delete("H")
        .set("childTables", "L")
        .set("relations", "NOTES(HID) -> H(ID)")
        .isRefused("relations", "NOTES", "Child Tables");
    upsert("H")
        .set("deleteWhen", "OP = D")
        .set("childTables", "L")
        .set("relations", "NOTES(HID) -> H(ID)")
        .rejects("{'ID':1,'OP':'D'}", "CHILD_FIELD", "NOTES", "Child Tables");
    upsert("H")
        .set("childMode", "SYNC")
        .set("relations", "NOTES(HID, N) -> L(HID, N)")
        .rejects(order(1), "CHILD_FIELD", "NOTES", "Child Tables");
    assertTable("L", "1|1|1");
  }

  @OnEachDatabase
  void theLogNamesAFieldThatNoRecordHad() {
    Write feed = upsert("H").set("deleteWhen", "NOTES_ = D");
    assertThat(warnings(feed.run("{'ID':1,'NOTE':'D'}")))
        .singleElement()
        .asString()
        .contains("NOTES_", "deleteWhen");
    assertThat(warnings(feed.run("{'ID':1}", "{'ID':1,'notes_':'U'}"))).isEmpty();

    Write lines =
        insert("H").set("unknownFields", "IGNORE").set("relations", "lines = L(HID) -> H(ID)");
    assertThat(warnings(lines.run("{'ID':2,'items':[{'N':1}]}")))
        .singleElement()
        .asString()
        .contains("lines", "relations");
    assertThat(warnings(lines.run("{'ID':3,'Lines':[]}"))).isEmpty();

    Write statement = insert("BOOKS").query("INSERT INTO BOOKS VALUES (:ID, :TITEL)");
    assertThat(warnings(statement.run("{'ID':1}")))
        .singleElement()
        .asString()
        .contains("TITEL", "query");
    assertThat(warnings(statement.run("{'ID':2}", "{'ID':3,'TITEL':null}"))).isEmpty();
    // Reading stops at the fault, before these fields.
    assertThat(warnings(statement.run("{'ID':'x','TITEL':'a'}"))).isEmpty();
  }

  private static List<String> warnings(Written written) {
    return written.outcome().log().stream().filter(line -> line.contains("No record")).toList();
  }
}
