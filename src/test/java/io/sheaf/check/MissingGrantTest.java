package io.sheaf.check;

import static io.sheaf.engine.OperationKind.GET;
import static io.sheaf.engine.OperationKind.UPSERT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MissingGrantTest {
  private static final String[] TABLES = {
    "CREATE SEQUENCE IDS",
    "CREATE TABLE ORDERS (ID NUMBER(9) PRIMARY KEY, NOTE VARCHAR2(9))",
    "CREATE TABLE LINES (ORDER_ID NUMBER(9) REFERENCES ORDERS, N NUMBER(9), REF NUMBER(9),"
        + " PRIMARY KEY (ORDER_ID, N))",
    "INSERT INTO ORDERS VALUES (1, 'a')",
    "INSERT INTO LINES VALUES (1, 1, 1)"
  };
  private static final String ORDER = "{\"ID\":1,\"NOTE\":\"b\",\"LINES\":[{\"N\":2}]}";

  private final String user = "u" + UUID.randomUUID().toString().replace("-", "");

  /** The database on which the test has made its user. */
  private TestDatabase db;

  private void createUser(TestDatabase database) throws SQLException {
    assumeTrue(!database.product().speaksOracle(), "needs to create a user");
    db = database;
    db.execute(TABLES);
    asOwner("CREATE USER " + user + " PASSWORD 'own-Pw-1'");
    if (db.product() == Product.POSTGRESQL) {
      // With no grant at all, the user would not see them.
      asOwner(
          ("GRANT USAGE ON SCHEMA %2$s TO %1$s; GRANT REFERENCES ON ALL TABLES IN SCHEMA %2$s TO"
                  + " %1$s; GRANT SELECT ON ALL SEQUENCES IN SCHEMA %2$s TO %1$s")
              .formatted(user, db.schema()));
    }
  }

  @AfterEach
  void dropUser() throws SQLException {
    if (db != null && db.product() == Product.POSTGRESQL) {
      asOwner("DROP OWNED BY " + user + "; DROP USER " + user);
    }
  }

  private void asOwner(String sql) throws SQLException {
    try (Connection owner = db.connect();
        Statement statement = owner.createStatement()) {
      statement.execute(sql);
    }
  }

  private Step step(OperationKind kind) {
    // H2 lets only an administrator repeat the settings of its URL.
    String url = db.untappedConnectionFields().get("url").toString().replaceFirst(";.*", "");
    return new Step(kind, db.schema() + ".ORDERS")
        .set("url", url)
        .set("username", user)
        .set("password", "own-Pw-1")
        .set("childTables", "LINES");
  }

  private Step sync() {
    return step(UPSERT).set("childMode", "SYNC").set("columnValues", "LINES.REF = IDS.NEXTVAL");
  }

  private static List<String> missing(Checked check) {
    return check.lines().stream()
        .dropWhile(line -> !line.endsWith("MISSING:"))
        .skip(1)
        .takeWhile(line -> line.contains("GRANT "))
        .toList();
  }

  @OnEachDatabase
  void theMissingGrantsAreAllThatARunNeeds(TestDatabase database) throws SQLException {
    createUser(database);
    Checked without = Checked.of(UPSERT, sync());
    assertThat(without.canRun()).isFalse();

    asOwner(String.join("", missing(without)));

    assertThat(Checked.of(UPSERT, sync()).canRun()).isTrue();
    assertThat(sync().run(ORDER).statuses()).containsExactly(Status.COMMITTED);

    asOwner("REVOKE DELETE ON \"LINES\" FROM " + user);

    Checked withoutDelete = Checked.of(UPSERT, sync());
    assertThat(withoutDelete.canRun()).isFalse();
    assertThat(withoutDelete.section("MISSING:"))
        .isEqualTo(Checked.plain("GRANT DELETE ON " + db.schema() + ".LINES TO " + user + ";"));
    assertThat(withoutDelete.text().contains("REFUSED: 42501"))
        .isEqualTo(db.product() == Product.POSTGRESQL);
  }

  @OnEachDatabase
  void aConditionThatNeedsAGrantIsNoWrongSetting(TestDatabase database) throws SQLException {
    createUser(database);

    Checked check = Checked.of(GET, step(GET).set("where", db.sql("NOTE = 'a'")));

    assertThat(check.canRun()).isFalse();
    assertThat(check.section("MISSING:"))
        .contains("GRANT SELECT ON " + db.schema().toUpperCase(Locale.ROOT) + ".ORDERS TO ");
  }

  @Test
  void onOracleAGrantIsOnTheTableBehindASynonymAndCanComeByARole() {
    try (OracleLikeDatabase oracle = new OracleLikeDatabase()) {
      oracle.createOtherSchema(TABLES);
      oracle.execute("CREATE SYNONYM SALES FOR OTHER.ORDERS");
      oracle.server().revoke("DELETE", "LINES");
      Step step =
          oracle
              .step(UPSERT, "SALES")
              .set("childTables", "OTHER.LINES")
              .set("childMode", "SYNC")
              .set("columnValues", "LINES.REF = OTHER.IDS.NEXTVAL");

      Checked check = Checked.of(UPSERT, step);

      assertThat(check.canRun()).isFalse();
      assertThat(check.text())
          .contains("OTHER.ORDERS, A TABLE REACHED AS APP.SALES", "REFUSED: ORA-01031");
      assertThat(check.section("MISSING:")).isEqualTo("GRANT DELETE ON OTHER.LINES TO APP;");
      assertThat(check.section("Held:"))
          .contains(
              "GRANT SELECT, INSERT, UPDATE ON OTHER.ORDERS TO APP;",
              "GRANT SELECT ON OTHER.IDS TO APP;");
    }
  }

  @Test
  void onOracleACallNeedsThePlanTable() {
    try (OracleLikeDatabase oracle = new OracleLikeDatabase()) {
      oracle.execute("CREATE PROCEDURE MARK(P_ID NUMBER) IS BEGIN NULL; END;");
      Step call = oracle.step(OperationKind.PROCEDURE, "MARK");
      assertThat(Checked.of(OperationKind.PROCEDURE, call).canRun()).isTrue();

      oracle.server().revoke("INSERT", "PLAN_TABLE");

      Checked check = Checked.of(OperationKind.PROCEDURE, call);
      assertThat(check.canRun()).isFalse();
      assertThat(check.text()).containsSubsequence("REFUSED: ORA-01031", "INSERT INTO PLAN_TABLE");
    }
  }
}
