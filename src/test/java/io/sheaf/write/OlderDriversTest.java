package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import io.sheaf.testing.oracle.OracleLikeServer.BatchKeys;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Oracle drivers that cannot return a batch's keys or row counts. */
class OlderDriversTest {
  private final OracleLikeDatabase db = new OracleLikeDatabase();

  @AfterEach
  void close() {
    db.close();
  }

  @ParameterizedTest
  @EnumSource(names = "RETURNED", mode = EnumSource.Mode.EXCLUDE)
  void parentsGoSinglyAndOnceWhileTheirChildrenStillBatch(BatchKeys habit) {
    db.server().useBatchKeys(habit);
    db.execute(
        "CREATE TABLE H (ID NUMBER GENERATED ALWAYS AS IDENTITY PRIMARY KEY, N NUMBER)",
        "CREATE TABLE L (HID NUMBER REFERENCES H (ID), N NUMBER)");
    for (String option : WriteBehaviour.COMMIT_OPTIONS) {
      db.execute("DELETE FROM L", "DELETE FROM H");

      Written written =
          new Write(db, OperationKind.INSERT, "H")
              .set("commitOption", option)
              .run(WriteBehaviour.many(3, "{'N':%d,'L':{'N':%<d}}"::formatted))
              .commitsAll();

      assertThat(db.rows("SELECT H.N, L.N FROM H LEFT JOIN L ON HID = ID ORDER BY H.N"))
          .containsExactly("1|1", "2|2", "3|3");
      assertThat(db.tap().work()).containsOnlyOnce("INSERT L");
      written.has(2, "{'keys':[{'ID':" + db.rows("SELECT ID FROM H WHERE N = 3").get(0) + "}]}");
    }
  }

  @Test
  void withoutRowCountsEveryResultIsStillTrue() {
    db.server().useOldCounts();
    db.execute("CREATE TABLE T (K NUMBER, V VARCHAR2(1))");

    new Write(db, OperationKind.INSERT, "T")
        .run("{'K':1,'V':'a'}", "{'K':9,'V':'long'}", "[{'K':2,'V':'a'},{'K':2,'V':'a'}]")
        .gives(COMMITTED, REJECTED, COMMITTED)
        .has(2, "{'rowsAffected':2}");
    new Write(db, OperationKind.UPDATE, "T")
        .set("keyColumns", "K")
        .run("{'K':1,'V':'b'}", "{'K':9,'V':'b'}", "{'K':2,'V':'b'}")
        .gives(COMMITTED, REJECTED, REJECTED)
        .says(1, "NOT_FOUND")
        .says(2, "AMBIGUOUS_KEY");

    assertThat(db.table("T")).containsExactly("1|b", "2|a", "2|a");
  }
}
