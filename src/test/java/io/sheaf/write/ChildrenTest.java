package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Orders H, with lines L, whose parts are P, and remarks R, which have no key. */
class ChildrenTest extends WriteBehaviour {
  @BeforeEach
  void createTables() {
    createOrders();
    db.execute(
        "CREATE TABLE P (HID NUMBER(9), N NUMBER(9), PART VARCHAR2(1), PRIMARY KEY (HID, N, PART),"
            + " FOREIGN KEY (HID, N) REFERENCES L (HID, N))",
        "CREATE TABLE R (HID NUMBER(9) REFERENCES H (ID), REMARK VARCHAR2(1))");
  }

  private void storeTwoOrders() {
    fill("H", "1, 'one'", "2, 'two'");
    fill("L", "1, 1, 10", "1, 2, 20", "2, 1, 30");
    fill("P", "1, 1, 'a'", "2, 1, 'b'");
    fill("R", "1, 'r'", "2, 's'");
  }

  @OnEachDatabase
  void insertsSeveralChildTablesToAnyDepthInAnyFieldOrder() {
    insert("H")
        .run("{'l':[{'P':[{'PART':'a'},{'PART':'b'}],'N':1},{'N':2}],'R':{'REMARK':'r'},'ID':7}")
        .has(0, "{'status':'COMMITTED','rowsAffected':6}");

    assertTable("L", "7|1|NULL", "7|2|NULL");
    assertTable("P", "7|1|a", "7|1|b");
    assertTable("R", "7|r");
  }

  @OnEachDatabase
  void aFaultAtAnyDepthIsPlaced() {
    insert("H")
        .rejects("{'ID':1,'L':[{'N':1},{'N':2,'P':[{'PART':'long'}]}]}", " P /L/1/P/0:")
        .rejects("{'ID':1,'L':[{'N':1},{'N':'x'}]}", " L /L/1:")
        .rejects("{'ID':1,'L':[{'N':1},{}]}", " L /L/1:")
        .rejects("{'ID':1,'L':[7]}", " L /L/0:")
        .rejects("{'ID':1,'P':[{'PART':'a'}]}", "UNKNOWN_FIELD");

    assertTable("H");
  }

  @OnEachDatabase
  void aChildMayRepeatItsParentsKeyButNotContradictIt() {
    insert("H")
        .run(
            "{'ID':1,'L':[{'HID':'1.0','N':1},{'HID':null,'N':2}]}", "{'ID':2,'L':{'HID':1,'N':3}}")
        .gives(COMMITTED, REJECTED)
        .says(1, "PARENT_MISMATCH L /L:");

    assertTable("L", "1|1|NULL", "1|2|NULL");
  }

  @OnEachDatabase
  void mergeUpsertsTheChildrenSentAndDeletesNone() {
    storeTwoOrders();

    update("H").run("{'ID':1,'NOTE':'new','L':[{'N':1,'QTY':11},{'N':3,'QTY':33}]}").commitsAll();
    upsert("H")
        .run("{'ID':2,'L':[{'N':1,'P':[{'PART':'c'}]}]}", order(3, 40), "{'ID':1,'L':[]}")
        .commitsAll();

    assertTable("H", "1|new", "2|two", "3|NULL");
    assertTable("L", "1|1|11", "1|2|20", "1|3|33", "2|1|30", "3|1|40");
    assertTable("P", "1|1|a", "2|1|b", "2|1|c");
  }

  @OnEachDatabase
  void mergeNeedsEachChildsKey() {
    storeTwoOrders();

    upsert("H")
        .rejects("{'ID':1,'L':[{'QTY':1}]}", "MISSING_KEY L /L/0")
        .rejects("{'ID':1,'R':[{'REMARK':'t'}]}", "keyColumns", "REPLACE")
        .set("keyColumns", "R.REMARK")
        .run("{'ID':1,'R':[{'REMARK':'r'},{'REMARK':'s'}]}")
        .commitsAll();

    assertTable("R", "1|r", "1|s", "2|s");
  }

  @OnEachDatabase
  void aChildOfAnotherParentIsNeverTakenOver() {
    db.execute(
        "CREATE TABLE ITEM (ID NUMBER PRIMARY KEY, HID NUMBER(9) REFERENCES H (ID), V NUMBER)");
    fill("H", "1, 'one'");
    fill("ITEM", "10, 1, 0");

    for (String mode : List.of("MERGE", "REPLACE")) {
      upsert("H").set("childMode", mode).rejects("{'ID':2,'ITEM':[{'ID':10,'V':5}]}", "/ITEM/0");
    }
    assertTable("H", "1|one");
    assertTable("ITEM", "10|1|0");
  }

  @OnEachDatabase
  void replaceSwapsOnlyTheNamedTablesRowsWithTheirDescendants() {
    storeTwoOrders();

    upsert("H")
        .set("childMode", "REPLACE")
        .set("childTables", "L, P, R")
        .run("{'ID':1,'L':[{'N':2,'P':[{'PART':'z'}]}]}", "{'ID':2,'L':null,'R':[{'REMARK':'t'}]}")
        .commitsAll();

    assertTable("L", "1|2|NULL", "2|1|30");
    assertTable("P", "1|2|z", "2|1|b");
    assertTable("R", "1|r", "2|t");
  }

  @OnEachDatabase
  void anEmptyArrayOrTheNullMarkerMeansNoChildren() {
    storeTwoOrders();

    update("H")
        .set("childMode", "REPLACE")
        .set("nullValue", "#NULL")
        .run("{'ID':1,'R':[]}", "{'ID':2,'R':'#NULL'}")
        .commitsAll();

    assertTable("R");
  }

  @OnEachDatabase
  void aFailedReplaceKeepsTheOldChildren() {
    storeTwoOrders();
    Write replace = update("H").set("childMode", "REPLACE");

    replace.rejects(order(1, 5), " L");
    replace.set("childTables", "L, P").rejects(order(1, 5, -1), "/L/1");

    assertTable("L", "1|1|10", "1|2|20", "2|1|30");
    assertTable("P", "1|1|a", "2|1|b");
  }

  @OnEachDatabase
  void aBadChildUndoesItsParentsChangeUnderEachCommitOption() {
    Map<String, List<String>> notes =
        Map.of(
            "PROFILE", List.of("1|new", "2|old", "3|new"),
            "ROWS", List.of("1|new", "2|old", "3|old"),
            "TRANSACTION", List.of("1|old", "2|old", "3|old"));
    fill("H", "1, NULL", "2, NULL", "3, NULL");
    String form = "{'ID':%d,'NOTE':'new','L':{'N':1,'QTY':%d}}";
    for (Write write : List.of(update("H"), upsert("H").set("childMode", "REPLACE"))) {
      for (String option : COMMIT_OPTIONS) {
        db.execute("UPDATE H SET NOTE = 'old'", "DELETE FROM L");

        write
            .set("commitOption", option)
            .run(many(3, id -> form.formatted(id, id == 2 ? -1 : 1)))
            .says(1, "REJECTED", " L /L:");

        assertThat(db.table("H")).as(option).isEqualTo(notes.get(option));
        assertThat(db.rows("SELECT HID FROM L ORDER BY HID"))
            .isEqualTo(db.rows("SELECT ID FROM H WHERE NOTE = 'new' ORDER BY ID"));
      }
    }
  }

  @OnEachDatabase
  void aDeleteThatFailsKeepsTheChildrenThatItHadCleared() {
    storeTwoOrders();
    db.execute("DELETE FROM R WHERE HID = 1");
    Write write = delete("H").set("childTables", "L, P");

    write.inOneTransaction().run("{'ID':1}", "{'ID':2}").gives(ROLLED_BACK, REJECTED);
    write.byRows(2).run("{'ID':2}", "{'ID':1}").gives(REJECTED, SKIPPED);
    write.set("commitOption", "PROFILE").run("{'ID':2}", "{'ID':1}").gives(REJECTED, COMMITTED);

    assertTable("L", "2|1|30");
    assertTable("P", "2|1|b");
  }

  @OnEachDatabase
  void theLastReplaceOfOneParentStands() {
    upsert("H").set("childMode", "REPLACE").run(order(1, 1, 2), order(2, 3), order(1, 4));

    assertTable("L", "1|1|4", "2|1|3");
  }

  @OnEachDatabase
  void anUpdateOfOnlyChildrenLocksItsRootOrIsNotFound() {
    storeTwoOrders();

    update("H").run(order(2, 31), order(9, 1)).gives(COMMITTED, REJECTED).says(1, "NOT_FOUND H");

    assertThat(db.tap().calls()).anyMatch(call -> call.sql().matches(".*\"H\".* FOR UPDATE"));
    assertTable("L", "1|1|10", "1|2|20", "2|1|31");
  }

  @OnEachDatabase
  void aDeleteClearsChildTablesDeepestFirst() {
    storeTwoOrders();

    delete("H").rejects("{'ID':1}", " H");
    delete("H")
        .set("childTables", "r, p, l")
        .run("{'ID':1}", "{'ID':9}")
        .has(0, "{'status':'COMMITTED','rowsAffected':5}")
        .has(1, "{'status':'COMMITTED','rowsAffected':0}");

    assertTable("H", "2|two");
    assertTable("L", "2|1|30");
    assertTable("P", "2|1|b");
    assertTable("R", "2|s");
  }

  @OnEachDatabase
  void aDeleteAlwaysRejectsAChildField() {
    storeTwoOrders();

    for (String unknownFields : List.of("REJECT", "IGNORE")) {
      delete("H")
          .set("childTables", "L, P, R")
          .set("unknownFields", unknownFields)
          .rejects("{'ID':1,'L':[{'N':2}]}", "CHILD_FIELD", "object type");
    }
    assertThat(db.table("L")).hasSize(3);
  }
}
