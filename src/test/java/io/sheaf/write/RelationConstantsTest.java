package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** The notes serve headers and lines, whose ids overlap. */
class RelationConstantsTest extends WriteBehaviour {
  private static final String OF_HEADERS = "NOTES(KIND, PID) -> H('H, (it''s)', ID)";
  private static final String OF_BOTH = OF_HEADERS + "\nNOTES(PID, KIND) -> L(ID, 'L')";

  @BeforeEach
  void createTables() {
    db.execute(
        "CREATE TABLE H (ID NUMBER(9) PRIMARY KEY)",
        "CREATE TABLE L (ID NUMBER(9) PRIMARY KEY, HID NUMBER(9) REFERENCES H (ID))",
        "CREATE TABLE NOTES (PID NUMBER(9), KIND VARCHAR2(9), N NUMBER(9),"
            + " PRIMARY KEY (PID, KIND, N))");
    fill("H", "1", "2");
    fill("L", "1, 2");
    fill("NOTES", "1, 'H, (it''s)', 1", "1, 'L', 1", "1, 'L', 2", "2, 'OTHER', 1");
  }

  @OnEachDatabase
  void writesFillThemAndLeaveOtherParentsRows() {
    for (String mode : List.of("MERGE", "SYNC", "REPLACE")) {
      upsert("H")
          .set("relations", OF_HEADERS)
          .set("childMode", mode)
          .run("{'ID':1,'NOTES':[{'N':2}]}", "{'ID':2,'NOTES':[]}")
          .commitsAll();

      assertRows("SELECT PID, N FROM NOTES WHERE KIND NOT LIKE 'H%'", "1|1", "1|2", "2|1");
      assertThat(db.rows("SELECT N FROM NOTES WHERE KIND = 'H, (it''s)' ORDER BY N"))
          .isEqualTo(mode.equals("MERGE") ? List.of("1", "2") : List.of("2"));
    }
  }

  @OnEachDatabase
  void aRowMayRepeatTheConstantButNotContradictIt() {
    Write write = insert("L").set("relations", "NOTES(PID, KIND) -> L(ID, 'L')");

    write.rejects("{'ID':5,'NOTES':[{'N':1,'KIND':'H'}]}", "PARENT_MISMATCH", "KIND", "constant");
    write.run("{'ID':5,'NOTES':[{'N':1,'KIND':'L'}]}").commitsAll();
  }

  @OnEachDatabase
  void deletesMatchThemAtEachLevel() {
    delete("H")
        .set("relations", OF_BOTH)
        .set("childTables", "L, NOTES")
        .run("{'ID':2}")
        .commitsAll();

    assertTable("NOTES", "1|H, (it's)|1", "2|OTHER|1");
  }

  @OnEachDatabase
  void readsMatchThem() {
    List<String> rows =
        db.step(OperationKind.GET, "H")
            .set("relations", OF_BOTH)
            .set("childTables", "L, NOTES")
            .set("columns", "ID, L.ID, NOTES.N")
            .run("{}")
            .texts();

    assertThat(String.join(" ", rows).replace("\"", ""))
        .isEqualTo("{ID:1,NOTES:[{N:1}],L:[]} {ID:2,NOTES:[],L:[{ID:1,NOTES:[{N:1},{N:2}]}]}");
  }

  @OnEachDatabase
  void importNestsTheTablesOfRelationsWithoutTheirLinks() {
    String profile =
        OperationKind.INSERT
            .definition()
            .requestProfile(db.step(OperationKind.INSERT, "H").set("relations", OF_BOTH).settings())
            .orElseThrow();

    JsonNode fields = new Payload(profile, Map.of(), Map.of()).json().get("properties");
    for (String notes : List.of("/NOTES", "/L/items/properties/NOTES")) {
      assertThat(fields.at(notes + "/items/properties").fieldNames())
          .toIterable()
          .containsExactly("N");
    }
  }

  @OnEachDatabase
  void oneThatCouldMatchNothingIsASettingsError() {
    Map.of(
            "NOTES(KIND) -> H('H')", "only constants",
            "NOTES(PID, KIND) -> H(ID, 'far too long')", "cannot hold",
            "NOTES(PID, KIND) -> H(ID, '')", "cannot hold",
            "NOTES(PID, N) -> H(ID, 'H')", "cannot hold",
            "NOTES(PID, pid) -> H(ID, 1)", "twice",
            "NOTES(PID, KIND, KIND) -> H(ID, 'A', 'B')", "two constants",
            "NOTES(PID, KIN) -> H(ID, 'H')", "no column")
        .forEach((line, cause) -> insert("H").set("relations", line).isRefused("Relations", cause));
  }
}
