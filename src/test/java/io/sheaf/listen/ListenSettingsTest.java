package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.Execution;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong settings, and the check of right ones. */
@Timeout(120)
class ListenSettingsTest {
  private final FakeProcess process = new FakeProcess();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          where        | ""                            | it is blank
          where        | A > :SINCE                    | cannot have parameters
          where        | A = 1 ORDER BY B              | Use Order By or Max Rows
          where        | A = 1 AND ROWNUM < 9          | ROWNUM
          where        | A = 1) OR (1 = 1              | brackets
          onSuccess    | ""                            | it is blank
          onSuccess    | SENT                          | must be assignments
          onSuccess    | A = 1,                        | must be assignments
          onSuccess    | A =                           | must be assignments
          onSuccess    | UPDATE T SET A = 1            | must be assignments
          onSuccess    | A = 1 WHERE B > 2             | goes on with 'WHERE'
          onSuccess    | A = 1 AND B = 2               | goes on with '='
          onSuccess    | A = 1; DELETE FROM T          | goes on with ';'
          onSuccess    | A = (1                        | brackets
          onSuccess    | A = 'x                        | never closed
          onSuccess    | A = ?                         | cannot have parameters
          onFailure    | DELETE                        | must be assignments
          onClaim      | DELETE                        | must be assignments
          onClaim      | A = 'it''s', B = -1.5         | sets only constants
          onClaim      | A = N'x', B = NULL, C = TRUE  | sets only constants
          onClaim      | A = DATE '2020-01-01', B=USER | sets only constants
          onClaim      | A = UPPER('x'), B = 'x'::text | sets only constants
          onClaim      | A = DEFAULT, B = CURRENT_USER | sets only constants
          maxRows      | 0                             | from 1 to 10000
          pollInterval | 0                             | from 1 to
          url          | jdbc:none                     | not an Oracle JDBC URL
          """)
  void whatShowsWithoutTheDatabaseIsRefusedAtOnce(String id, String value, String reason) {
    Step step =
        new Step(OperationKind.LISTEN, "T")
            .setAll(Map.of("url", "jdbc:h2:mem:", "where", "A = 0", "onSuccess", "A = 1"))
            .set(id, value);

    assertThatThrownBy(() -> process.listening(step))
        .hasMessageStartingWith("Wrong settings.")
        .hasMessageContainingAll("(" + id + ")", reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"N + 1", "NVL(N, 0) + 1", "SYSTIMESTAMP(6)", "SYS_GUID()", "nextval('s')"})
  void aClaimWithAValueThatVariesIsTaken(String value) {
    assertThatNoException()
        .isThrownBy(() -> new Assignments(ListenFields.ON_CLAIM, "A = 'BUSY', N = " + value));
  }

  @OnEachDatabase
  void whatTheDatabaseRefusesFailsTheStart(TestDatabase database) {
    Orders orders = new Orders(database);
    orders.add(1, 1);
    database.execute(
        "CREATE TABLE NOTES (ORDER_ID NUMBER(9) REFERENCES ORDERS, STATUS VARCHAR2(6))");
    Map<Step, String> faults =
        Map.of(
            orders.step("where", "STATE = 'NEW'"), "(where): the database refuses",
            orders.step("onSuccess", "STATU = 'X'"), "(onSuccess): ORDERS has no column",
            orders.step("onSuccess", "STATUS = SENT"), "(onSuccess): the database refuses",
            orders.step("onFailure", "STATUS = NONE(1)"), "(onFailure): the database refuses",
            orders.step("onClaim", "ID = ID + 1"), "(onClaim): it sets ID",
            orders.step("keyColumns", "NO"), "(keyColumns): ORDERS has no column",
            orders.step("onSuccess", "DELETE", "childTables", "NOTES"), "ON DELETE CASCADE",
            database
                    .step(OperationKind.LISTEN, "NOTES")
                    .setAll(Map.of("where", "1 = 1", "onSuccess", "DELETE")),
                "NOTES has no primary key");

    faults.forEach(
        (step, message) ->
            assertThatThrownBy(process.listening(step)::start).hasMessageContaining(message));

    assertThat(process.executions).isEmpty();
    assertThat(process.reports).isEmpty();
  }

  @OnEachDatabase
  void commentsAndQuotedSignsAreNoPartOfTheForm(TestDatabase database) {
    Orders orders = new Orders(database);
    orders.add(1, 2);

    process
        .listening(
            orders.step(
                "where",
                "WHERE ID = 1 AND STATUS = 'NEW' OR ID = 3 -- not two",
                "onSuccess",
                "STATUS = 'a,=;?' -- why, then\n, CLAIMS = COALESCE(NULL, 4) -- the end"))
        .drain();

    assertThat(database.rows("SELECT STATUS, CLAIMS FROM ORDERS ORDER BY ID"))
        .containsExactly("a,=;?|4", "NEW|0");
  }

  @OnEachDatabase
  void aCheckShowsTheStatementsOfARunAndChangesNothing(TestDatabase database) {
    Orders orders = new Orders(database);
    orders.add(1, 1);
    Step step = orders.step("onClaim", Orders.CLAIM, "childTables", "LINES");
    List<String> lines = new ArrayList<>();

    assertThat(check(step, lines)).as("%s", lines).isTrue();

    assertThat(orders.statuses()).containsExactly("NEW");
    String report = String.join(" ", lines).replaceAll("\\s+", " ");
    assertThat(report).contains("GRANT", "ORDERS begins with STATUS");
    database.tap().reset();
    process.listening(step).drain();
    assertThat(database.tap().calls())
        .filteredOn(call -> call.isExecution() && !call.sql().contains("1 = 0"))
        .map(JdbcCall::sql)
        .hasSize(9)
        .allMatch(report::contains);
  }

  @OnEachDatabase
  void aCheckFindsAMarkThatTheDatabaseRefuses(TestDatabase database) {
    List<String> lines = new ArrayList<>();

    assertThat(check(new Orders(database).step("onFailure", "STATUS = BAD"), lines)).isFalse();

    assertThat(lines).filteredOn(line -> line.contains("REFUSED")).hasSize(1);
  }

  private boolean check(Step step, List<String> lines) {
    return new Execution(OperationKind.LISTEN, step.settings(), process.logger())
        .check(Collections.emptyIterator(), lines::add);
  }
}
