package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;

/** Versions, change feeds, and records that are left alone on purpose. */
class SynchronisingTest extends WriteBehaviour {

  private void createVersionedOrders(String type) {
    createOrders();
    db.execute("ALTER TABLE H ADD V " + type);
  }

  private static String versioned(int id, Object version, int... quantities) {
    return order(id, quantities).replace("'L'", "'V':" + version + ",'L'");
  }

  @OnEachDatabase
  void anOlderOrEqualVersionLeavesTheRowAndItsChildrenAlone() {
    createVersionedOrders("NUMBER(9)");
    fill("H", "2, 'old', NULL");

    for (Write write : List.of(upsert("H"), update("H"))) {
      db.execute(
          "DELETE FROM L",
          "DELETE FROM H WHERE ID = 1",
          "INSERT INTO H VALUES (1, NULL, 4)",
          "UPDATE H SET V = NULL WHERE ID = 2");
      write
          .set("versionColumn", "v")
          .set("childMode", "REPLACE")
          .run(
              versioned(1, 5, 50),
              versioned(1, 5, 51),
              versioned(1, 3, 30, 31),
              array(versioned(1, 1), versioned(2, 1, 10)))
          .gives(COMMITTED, UNCHANGED, UNCHANGED, COMMITTED)
          .has(1, "{'rowsAffected':0}")
          .has(3, "{'unchanged':1}");
      assertTable("H", "1|NULL|5", "2|old|1");
      assertTable("L", "1|1|50", "2|1|10");
    }
  }

  @OnEachDatabase
  void anEqualDateIsAppliedSinceItsFractionsWereCut() {
    createVersionedOrders("DATE");

    upsert("H")
        .set("versionColumn", "V")
        .run(
            versioned(1, "'2026-03-04T05:06:07.1'", 1),
            versioned(1, "'2026-03-04T05:06:07.9'", 2),
            versioned(1, "'2026-03-04T05:06:06.9'", 3))
        .gives(COMMITTED, COMMITTED, UNCHANGED);

    assertTable("L", "1|1|2");
  }

  @OnEachDatabase
  void aRecordMustBringAVersionThatTheColumnHolds() {
    createVersionedOrders("NUMBER(9,1)");

    upsert("H")
        .set("versionColumn", "V")
        .set("columnValues", "*.V = 99")
        .rejects(order(1), "MISSING_VERSION", "V")
        .rejects(versioned(1, "''"), "MISSING_VERSION")
        .rejects(versioned(1, 1.45), "exactly");

    assertTable("H");
  }

  @OnEachDatabase
  void settingsThatCouldLoseAVersionOrADeleteAreRefused() {
    createVersionedOrders("NUMBER(9)");

    upsert("H").set("versionColumn", "NOTE").isRefused("versionColumn", "number or date");
    upsert("H").set("versionColumn", "ID").isRefused("versionColumn", "key");
    upsert("H").set("versionColumn", "L.QTY").isRefused("versionColumn", "column of H");
    upsert("*").set("versionColumn", "H.V").isRefused("versionColumn", "not *");
    upsert("H")
        .set("versionColumn", "V")
        .set("columnValues", "V = 1")
        .isRefused("versionColumn", "Column Values");
    upsert("H").set("deleteWhen", "OP").isRefused("deleteWhen", "OPERATION = D");
    upsert("H").set("deleteWhen", "OP != U").isRefused("deleteWhen");
    upsert("H")
        .set("deleteWhen", "OP = D")
        .set("versionColumn", "V")
        .query("DELETE FROM H WHERE ID = :ID")
        .isRefused("deleteWhen", "versionColumn");
    insert("H")
        .set("ifExists", "SKIP")
        .query("INSERT INTO H (ID) VALUES (:ID)")
        .isRefused("ifExists");
  }

  @OnEachDatabase
  void aChangeFeedIsAppliedInOrder() {
    createOrders();

    upsert("H")
        .set("deleteWhen", "change_type = D, 'Delete'")
        .set("childTables", "L")
        .run(
            order(1, 1, 2),
            order(2, 1, 2),
            "{'NOTE':'far too long a"
                + " note','NO_SUCH':[{}],'L':[{'N':'x'}],'ID':1,'changeType':'delete'}",
            "{'ID':2,'CHANGE_TYPE':'U','L':[{'N':1,'QTY':-1,'CHANGE_TYPE':'d'},{'N':3,'QTY':3}]}",
            "{'ID':1,'NOTE':'again'}",
            "{'ID':9,'CHANGE_TYPE':'D'}")
        .commitsAll()
        .has(2, "{'rowsAffected':3}")
        .has(5, "{'rowsAffected':0}");

    assertTable("H", "1|again", "2|NULL");
    assertTable("L", "2|2|2", "2|3|3");
  }

  @OnEachDatabase
  void aDeleteNeedsItsKeyAndAnyOtherRowKeepsItsFaults() {
    createOrders();

    upsert("H")
        .set("deleteWhen", "OP = D")
        .rejects("{'OP':'D'}", "MISSING_KEY")
        .rejects("{'ID':'x','OP':'D'}", "Column ID")
        .rejects("{'ID':1,'L':[{'N':'x'}],'OP':'U'}", "Column N", "/L/0")
        .rejects("{'NO_SUCH':1,'ID':1}", "UNKNOWN_FIELD");
  }

  @OnEachDatabase
  void theFlagIsWrittenIfItIsAColumn() {
    createOrders();

    upsert("H")
        .set("deleteWhen", "NOTE = gone")
        .run("{'ID':1,'NOTE':'here'}", "{'ID':2,'NOTE':'here'}", "{'ID':2,'NOTE':'GONE'}")
        .commitsAll();

    assertTable("H", "1|here");
  }

  @OnEachDatabase
  void anOlderDeleteIsPassedOverAndAnEqualOneApplied() {
    createVersionedOrders("NUMBER(9)");

    upsert("H")
        .set("versionColumn", "V")
        .set("deleteWhen", "OP = D")
        .set("receiptTable", "NONE")
        .set("childTables", "L")
        .run(
            versioned(1, 5, 1),
            versioned(2, 5, 1),
            "{'ID':1,'V':4,'OP':'D'}",
            "{'ID':2,'V':5,'OP':'D'}")
        .gives(COMMITTED, COMMITTED, UNCHANGED, COMMITTED);

    assertTable("L", "1|1|1");
  }

  @OnEachDatabase
  void insertCanSkipRowsThatExistAndUpdateThoseThatDoNot() {
    createOrders();
    fill("H", "1, 'old'");

    insert("H")
        .set("ifExists", "SKIP")
        .run(order(1, 1), order(2, 2), order(2, 3, 3))
        .gives(UNCHANGED, COMMITTED, UNCHANGED);
    insert("H")
        .set("ifExists", "SKIP")
        .set("keyColumns", "NOTE")
        .set("receiptTable", "NONE")
        .run("{'ID':7,'NOTE':'old'}")
        .gives(UNCHANGED);
    update("H")
        .set("onNotFound", "IGNORE")
        .run(order(3, 1), "{'ID':4,'NOTE':'new'}", "{'ID':2,'NOTE':'new'}")
        .gives(UNCHANGED, UNCHANGED, COMMITTED);
    update("H")
        .set("onNotFound", "IGNORE")
        .query("UPDATE H SET NOTE = :NOTE WHERE ID = :ID")
        .run("{'ID':4,'NOTE':'new'}")
        .gives(UNCHANGED);

    assertTable("H", "1|old", "2|new");
    assertTable("L", "2|1|2");
  }

  @OnEachDatabase
  void syncDeletesOnlyTheChildrenThatAreNotSent() {
    createOrders();
    db.execute(
        "CREATE TABLE G (HID NUMBER(9), N NUMBER(9), M NUMBER(9), FOREIGN KEY (HID, N) REFERENCES L"
            + " (HID, N))");
    insert("H").run(order(1, 1, 2, 3), order(2, 1));
    fill("G", "1, 1, 1", "1, 2, 1", "1, 3, 1", "1, 3, NULL", "1, 3, 2");

    upsert("H")
        .set("childMode", "SYNC")
        .set("childTables", "L, G")
        .set("keyColumns", "G.M")
        .run("{'ID':1,'L':[{'N':1},{'N':3,'G':[{'M':2}]},{'N':4,'QTY':4}]}", "{'ID':2}")
        .commitsAll()
        .has(0, "{'rowsAffected':5}");

    assertTable("L", "1|1|1", "1|3|3", "1|4|4", "2|1|1");
    assertTable("G", "1|1|1", "1|3|2");
  }

  @OnEachDatabase
  void syncRefusesATableWithoutAKey() {
    createOrders();
    db.execute("CREATE TABLE NOTES (HID NUMBER(9) REFERENCES H (ID), TEXT VARCHAR2(9))");

    upsert("H").set("childMode", "SYNC").set("childTables", "NOTES").isRefused("NOTES", "REPLACE");
    upsert("H").set("childMode", "SYNC").rejects("{'ID':1,'NOTES':[]}", "NO_KEY", "REPLACE");
  }

  @OnEachDatabase
  void theProfileHoldsTheFlagOfAChangeFeed() {
    createOrders();
    Settings settings =
        db.step(OperationKind.UPSERT, "H")
            .set("childTables", "L")
            .set("deleteWhen", "OP = D")
            .settings();

    assertThat(
            OperationKind.UPSERT
                .definition()
                .requestProfile(settings)
                .orElseThrow()
                .split("\"OP\""))
        .hasSize(3);
  }
}
