package io.sheaf.database;

import static io.sheaf.database.Documents.commit;
import static io.sheaf.database.Documents.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.oracle.OraErrors;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables as E-Business Suite has them: in another schema, behind synonyms and editioning views. */
class ErpSchemaTest {
  private final OracleLikeDatabase db = new OracleLikeDatabase();

  @AfterEach
  void close() {
    db.close();
  }

  private void createOrdersOfTwoUnits() {
    db.createOtherSchema(
        "CREATE TABLE HEADERS_ALL (ID NUMBER PRIMARY KEY, ORG VARCHAR2(9), NOTE VARCHAR2(9))",
        "CREATE TABLE LINES (ID NUMBER PRIMARY KEY, HID NUMBER REFERENCES HEADERS_ALL (ID), ORG"
            + " VARCHAR2(9))",
        "INSERT INTO HEADERS_ALL VALUES (1, 'ours', 'old'), (2, 'theirs', 'old')");
    db.execute(
        "CREATE SYNONYM HEADERS FOR OTHER.HEADERS_ALL", "CREATE SYNONYM LINES FOR OTHER.LINES");
    db.server().addPolicy("APP", "HEADERS", "ORG = CLIENT_IDENTIFIER");
  }

  private Step asOurUnit(OperationKind kind, String objectType) {
    return db.step(kind, objectType)
        .set("sessionStatement", "BEGIN DBMS_SESSION.SET_IDENTIFIER('ours'); END;");
  }

  private List<String> statements() {
    return db.tap().calls().stream().filter(JdbcCall::isExecution).map(JdbcCall::sql).toList();
  }

  @Test
  void aSynonymsRowPolicyHoldsForWritesAndLookUps() {
    createOrdersOfTwoUnits();

    Outcome updated =
        run(
            asOurUnit(OperationKind.UPDATE, "headers"),
            "{'ID':1,'NOTE':'new'}",
            "{'ID':2,'NOTE':'new'}");
    Outcome found =
        run(asOurUnit(OperationKind.LOOKUP, "HEADERS").set("key", "ID"), "[{'ID':1},{'ID':2}]");

    assertThat(updated.statuses()).containsExactly(Status.COMMITTED, Status.REJECTED);
    assertThat(db.table("OTHER.HEADERS_ALL")).containsExactly("1|ours|new", "2|theirs|old");
    assertThat(found.texts().get(0)).contains("ours").doesNotContain("theirs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "LINES"})
  void childrenGoThroughTheUsersSynonymsToo(String childTables) {
    createOrdersOfTwoUnits();

    commit(
        asOurUnit(OperationKind.UPSERT, "HEADERS").set("childTables", childTables),
        "{'ID':1,'LINES':[{'ID':7}]}");

    assertThat(db.table("OTHER.LINES")).containsExactly("7|1|NULL");
    assertThat(statements()).isNotEmpty().noneMatch(sql -> sql.contains("OTHER"));
  }

  @Test
  void aChildsFieldMayHaveTheNameOfItsSynonymOrOfItsTable() {
    createOrdersOfTwoUnits();
    db.execute("CREATE SYNONYM OUR_LINES FOR OTHER.LINES");

    commit(
        asOurUnit(OperationKind.UPSERT, "HEADERS").set("childTables", "OUR_LINES"),
        "{'ID':1,'OUR_LINES':[{'ID':7}]}",
        "{'ID':1,'LINES':[{'ID':8}]}");

    assertThat(db.table("OTHER.LINES")).containsExactly("7|1|NULL", "8|1|NULL");
    assertThat(db.tap().work()).contains("MERGE OUR_LINES").doesNotContain("MERGE LINES");
  }

  @Test
  void aPolicyThatRefusesMergeIsServedByUpdateAndInsert() {
    createOrdersOfTwoUnits();
    db.tap()
        .before(call -> call.isExecution() && call.sql().startsWith("MERGE"))
        .times(99)
        .fail(OraErrors.of(28132, "The MERGE INTO syntax does not support the security policy."));

    commit(
        asOurUnit(OperationKind.UPSERT, "HEADERS"),
        "{'ID':1,'NOTE':'new'}",
        "{'ID':3,'NOTE':'added'}");

    assertThat(db.table("OTHER.HEADERS_ALL"))
        .containsExactly("1|ours|new", "2|theirs|old", "3|NULL|added");
  }

  @Test
  void settingsMayNameTheTableBehindTheSynonym() {
    createOrdersOfTwoUnits();

    commit(
        asOurUnit(OperationKind.INSERT, "HEADERS").set("columnValues", "HEADERS_ALL.ORG = 'ours'"),
        "{'ID':3}");

    assertThat(db.table("OTHER.HEADERS_ALL")).contains("3|ours|NULL");
    assertThat(statements()).singleElement().asString().contains("\"APP\".\"HEADERS\"");
  }

  @Test
  void twoNamesForOneTableEachKeepTheirPolicy() {
    createOrdersOfTwoUnits();
    db.execute("CREATE SYNONYM HEADERS_ALL FOR OTHER.HEADERS_ALL");

    Outcome outcome =
        run(
            asOurUnit(OperationKind.UPDATE, "*"),
            "{'HEADERS_ALL':[{'ID':2,'NOTE':'all'}]}",
            "{'HEADERS':[{'ID':2,'NOTE':'ours'}]}");

    assertThat(outcome.statuses()).containsExactly(Status.COMMITTED, Status.REJECTED);
    assertThat(db.table("OTHER.HEADERS_ALL")).contains("2|theirs|all");
  }

  @Test
  void aProfileOfSeveralTablesNamesTheSynonyms() {
    createOrdersOfTwoUnits();
    Settings settings = db.step(OperationKind.INSERT, "*").set("childTables", "HEADERS").settings();

    assertThat(OperationKind.INSERT.definition().requestProfile(settings).orElseThrow())
        .contains("\"HEADERS\"")
        .doesNotContain("HEADERS_ALL");
  }

  @Test
  void aPublicSynonymIsNamedWithoutASchema() {
    db.createOtherSchema("CREATE TABLE ITEMS (ID NUMBER GENERATED ALWAYS AS IDENTITY, N NUMBER)");
    db.execute("CREATE PUBLIC SYNONYM GOODS FOR OTHER.ITEMS");

    commit(db.step(OperationKind.INSERT, "goods"), "{'N':5}");

    assertThat(statements()).singleElement().asString().startsWith("INSERT INTO GOODS ");
    assertThat(db.table("OTHER.ITEMS")).containsExactly("1|5");
  }

  private void createEditionedOrders() {
    db.createOtherSchema(
        "CREATE SEQUENCE S",
        "CREATE TABLE HEADERS (ID NUMBER DEFAULT S.NEXTVAL NOT NULL, NOTE VARCHAR2(3), \"NOTE#1\""
            + " VARCHAR2(9) DEFAULT 'none', CONSTRAINT U1 UNIQUE (ID))",
        "CREATE TABLE LINES (\"HID#1\" NUMBER NOT NULL REFERENCES HEADERS (ID), N NUMBER NOT NULL,"
            + " QTY NUMBER)",
        "CREATE UNIQUE INDEX LINES_U1 ON LINES (\"HID#1\", N)",
        "CREATE EDITIONING VIEW \"HEADERS#\" AS SELECT ID, \"NOTE#1\" AS NOTE FROM HEADERS",
        "CREATE EDITIONING VIEW \"LINES#\" AS SELECT \"HID#1\" AS HID, N, QTY FROM LINES");
    db.execute("CREATE SYNONYM HEADERS FOR OTHER.\"HEADERS#\"");
  }

  @Test
  void anEditioningViewHasItsTablesKeysAndBatchesLikeIt() {
    createEditionedOrders();

    commit(
        db.step(OperationKind.UPSERT, "HEADERS"),
        "{'ID':1,'NOTE':'longer','LINES':[{'N':1,'QTY':1},{'N':2,'QTY':2}]}",
        "{'ID':2,'NOTE':'second','LINES':[{'N':1,'QTY':3}]}");

    assertThat(db.tap().work()).containsExactly("MERGE HEADERS", "MERGE LINES#", "commit");
    assertThat(statements().get(0)).contains("\"APP\".\"HEADERS\"");
    assertThat(db.table("OTHER.HEADERS")).containsExactly("1|NULL|longer", "2|NULL|second");
    assertThat(db.table("OTHER.LINES")).containsExactly("1|1|1", "1|2|2", "2|1|3");
  }

  @Test
  void triggersThatTheUserCannotSeeKeepInputOrderAndHaveTheirKeysReadBack() {
    db.createOtherSchema(
        "CREATE SEQUENCE S START WITH 50",
        "CREATE TABLE H (ID NUMBER PRIMARY KEY, N NUMBER)",
        "CREATE TABLE L (HID NUMBER REFERENCES H (ID), N NUMBER)",
        "CREATE TRIGGER FILL BEFORE INSERT ON H FOR EACH ROW BEGIN :NEW.ID := OTHER.S.NEXTVAL;"
            + " END;");
    db.server().revokeObjectGrants();

    commit(
        db.step(OperationKind.INSERT, "OTHER.H"),
        "{'ID':1,'L':[{'N':1}]}",
        "{'ID':2,'L':[{'N':2}]}");

    assertThat(db.table("OTHER.L")).containsExactly("50|1", "51|2");
    assertThat(db.tap().work())
        .filteredOn(call -> call.startsWith("INSERT"))
        .containsExactly("INSERT H", "INSERT L", "INSERT H", "INSERT L");
  }

  @Test
  void aNameIsFoundAndMissedWithoutListingASchema() {
    db.execute(
        "CREATE TABLE ORDERS (ID NUMBER, N NUMBER)",
        "CREATE SEQUENCE ORDERS_S",
        "CREATE SYNONYM SALES FOR ORDERS");
    db.execute(
        IntStream.range(0, 40)
            .mapToObj(i -> "CREATE SEQUENCE S" + i + "; CREATE SYNONYM T" + i + " FOR ORDERS")
            .toArray(String[]::new));

    commit(
        db.step(OperationKind.INSERT, "sales").set("columnValues", "ID = orders_s.NEXTVAL"),
        "{'N':1}");
    assertThat(db.tap().calls()).noneMatch(call -> call.sql().matches(".*(ALL_SYNONYMS| LIKE ).*"));
    assertThatThrownBy(() -> run(db.step(OperationKind.INSERT, "PRDERS"), "{}"))
        .hasMessageContaining("is ORDERS");

    assertThat(db.tap().count("next")).as("rows fetched").isLessThan(50);
  }

  @Test
  void namesThatNeedNoQuotesLoseThemWhereKeysAreReturned() {
    db.execute(
        "CREATE TABLE T (ID NUMBER GENERATED ALWAYS AS IDENTITY, N NUMBER)",
        "CREATE TABLE \"ORDER\" (ID NUMBER GENERATED ALWAYS AS IDENTITY, N NUMBER)");

    commit(db.step(OperationKind.INSERT, "T"), "{'N':1}");
    commit(db.step(OperationKind.INSERT, "ORDER"), "{'N':1}");

    assertThat(statements())
        .map(sql -> sql.split(" ")[2])
        .containsExactly("APP.T", "APP.\"ORDER\"");
  }

  @Test
  void aSynonymOverALinkHidesThePublicOneOfItsName() {
    db.createOtherSchema("CREATE TABLE LOCAL_COPY (ID NUMBER)");
    db.execute("CREATE PUBLIC SYNONYM STOCK FOR OTHER.LOCAL_COPY");
    db.server().addRemoteSynonym("STOCK");

    assertThatThrownBy(() -> run(db.step(OperationKind.INSERT, "stock"), "{'ID':1}"))
        .hasMessageContaining("database link");
  }
}
