package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

class ColumnValuesTest extends WriteBehaviour {
  @BeforeEach
  void createTable() {
    db.execute(
        "CREATE SEQUENCE S START WITH 500",
        "CREATE TABLE T (K NUMBER PRIMARY KEY, N NUMBER, V VARCHAR2(40), TS TIMESTAMP)");
  }

  @OnEachDatabase
  void fillOnlyWhatTheRecordLeavesOut() {
    insert("T")
        .set("columnValues", "t.n = -4.5\n*.V = 'it''s = ? ON INSERT'")
        .run("{'K':1}", "{'K':2,'N':7,'V':null}")
        .commitsAll();

    assertRows("SELECT K, N, V FROM T", "1|-4.5|it's = ? ON INSERT", "2|7|NULL");
  }

  @OnEachDatabase
  void takeTheUserAndTheClockFromTheDatabase() {
    upsert("T").set("columnValues", "T.V = USER\nT.TS = systimestamp").run("{'K':1}").commitsAll();

    assertRows("SELECT K FROM T WHERE V = USER AND TS > SYSDATE - INTERVAL '1' DAY", "1");
  }

  @OnEachDatabase
  void onInsertSparesExistingRows() {
    fill("T", "1, 0, 'old', NULL", "2, 0, 'old', NULL");
    String values = "*.N = 42 ON INSERT\n*.V = 'new'";

    update("T").set("columnValues", values).run("{'K':1}").commitsAll();
    upsert("T").set("columnValues", values).run("{'K':2}", "{'K':3}").commitsAll();

    assertRows("SELECT K, N, V FROM T", "1|0|new", "2|0|new", "3|42|new");
  }

  @OnEachDatabase
  void aSequenceNumbersOnlyNewRowsAndIsReportedThoughNoKey() {
    fill("T", "1, 7, NULL, NULL");

    Written written = upsert("T").set("columnValues", "T.N = s.nextval").run("{'K':1}", "{'K':2}");

    String drawn = written.has(0, "{'keys':[{'N':7}]}").payload(1).at("/keys/0/N").asText();
    assertThat(drawn).matches("50\\d");
    assertRows("SELECT K, N FROM T", "1|7", "2|" + drawn);
  }

  @OnEachDatabase
  void aLineForTheTableBeatsOneForAll() {
    insert("T").set("columnValues", "*.N = 1\nT.N = 2").run("{'K':1}");

    assertRows("SELECT N FROM T", "2");
  }

  @OnEachDatabase
  void anythingElseIsASettingsError() {
    for (String line :
        List.of(
            "T.N",
            "T.N = (SELECT 1 FROM DUAL)",
            "T.V = 'a' || 'b'",
            "T.N = 'text'",
            "T.N = MISSING.NEXTVAL",
            "T.MISSING = 1",
            "MISSING.N = 1")) {
      insert("T").set("columnValues", line).isRefused("Column Values");
    }
  }
}
