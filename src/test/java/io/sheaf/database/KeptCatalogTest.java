package io.sheaf.database;

import static io.sheaf.database.Documents.commit;
import static io.sheaf.database.Documents.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.catalog.Table;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The catalog is kept from call to call, and no change to a table goes unseen. */
class KeptCatalogTest {
  private TestDatabase db;
  private Step insert;

  @BeforeEach
  void create(TestDatabase database) {
    db = database;
    db.execute("CREATE TABLE T (ID NUMBER PRIMARY KEY, N NUMBER DEFAULT 1, V VARCHAR2(9))");
    insert = db.step(OperationKind.INSERT, "T");
  }

  @AfterEach
  void emptyThePool() {
    db.tap().closeConnections();
  }

  private long catalogQueries() {
    return db.tap().calls().stream()
        .filter(call -> call.isCatalog() && call.method().startsWith("execute"))
        .count();
  }

  /** Reads twice, and makes sure that the second answer was a kept one. */
  private <T> T kept(Database.Task<T> question) {
    db.settleDdl();
    Database.read(insert.settings(), question);
    db.tap().reset();
    T answer = Database.read(insert.settings(), question);
    assertThat(catalogQueries()).isOne();
    return answer;
  }

  private <T> T after(String ddl, Database.Task<T> question) {
    kept(question);
    db.execute(ddl);
    db.settleDdl();
    return Database.read(insert.settings(), question);
  }

  private static Table table(Database database) throws SQLException {
    return database.catalog().require("T");
  }

  private static Constraints constraints(Database database) throws SQLException {
    return database.catalog().constraints(table(database));
  }

  @OnEachDatabase
  void aSecondCallAsksOneQuestion() {
    db.settleDdl();
    int id = 0;
    for (boolean pooled : List.of(false, true)) {
      commit(insert.set("enablePooling", pooled), "{'ID':" + ++id + "}");
      db.tap().reset();

      commit(insert, "{'ID':" + ++id + "}");

      assertThat(catalogQueries()).isOne();
      assertThat(db.tap().work()).containsExactly("INSERT T", "commit");
      assertThat(db.tap().count("rollback")).isZero();
    }
  }

  @OnEachDatabase
  void itServesNoOtherAccountSchemaOrSessionStatement() {
    kept(KeptCatalogTest::constraints);
    List<Supplier<Step>> others =
        List.of(
            () -> db.step(OperationKind.INSERT, "T"),
            () -> insert.set("sessionStatement", db.sql("DELETE FROM T")),
            () -> insert.set("schemaName", db.schema()));
    for (Supplier<Step> other : others) {
      db.tap().reset();
      Database.read(other.get().settings(), KeptCatalogTest::table);

      assertThat(db.tap().calls())
          .anyMatch(call -> call.sql().matches(".*(ALL_TAB_COLS|SELECT \\* FROM INFO).*"));
    }
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aRoutineIsSeenToChange() {
    assumeTrue(db.product() == Product.POSTGRESQL, "LargeDictionaryTest has Oracle's case");
    db.execute("CREATE function F(A NUMBER) returns text return 'a'");

    List<Routine> overloads =
        after(
            "CREATE function F(B text) returns text return 'b'",
            database -> database.catalog().routines("F"));
    assertThat(overloads).hasSize(2);
  }

  @OnEachDatabase
  void columnsAndDefaultsAreSeenToChange() {
    assertThat(after("ALTER TABLE T ADD W NUMBER", KeptCatalogTest::table).columns())
        .hasToString("[ID, N, V, W]");
    assertThat(after("ALTER TABLE T DROP COLUMN V", KeptCatalogTest::table).columns())
        .hasToString("[ID, N, W]");
    String newDefault =
        db.product() == Product.ORACLE ? "MODIFY N DEFAULT 2" : "ALTER COLUMN N SET DEFAULT 2";
    assertThat(
            after("ALTER TABLE T " + newDefault, KeptCatalogTest::table)
                .column("N")
                .constantDefault())
        .hasToString("2");
  }

  @OnEachDatabase
  void constraintsIndexesAndTriggersAreSeenToChange() {
    assertThat(after("ALTER TABLE T ADD UNIQUE (N)", KeptCatalogTest::constraints).uniqueKeys())
        .hasSize(2);
    assertThat(after("CREATE UNIQUE INDEX T_V ON T (V)", KeptCatalogTest::constraints).uniqueKeys())
        .hasSize(3);
    assertThat(
            after(
                    "CREATE TRIGGER FILL BEFORE INSERT ON T FOR EACH ROW BEGIN :NEW.N := 5; END;",
                    KeptCatalogTest::constraints)
                .triggers())
        .hasSize(1);
  }

  @OnEachDatabase(needs = Feature.OTHER_SCHEMAS)
  void aTriggerInAnotherSchemaIsSeenToChange() {
    assumeTrue(db.product().speaksOracle(), "Only Oracle hides when it was changed");
    String trigger = "CREATE TRIGGER FILL BEFORE INSERT ON U FOR EACH ROW BEGIN :NEW.%s := 5; END;";
    String other =
        db.createOtherSchema("CREATE TABLE U (A NUMBER, B NUMBER)", trigger.formatted("A"));
    Database.Task<Boolean> setsB =
        database -> {
          Table table = database.catalog().require(other + ".U");
          return database.catalog().constraints(table).triggers().get(0).maySet(table.column("B"));
        };
    db.settleDdl();
    assertThat(Database.read(insert.settings(), setsB)).isFalse();

    db.createOtherSchema("DROP TRIGGER FILL", trigger.formatted("B"));
    db.settleDdl();

    assertThat(Database.read(insert.settings(), setsB)).isTrue();
  }

  @OnEachDatabase
  void aNewChildTableIsSeen() {
    List<ForeignKey> keys =
        after(
            "CREATE TABLE L (TID NUMBER REFERENCES T (ID))",
            database -> database.catalog().foreignKeysTo(table(database)));

    assertThat(keys).hasSize(1);
  }

  @OnEachDatabase
  void aNameThatMeantNothingIsSeenToAppear() {
    Table found =
        after("CREATE TABLE LATER (ID NUMBER)", database -> database.catalog().find("later"));

    assertThat(found).isNotNull();
  }

  @OnEachDatabase(needs = Feature.SYNONYMS)
  void aSynonymIsSeenToTurnElsewhere() {
    db.execute("CREATE TABLE U (OTHER_ID NUMBER)", "CREATE SYNONYM S FOR T");

    Table found =
        after("CREATE OR REPLACE SYNONYM S FOR U", database -> database.catalog().require("S"));

    assertThat(found.columns()).hasToString("[OTHER_ID]");
  }

  @OnEachDatabase
  void changesWithinOneSecondAreSeen() {
    for (int i = 0; i < 4; i++) {
      db.execute("ALTER TABLE T ADD C" + i + " NUMBER");
      commit(insert, "{'ID':" + i + ",'C" + i + "':1}");
    }
  }

  @OnEachDatabase
  void aChangeDuringACallIsSeenByTheNext() {
    db.settleDdl();
    Database.read(
        insert.settings(),
        database -> {
          constraints(database);
          db.execute("CREATE UNIQUE INDEX T_V ON T (V)");
          db.settleDdl();
          database.catalog().find("LATER");
          return database.catalog().foreignKeysTo(table(database));
        });

    assertThat(Database.read(insert.settings(), KeptCatalogTest::constraints).uniqueKeys())
        .hasSize(2);
  }

  @OnEachDatabase
  void threadsShareIt() {
    insert.set("enablePooling", true);
    db.settleDdl();
    commit(insert, "{'ID':0}");

    IntStream.rangeClosed(1, 40)
        .parallel()
        .forEach(id -> commit(insert, "{'ID':" + id + ",'V':'v'}"));

    assertThat(db.table("T")).hasSize(41);
  }

  @OnEachDatabase
  void allConnectionsMayHaveDiedSinceTheLastCall() throws SQLException {
    insert.set("enablePooling", true);
    db.settleDdl();
    commit(insert, "{'ID':1}");
    try (Database first = Database.open(insert.settings());
        Database second = Database.open(insert.settings());
        Database third = Database.open(insert.settings())) {
      assertThat(List.of(first, second, third)).allMatch(Database::isValid);
    }
    db.tap().killConnections();

    assertThat(run(insert, "{'ID':2}").statuses()).containsExactly(Status.COMMITTED);
  }

  @OnEachDatabase
  void aCallThatStoppedLeavesNothingKeptSinceAGrantMayFollow() {
    kept(KeptCatalogTest::table);
    assertThatThrownBy(() -> run(insert.set("columnValues", "NOPE = 1"), "{'ID':1}"))
        .isInstanceOf(CallException.class);
    db.tap().reset();

    Database.read(insert.settings(), KeptCatalogTest::table);

    assertThat(catalogQueries()).isGreaterThan(1);
  }
}
