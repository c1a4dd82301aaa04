package io.sheaf.lookup;

import static io.sheaf.lookup.Accounts.json;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.OK;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class KeyWindowTest {
  private static final int RECORDS = 2 * KeyWindow.MOST_RECORDS + 7;

  @OnEachDatabase
  void carriesOneArrayThroughSeveralWindows(TestDatabase database) {
    Step step = Accounts.create(database).set("onNoMatch", "DROP").set("recordPath", "r");
    String kept =
        IntStream.range(0, RECORDS)
            .map(KeyWindowTest::key)
            .filter(key -> key <= 3)
            .mapToObj(key -> json("{'k':%d,'CATEGORY':'c%1$d'}").formatted(key))
            .collect(Collectors.joining(",", json("{'r':["), "]}"));

    Outcome outcome = step.run(json("{'r':[]}", "{'r':[" + records() + "]}", "{'r':[{'k':1}]}"));

    assertThat(outcome.texts())
        .isEqualTo(json("{'r':[]}", kept, "{'r':[{'k':1,'CATEGORY':'c1'}]}"));
    assertThat(database.tap().work()).hasSize(3);
  }

  @OnEachDatabase
  void releasesNothingOfALongDocumentThatGoesWrongEarlyOrLate(TestDatabase database) {
    Step step = Accounts.create(database);
    String good = json("{'k':1}");

    Outcome late = step.run("[" + records() + ",", good);
    database.tap().before(JdbcCall::isExecution).fail(database.product().error(ErrorClass.SETUP));
    Outcome early = step.run("[" + records() + "]", good);

    assertThat(late.statuses()).containsExactly(REJECTED, OK);
    assertThat(late.texts()).isEqualTo(Accounts.enriched(1));
    assertThat(early.statuses()).containsExactly(FAILED, OK);
    assertThat(early.texts()).isEqualTo(Accounts.enriched(1));
  }

  @OnEachDatabase
  void spoolsTheInterleavedLargeRowsOfSeveralKeysInOrder(TestDatabase database)
      throws SQLException {
    database.execute("CREATE TABLE T (N NUMBER PRIMARY KEY, K NUMBER, C CLOB)");
    List<String> texts =
        IntStream.range(0, 12).mapToObj(row -> ("é\"" + row).repeat(20_000 * (row + 1))).toList();
    try (Connection connection = database.connect();
        PreparedStatement insert =
            connection.prepareStatement(
                "INSERT INTO " + Names.quote(database.schema()) + ".\"T\" VALUES (?, ?, ?)")) {
      for (int row = 0; row < texts.size(); row++) {
        insert.setInt(1, row);
        insert.setInt(2, row / 6 + row % 2 * 2);
        insert.setString(3, texts.get(row));
        insert.executeUpdate();
      }
    }
    Step step = database.step(OperationKind.LOOKUP, "T").set("key", "k").set("matches", "ALL");

    JsonNode all = step.run(json("[{'k':0},{'k':3}]")).result(0).json();
    step.set("key", "n").set("matches", "ONE").set("target", ".");
    JsonNode flat = step.run(json("{'n':11}")).result(0).json();

    assertThat(all.findValuesAsText("C"))
        .isEqualTo(IntStream.of(0, 2, 4, 7, 9, 11).mapToObj(texts::get).toList());
    assertThat(flat.get("C").textValue()).isEqualTo(texts.get(11));
  }

  /** Accounts exist for only three in seven, so that windows begin and end with dropped records. */
  private static int key(int record) {
    return (record + 3) % 7 + 1;
  }

  private static String records() {
    return IntStream.range(0, RECORDS)
        .mapToObj(record -> "{\"k\":" + key(record) + "}")
        .collect(Collectors.joining(","));
  }
}
