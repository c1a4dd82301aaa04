package io.sheaf.database;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Collations;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** Norwegian takes ę for ä, although the two look nothing alike. */
class RareCollationTest {
  private static final List<String> KEYS =
      Stream.of("ä", "ę", "x").map("{\"K\":\"%s\"}"::formatted).toList();

  private TestDatabase db;

  @BeforeEach
  void storeOneSpelling(TestDatabase fresh) {
    db = fresh;
    String text = Collations.icu(db, "nb-u-ks-level1");
    db.execute(
        "CREATE TABLE T (K " + text + " PRIMARY KEY, V INTEGER)", "INSERT INTO T VALUES ('Ä', 7)");
  }

  private static List<String> found(Step step, List<String> documents) {
    return step.run(documents).outputs().stream()
        .map(output -> output.json().findValues("V").toString())
        .toList();
  }

  @OnEachDatabase
  void getFindsTheRowForBoth() {
    assertThat(found(db.step(OperationKind.GET, "T").set("keyColumns", "K"), KEYS))
        .containsExactly("[7]", "[7]");
  }

  @OnEachDatabase
  void lookUpFindsTheRowForBoth() {
    Step step = db.step(OperationKind.LOOKUP, "T").set("key", "K");

    assertThat(found(step, KEYS)).containsExactly("[7]", "[7]", "[]");
    // The database cannot be asked whose a row of the user's query is.
    step.set("query", db.sql("SELECT * FROM T WHERE K IN ({_keyList})"));
    assertThat(step.run(KEYS).result(1).message()).contains("UNPAIRED_ROW");
  }

  @OnEachDatabase
  void bothParentsHaveTheChild() {
    db.execute(
        "CREATE TABLE P (N INTEGER PRIMARY KEY, K VARCHAR2(9))",
        "INSERT INTO P VALUES (1, 'ä'), (2, 'ę'), (3, 'x')");

    assertThat(found(db.step(OperationKind.GET, "P").set("relations", "T(K) -> P(K)"), List.of("")))
        .containsExactly("[7]", "[7]", "[]");
  }
}
