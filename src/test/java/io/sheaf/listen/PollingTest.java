package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.engine.Profiles;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Which rows go out, and how they are marked. */
@Timeout(120)
class PollingTest {
  private final FakeProcess process = new FakeProcess();
  private Orders orders;
  private TestDatabase database;

  @BeforeEach
  void createTables(TestDatabase given) {
    database = given;
    orders = new Orders(database);
    orders.add(1, 5);
  }

  private boolean drain(Object... fields) {
    return process.listening(orders.step(fields)).drain();
  }

  @OnEachDatabase
  void dueRowsGoOutInOrderAndNoMoreThanMaxRowsAtATime() {
    database.execute("UPDATE ORDERS SET STATUS = 'HELD' WHERE ID = 4");

    assertThat(
            drain(
                "maxRows",
                3,
                "orderBy",
                "id desc",
                "onSuccess",
                "SET status = 'SENT', AT_TIME = SYSDATE;"))
        .isTrue();

    assertThat(process.executions).containsExactly(List.of(5, 3, 2), List.of(1));
    assertThat(database.rows("SELECT ID FROM ORDERS WHERE STATUS = 'SENT' AND AT_TIME IS NOT NULL"))
        .containsExactlyInAnyOrder("1", "2", "3", "5");
  }

  @OnEachDatabase
  void documentsAndProfileAreThoseOfGet() {
    database.execute(
        "INSERT INTO LINES VALUES (2, 1)",
        "INSERT INTO LINES VALUES (2, 2)",
        "UPDATE ORDERS SET AT_TIME = TIMESTAMP '2026-03-04 05:06:07.123456'");
    Map<String, Object> shape =
        Map.of(
            "childTables", "LINES",
            "columns", "ID, AT_TIME, LINES.N",
            "recordsPerDocument", 2,
            "fetchedDates", "BOOMI");
    Step get = database.step(OperationKind.GET, "ORDERS").setAll(shape);
    Step imported = database.step(OperationKind.LISTEN, "ORDERS").setAll(shape);

    process.listening(orders.step().setAll(shape)).drain();

    assertThat(process.documents).hasSize(3).containsExactlyElementsOf(get.run("").texts());
    assertThat(process.documents.peek()).contains("07.123+0000", "[{\"N\":1},{\"N\":2}]");
    assertThat(new Profiles(OperationKind.LISTEN, imported.settings()).response())
        .isPresent()
        .isEqualTo(new Profiles(OperationKind.GET, get.settings()).response());
  }

  @OnEachDatabase
  void rowsAreLockedAndUnmarkedWhileTheProcessRuns() {
    List<List<String>> seen = new ArrayList<>();
    process.body = (ids, rows) -> seen.add(orders.statuses()) && seen.add(orders.unlocked());

    drain();

    assertThat(seen).containsExactly(List.of("NEW", "NEW", "NEW", "NEW", "NEW"), List.of());
    assertThat(orders.statuses()).containsOnly("SENT");
  }

  @OnEachDatabase
  void aRowThatAnotherSessionHoldsIsPassedOver() throws Exception {
    try (Connection other = orders.lock("UPDATE ORDERS SET REVISION = 2 WHERE ID = 1")) {
      drain("maxRows", 2);
      other.rollback();
    }

    assertThat(process.executions).containsExactly(List.of(2, 3), List.of(4, 5));
    assertThat(orders.statuses()).containsExactly("NEW", "SENT", "SENT", "SENT", "SENT");
  }

  @OnEachDatabase
  void deleteRemovesTheRowsThatWereSent() {
    database.execute("INSERT INTO LINES VALUES (1, 1)");
    process.failFor(2);

    drain("onSuccess", "delete", "childTables", "LINES");

    assertThat(database.rows("SELECT ID FROM ORDERS")).containsExactly("2");
  }

  @OnEachDatabase
  void anIdlePollIsOneQueryAndEndsItsTransaction() throws Exception {
    try (Turns listener = new Turns(orders.step("childTables", "LINES"), process)) {
      listener.untilPause();
      database.tap().reset();

      assertThat(listener.untilPause()).isEqualTo(5000);

      assertThat(database.tap().calls())
          .map(JdbcCall::summary)
          .containsExactly("setFetchSize", "SELECT ORDERS", "next", "rollback");
    }
  }

  @OnEachDatabase
  void theRoundTripsOfAnExecutionDoNotGrowWithItsRows() throws Exception {
    orders.add(6, 100);
    try (Turns listener = new Turns(orders.step("childTables", "LINES"), process)) {
      database.tap().reset();
      listener.untilPause();
    }

    assertThat(database.tap().work())
        .containsExactly(
            "SELECT ORDERS",
            "SELECT ORDERS",
            "SELECT LINES",
            "UPDATE ORDERS",
            "SELECT ORDERS",
            "commit",
            "SELECT ORDERS");
  }

  @OnEachDatabase
  void anExecutionCanHaveMoreRowsThanAListOfKeys() {
    for (int first = 6; first < 1006; first += 200) {
      orders.add(first, first + 199);
    }

    drain("maxRows", 2000, "orderBy", "ID DESC");

    assertThat(process.executions).hasSize(1);
    assertThat(process.executions.peek()).hasSize(1005).isSortedAccordingTo((a, b) -> b - a);
    assertThat(orders.statuses()).containsOnly("SENT");
  }

  @OnEachDatabase
  void aKeyMayHaveSeveralColumnsOfAnyType() {
    database.execute(
        "CREATE TABLE EVENTS (CODE CHAR(4), AT_TIME DATE, ID NUMBER(9), STATUS VARCHAR2(6))",
        "INSERT INTO EVENTS VALUES ('a', TIMESTAMP '2026-03-04 05:06:07', 1, 'NEW')",
        "INSERT INTO EVENTS VALUES ('a', TIMESTAMP '2026-03-04 05:06:08', 2, 'NEW')",
        "INSERT INTO EVENTS VALUES ('A', TIMESTAMP '2026-03-04 05:06:08', 3, 'NEW')");
    process.failFor(2);

    process
        .listening(
            database
                .step(OperationKind.LISTEN, "EVENTS")
                .set("keyColumns", "code, at time")
                .set("where", database.sql("STATUS = 'NEW'"))
                .set("onSuccess", "STATUS = 'SENT'"))
        .drain();

    assertThat(database.rows("SELECT STATUS FROM EVENTS ORDER BY ID"))
        .containsExactly("SENT", "NEW", "SENT");
  }

  @OnEachDatabase
  void keyColumnsThatDoNotIdentifyARowStopItBeforeAnythingIsSent() {
    for (Step step :
        List.of(
            orders.step("keyColumns", "REVISION"),
            orders.step("keyColumns", "REVISION", "maxRows", 1),
            orders.step("keyColumns", "REVISION", "maxRows", 1, "onClaim", Orders.CLAIM),
            orders.step("keyColumns", "AT_TIME"))) {
      assertThatThrownBy(process.listening(step)::drain)
          .hasMessageContainingAll("is not the only one with its", "(keyColumns)");
    }

    assertThat(process.executions).isEmpty();
    assertThat(orders.statuses()).containsOnly("NEW");
  }

  @OnEachDatabase
  void aRowThatTookASentRowsKeyMeanwhileIsNotMarked() {
    database.execute("DELETE FROM ORDERS WHERE ID > 1");
    process.body =
        (ids, rows) -> {
          orders.add(2, 2);
          return true;
        };

    assertThatThrownBy(() -> drain("keyColumns", "REVISION")).hasMessageContaining("(keyColumns)");

    assertThat(orders.statuses()).containsExactly("NEW", "NEW");
  }

  @OnEachDatabase
  void aMarkThatLeavesARowDueStopsTheListener() {
    assertThatThrownBy(
            () -> drain("onSuccess", "STATUS = CASE WHEN ID = 2 THEN 'NEW' ELSE 'SENT' END"))
        .hasMessageContaining("On Success (onSuccess) leaves the row with the key '2' due.");

    assertThat(process.executions).hasSize(1);
    assertThat(orders.statuses()).containsExactly("SENT", "NEW", "SENT", "SENT", "SENT");
  }

  @OnEachDatabase
  void aMarkThatIsRefusedForOneRowIsKeptForTheOthers() {
    database.execute("ALTER TABLE ORDERS ADD CHECK (ID <> 4 OR STATUS <> 'SENT')");

    // An error ends PostgreSQL's transaction, and with it the locks.
    boolean all = database.product() == Product.POSTGRESQL;

    assertThatThrownBy(this::drain)
        .hasMessageContaining(
            "refuses On Success (onSuccess) for "
                + (all ? "an execution's 5 rows. 23514" : "the row with the key '4'."));

    assertThat(process.executions).hasSize(1);
    assertThat(database.rows("SELECT ID FROM ORDERS WHERE STATUS = 'NEW' ORDER BY ID"))
        .isEqualTo(all ? List.of("1", "2", "3", "4", "5") : List.of("4"));
  }
}
