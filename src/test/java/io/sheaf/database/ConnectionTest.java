package io.sheaf.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import io.sheaf.testing.Fault;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest {
  private static Step step(TestDatabase db) {
    return db.step(OperationKind.INSERT, "");
  }

  @Test
  void namesEveryWrongFieldButNoSecret() {
    Settings settings =
        new Step(OperationKind.INSERT, "")
            .set("url", "oracle://scott:hunter2@host")
            .set("timeZone", "Mars/Olympus")
            .set("readTimeout", -1)
            .set("connectionProperties", "hunter2\noracle.jdbc.continueBatchOnError = TRUE")
            .settings();

    assertThatThrownBy(() -> Database.test(settings))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll(
            "Connection URL", "Time Zone", "Read Timeout", "entry 1", "continueBatchOnError")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aBadLoginIsTriedOnceAndNamesItsFields() {
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      assertThatThrownBy(() -> Database.test(step(db).set("password", "hunter2").settings()))
          .hasMessageContainingAll("ORA-01017", "User Name and Password");
      assertThat(db.tap().count("connect")).isOne();
    }
  }

  @Test
  void noPasswordSurvivesInAMessageOrACause() {
    String quoted = "rejected hunter2, w4llet and k3ystore";
    List<Fault.Action> failures =
        List.of(
            () -> {
              throw new SQLException(quoted, new IOException(quoted));
            },
            () -> {
              throw new IllegalArgumentException(quoted);
            });
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Step step =
          step(db)
              .set("password", "hunter2")
              .set("walletPassword", "w4llet")
              .set("secretProperties", "{\"oracle.jdbc.clientKey\":\"k3ystore\"}");
      for (Fault.Action failure : failures) {
        db.tap().before("connect").run(failure);

        assertThatThrownBy(() -> Database.test(step.settings()))
            .isInstanceOf(CallException.class)
            .hasMessageContaining("rejected ***, *** and ***")
            .hasNoCause();
      }
    }
  }

  @Test
  void blanksAPasswordInTheUrl() {
    for (String form :
        List.of(
            "jdbc:oracle:thin:scott/%s@//host/service",
            "jdbc:oracle:thin:scott/\"%s\"@//host/service",
            "jdbc:oracle:thin:@//host/service?oracle.net.wallet_password=%s&a=b")) {
      String url = form.formatted("hun@ter2");
      Settings settings = new Step(OperationKind.INSERT, "").set("url", url).settings();

      assertThat(new ConnectionSettings(settings).withoutSecrets(url))
          .isEqualTo(form.formatted("***"));
    }
  }

  @Test
  void handsWalletTimeoutsAndExtraPropertiesToTheDriver() {
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Database.test(
          step(db)
              .set("walletLocation", "/wallets/erp")
              .set("walletPassword", "w4llet")
              .set("connectTimeout", 1500)
              .set("readTimeout", 7000)
              .set("connectionProperties", "v$session.program = Orders\n\nextra=a=b")
              .settings());

      assertThat(db.tap().lastProperties())
          .containsAllEntriesOf(
              Map.of(
                  "oracle.net.wallet_location", "/wallets/erp",
                  "oracle.net.tns_admin", "/wallets/erp",
                  "oracle.net.wallet_password", "w4llet",
                  "oracle.net.CONNECT_TIMEOUT", "1500",
                  "oracle.net.OUTBOUND_CONNECT_TIMEOUT", "2",
                  "oracle.jdbc.loginTimeout", "2",
                  "oracle.jdbc.ReadTimeout", "7000",
                  "v$session.program", "Orders",
                  "extra", "a=b"));
    }
  }

  @Test
  void oraclesDriverDeclaresEveryPropertyThatSheafSets() throws ReflectiveOperationException {
    List<Object> declared = new ArrayList<>();
    for (java.lang.reflect.Field constant :
        Class.forName("oracle.jdbc.OracleConnection").getFields()) {
      declared.add(constant.get(null));
    }
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Database.test(step(db).set("walletLocation", "/w").set("walletPassword", "p").settings());

      assertThat(db.tap().lastProperties().keySet()).isNotEmpty().isSubsetOf(declared);
    }
  }

  @Test
  void setsUpAnOracleSession() {
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Database.test(step(db).set("timeZone", "Europe/Berlin").set("schemaName", "app").settings());

      assertThat(db.tap().calls().stream().map(JdbcCall::sql).collect(Collectors.joining("\n")))
          .contains(
              "NLS_TERRITORY = 'AMERICA'",
              "TIME_ZONE = 'Europe/Berlin'",
              "DISABLE PARALLEL DML",
              "SET_MODULE('Sheaf'",
              "CURRENT_SCHEMA = \"APP\"");
    }
  }

  @Test
  void aSessionIsSetUpInOneStatement() {
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Database.test(step(db).settings());

      assertThat(db.tap().count("execute")).isOne();
    }
  }

  @Test
  void secretPropertiesReachTheDriver() {
    try (TestDatabase db = Product.ORACLE_LIKE.open()) {
      Database.test(
          step(db)
              .set("connectionProperties", "oracle.jdbc.tokenLocation=/tokens\npin=0")
              .set(
                  "secretProperties",
                  "{\"javax.net.ssl.keyStorePassword\": \"a=\\\"b\", \"pin\": 12}")
              .settings());

      assertThat(db.tap().lastProperties())
          .containsAllEntriesOf(
              Map.of(
                  "javax.net.ssl.keyStorePassword",
                  "a=\"b",
                  "pin",
                  "12",
                  "oracle.jdbc.tokenLocation",
                  "/tokens"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          connectionProperties | password=hunter2 | password is a secret
          connectionProperties | javax.net.ssl.keyStorePassword = hunter2 | {"javax.net.ssl.keyStorePassword":
          connectionProperties | oracle.net.wallet_location=data:;base64,hunter2 | Move it to Secret Properties
          walletLocation | data:;base64,hunter2 | a wallet without a password
          secretProperties | password=hunter2 | one JSON object
          secretProperties | {"a":"hunter2" | one JSON object
          secretProperties | {"a":["hunter2"]} | one JSON object
          secretProperties | {"a":null} | one JSON object
          secretProperties | {"a":"b"} {"c":"hunter2"} | one JSON object
          secretProperties | {"oracle.jdbc.continueBatchOnError":true} | row counts
          """)
  void aMisplacedSecretIsRefusedAndNotRepeated(String field, String value, String reason) {
    Step step = new Step(OperationKind.INSERT, "").set("url", "jdbc:h2:mem:").set(field, value);

    assertThatThrownBy(() -> Database.test(step.settings()))
        .hasMessageContainingAll("(" + field + ")", reason)
        .hasMessageNotContaining("hunter2");
  }

  @OnEachDatabase
  void theSessionIsInTheConnectionsTimeZone(TestDatabase db) throws SQLException {
    db.execute("CREATE TABLE T (AT_ZONE TIMESTAMP WITH TIME ZONE)");
    for (String zone : List.of("UTC", "+02:00", "Asia/Tokyo")) {
      try (Database database = Database.open(step(db).set("timeZone", zone).settings())) {
        database
            .prepare(db.sql("INSERT INTO T VALUES (TIMESTAMP '2026-03-04 12:00:00')"))
            .execute();
        database.connection().commit();
      }
    }

    assertThat(db.table("T"))
        .containsExactly("2026-03-04T03:00:00Z", "2026-03-04T10:00:00Z", "2026-03-04T12:00:00Z");
  }

  @OnEachDatabase
  void refusesAnUnknownSchema(TestDatabase db) {
    assertThatThrownBy(() -> Database.test(step(db).set("schemaName", "NOWHERE").settings()))
        .hasMessageContainingAll("Schema Name", "NOWHERE");
  }

  @OnEachDatabase
  void closingStoresNothingEvenIfTheRollbackFails(TestDatabase db) throws SQLException {
    db.execute("CREATE TABLE T (ID NUMBER)");
    db.tap().before("rollback").number(2).fail(db.product().error(ErrorClass.UNCLASSIFIED));
    for (int i = 0; i < 2; i++) {
      try (Database database = Database.open(step(db).settings())) {
        database.prepare(db.sql("INSERT INTO T VALUES (1)")).execute();
      }
    }

    assertThat(db.tap().count("abort")).isOne();
    assertThat(db.table("T")).isEmpty();
  }

  @OnEachDatabase
  void keepsFewStatementsOpen(TestDatabase db) throws SQLException {
    try (Database database = Database.open(step(db).settings())) {
      for (int i = 0; i < 100; i++) {
        String sql = db.sql("SELECT " + i + " FROM DUAL");

        assertThat(database.prepare(sql)).isSameAs(database.prepare(sql));
      }
      assertThat(db.tap().openStatements()).hasSizeLessThan(50);
    }
  }
}
