package io.sheaf.database.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.Database;
import io.sheaf.database.dialect.oracle.OracleDialect;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TestDatabase;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.BatchUpdateException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DatabaseErrorTest {
  private static DatabaseError explain(SQLException error) {
    return new DatabaseError(error, new OracleDialect(), UnaryOperator.identity());
  }

  /** Errors as the driver gives them, whose states and exception classes would mislead. */
  static Stream<Arguments> misleadingErrors() {
    return Stream.of(
        Arguments.of(new SQLException("value too large", "72000", 12899), ErrorClass.DATA),
        Arguments.of(new SQLException("logon denied", "72000", 1017), ErrorClass.SETUP),
        Arguments.of(new SQLException("can't serialize", "72000", 8177), ErrorClass.TRANSIENT),
        Arguments.of(new SQLException("not logged on", "72000", 1012), ErrorClass.CONNECTION),
        Arguments.of(new SQLTimeoutException("cancelled", "72000", 1013), ErrorClass.TIMEOUT),
        Arguments.of(new SQLSyntaxErrorException("invalid number", "42000", 1722), ErrorClass.DATA),
        Arguments.of(new SQLSyntaxErrorException("no such table", "42000", 942), ErrorClass.SETUP),
        Arguments.of(new SQLException("deadlock", "61000", 60), ErrorClass.TRANSIENT),
        Arguments.of(new SQLException("idle too long", "61000", 2396), ErrorClass.CONNECTION),
        Arguments.of(new SQLException("unique", "23000", 1), ErrorClass.DUPLICATE),
        Arguments.of(new SQLException("no parent", "23000", 2291), ErrorClass.DATA),
        Arguments.of(new SQLException("deferred", "40000", 2091), ErrorClass.DATA));
  }

  @ParameterizedTest
  @MethodSource("misleadingErrors")
  void theVendorCodeDecidesAndNotTheState(SQLException error, ErrorClass expected) {
    assertThat(explain(error).errorClass()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"19999, UNCLASSIFIED", "20000, DATA", "20999, DATA", "21000, UNCLASSIFIED"})
  void anApplicationsOwnErrorsBlameTheRow(int code, ErrorClass expected) {
    assertThat(explain(new SQLException("", "72000", code)).errorClass()).isEqualTo(expected);
  }

  @Test
  void anUnlistedCodeIsALostConnectionOnlyIfItsStateSaysSo() {
    assertThat(explain(new SQLException("", "08006", 65000)).errorClass())
        .isEqualTo(ErrorClass.CONNECTION);
    assertThat(explain(new SQLException("", "23000", 65000)).errorClass())
        .isEqualTo(ErrorClass.UNCLASSIFIED);
  }

  @Test
  void looksInsideARecursiveError() {
    SQLException error = OraErrors.of(604, "error at recursive SQL level 1\nORA-01653: no space");

    assertThat(explain(error).errorClass()).isEqualTo(ErrorClass.SETUP);
  }

  @Test
  void givesOneLineWithoutTheCodeOrTheLink() {
    SQLException batch = new BatchUpdateException("batch failed", new int[0]);
    batch.setNextException(OraErrors.of(20001, "no stock\nORA-06512: at line 4"));

    assertThat(explain(batch)).hasToString("ORA-20001: no stock ORA-06512: at line 4.");
    assertThat(explain(OraErrors.of(1, "x".repeat(9000))).text()).hasSizeLessThan(1010);
  }

  @ParameterizedTest
  @CsvSource({
    "12541, host and port",
    "12514, service name",
    "1017, User Name and Password",
    "28000, locked",
    "28001, expired",
    "12154, tnsnames.ora",
    "12170, Connection Timeout",
    "1882, Time Zone"
  })
  void saysWhatToChangeWhenConnectingFails(int code, String advice) {
    assertThat(new OracleDialect().connectionAdvice(OraErrors.of(code, ""))).contains(advice);
  }

  @OnEachDatabase
  void classifiesWhatTheDatabaseReallyThrows(TestDatabase db) throws SQLException {
    db.execute(
        "CREATE TABLE T (ID NUMBER(3) PRIMARY KEY, V VARCHAR2(2) CHECK (V <> 'no'),"
            + " P NUMBER(3) REFERENCES T (ID))",
        "INSERT INTO T VALUES (1, NULL, NULL)");
    Map<String, ErrorClass> expected =
        Map.of(
            "T VALUES (1, NULL, NULL)", ErrorClass.DUPLICATE,
            "T VALUES (NULL, NULL, NULL)", ErrorClass.DATA,
            "T VALUES (1000, NULL, NULL)", ErrorClass.DATA,
            "T VALUES (2, 'long', NULL)", ErrorClass.DATA,
            "T VALUES (2, 'no', NULL)", ErrorClass.DATA,
            "T VALUES (2, NULL, 9)", ErrorClass.DATA,
            "T (MISSING) VALUES (2)", ErrorClass.SETUP,
            "MISSING VALUES (2)", ErrorClass.SETUP);
    Map<String, ErrorClass> found = new HashMap<>();
    for (String row : expected.keySet()) {
      Database database = Database.open(db.step(OperationKind.INSERT, "").settings());
      try (database) {
        PreparedStatement insert = database.prepare(db.sql("INSERT INTO " + row));
        insert.addBatch();
        insert.executeBatch();
      } catch (SQLException e) {
        found.put(row, database.explain(e).errorClass());
        assertThat(database.explain(e).text()).doesNotContain("INSERT INTO", "\n", "https:");
      }
    }

    assertThat(found).isEqualTo(expected);
  }

  @OnEachDatabase
  void agreesWithTheErrorsThatTestsInject(TestDatabase db) {
    try (Database database = Database.open(db.step(OperationKind.INSERT, "").settings())) {
      for (ErrorClass errorClass : ErrorClass.values()) {
        assertThat(database.explain(db.product().error(errorClass)).errorClass())
            .isEqualTo(errorClass);
      }
    }
  }
}
