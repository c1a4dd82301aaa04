package io.sheaf.database;

import static io.sheaf.database.Documents.commit;
import static io.sheaf.database.Documents.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an Oracle session meets: a session statement, a busy listener. */
@ExtendWith(ShortPauses.class)
class SessionTest {
  private static final String IDENTIFY = "BEGIN DBMS_SESSION.SET_IDENTIFIER('a'); END;";

  private final OracleLikeDatabase db = new OracleLikeDatabase();
  private final Step insert = db.step(OperationKind.INSERT, "T");

  @BeforeEach
  void create() {
    db.execute("CREATE TABLE T (ID NUMBER PRIMARY KEY, N NUMBER)");
  }

  @AfterEach
  void close() {
    db.close();
  }

  private List<Integer> identifiedConnections() {
    return db.tap().calls().stream()
        .filter(call -> call.sql().equals(IDENTIFY))
        .map(JdbcCall::connection)
        .toList();
  }

  @Test
  void theSessionStatementRunsOnAReconnectionAndOnAWorkersConnection() throws SQLException {
    insert.set("sessionStatement", IDENTIFY + "\n/\n");
    db.tap().before(JdbcCall::isExecution).kill();

    commit(insert, "{'ID':1}");
    try (Database first = Database.open(insert.settings())) {
      first.openAnother(() -> {}).close();
    }

    assertThat(identifiedConnections()).containsExactly(1, 2, 3, 4);
  }

  @Test
  void eachSessionStatementHasItsOwnPoolAndRunsOnceAConnection() {
    insert.set("enablePooling", true);

    commit(insert, "{'ID':1}");
    commit(insert.set("sessionStatement", IDENTIFY), "{'ID':2}");
    commit(insert, "{'ID':3}");

    assertThat(identifiedConnections()).containsExactly(2);
    db.tap().closeConnections();
  }

  @Test
  void aSessionThatLosesItsPackageStateIsReplaced() {
    insert.set("enablePooling", true).set("sessionStatement", IDENTIFY);
    db.tap()
        .before(JdbcCall::isExecution)
        .fail(OraErrors.of(4068, "existing state of packages has been discarded"));

    commit(insert, "{'ID':1}");

    assertThat(identifiedConnections()).containsExactly(1, 2);
    assertThat(db.tap().openConnections()).isOne();
    db.tap().closeConnections();
  }

  @Test
  void aFailedSessionStatementStopsTheExecutionAndShowsNoPassword() {
    insert.set("sessionStatement", "SET ROLE clerk IDENTIFIED BY hunter2");

    assertThatThrownBy(() -> run(insert, "{'ID':1}"))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("Session Statement", "ORA-00900")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> run(insert.set("sessionStatement", "CALL p(:ID)"), "{'ID':1}"))
        .hasMessageContaining("cannot have parameters");
    assertThat(db.table("T")).isEmpty();
  }

  @Test
  void aSessionStatementThatFailsOnAReconnectionLosesNoResult() {
    insert.set("sessionStatement", IDENTIFY).set("batchCount", 1);
    db.tap().before(JdbcCall::isExecution).number(2).kill();
    db.tap()
        .before(call -> call.connection() > 1 && call.sql().equals(IDENTIFY))
        .times(99)
        .fail(OraErrors.of(20001, "no such responsibility"));

    Outcome outcome = run(insert, "{'ID':1}", "{'ID':2}", "{'ID':3}");

    assertThat(outcome.statuses()).containsExactly(Status.COMMITTED, Status.FAILED, Status.FAILED);
    assertThat(outcome.result(1).message()).contains("Session Statement", "ORA-20001");
    assertThat(db.table("T")).containsExactly("1|NULL");
  }

  @ParameterizedTest
  @ValueSource(ints = {12516, 12519, 12520})
  void aBusyListenerIsTriedAgain(int code) {
    db.tap()
        .before("connect")
        .times(2)
        .fail(OraErrors.of(code, "no appropriate service handler found"));

    commit(insert, "{'ID':1}");

    assertThat(db.tap().count("connect")).isEqualTo(3);
  }

  @Test
  void aListenerThatStaysBusyIsExplained() {
    db.tap().before("connect").times(99).fail(OraErrors.of(12516, "no handler"));

    assertThatThrownBy(() -> run(insert, "{'ID':1}"))
        .hasMessageContainingAll("ORA-12516", "no free session");
  }

  @ParameterizedTest
  @ValueSource(ints = {3047, 3048, 3049, 6553, 6576, 1747, 4045, 22816, 28365, 38104})
  void anErrorOfTheStatementBlamesNoDocument(int code) {
    db.tap().before(JdbcCall::isExecution).times(99).fail(OraErrors.of(code, "wrong statement"));

    assertThat(run(insert, "{'ID':1}", "{'ID':2}").statuses())
        .doesNotContain(Status.REJECTED, Status.COMMITTED);
  }

  @Test
  void theActionNamesEachCallsOperationAndObject() throws SQLException {
    Call call = callOf(Map.of("enablePooling", true));
    for (String operation : List.of("GET", "É".repeat(40))) {
      try (Database database = Database.open(call, operation)) {
        assertThat(database.connection().getClientInfo("OCSID.ACTION"))
            .isEqualTo(operation.equals("GET") ? "GET T" : "?".repeat(32));
      }
    }

    assertThat(db.tap().count("connect")).isOne();
    db.tap().closeConnections();
  }

  @Test
  void onlyCallsToTheServerCountAsWaiting() throws SQLException {
    Call call = callOf(Map.of());
    Progress progress = call.progress();
    try (Database database = Database.open(call, "INSERT")) {
      long connected = progress.waiting().nanos();
      PreparedStatement statement = database.prepare("INSERT INTO T (ID) VALUES (?)");
      statement.setString(1, "1");
      statement.addBatch();
      assertThat(progress.waiting().nanos()).isPositive().isEqualTo(connected);

      statement.executeBatch();
      long sent = progress.waiting().nanos();
      database.commit();

      assertThat(sent).isStrictlyBetween(connected, progress.waiting().nanos());
    }
  }

  private Call callOf(Map<String, Object> fields) {
    List<Call> calls = new ArrayList<>();
    new Step(calls::add, true, "T").setAll(db.connectionFields()).setAll(fields).run();
    return calls.get(0);
  }
}
