package io.sheaf.write;

import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Sparse, repeating and audited input must cost about the round trips of tidy input. */
class UntidyRoundTripsTest extends WriteBehaviour {

  private final Random random = new Random(1);

  private void assertCost(int mostExecutions, int mostTexts) {
    List<JdbcCall> executions = db.tap().calls().stream().filter(JdbcCall::isExecution).toList();
    assertThat(executions.size()).as("executions").isBetween(1, mostExecutions);
    assertThat(executions.stream().map(JdbcCall::sql).distinct())
        .hasSizeLessThanOrEqualTo(mostTexts);
  }

  private void createWideTable() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, %s)"
            .formatted(
                String.join(
                    ", ",
                    many(
                        20,
                        i -> "C" + i + (i % 2 == 0 ? " NUMBER(9) DEFAULT 5" : " VARCHAR2(9)")))));
  }

  private String sparse(int id) {
    return "{'ID':"
        + id
        + String.join("", many(20, i -> random.nextBoolean() ? ",'C" + i + "':" + i : ""))
        + "}";
  }

  /** Half of the keys are one of the latest fifty again. */
  private int repeating(int id) {
    return random.nextBoolean() ? Math.max(1, id - random.nextInt(50)) : id;
  }

  @OnEachDatabase
  void sparseRowsShareOneStatement() {
    createWideTable();

    insert("T").run(many(2000, this::sparse)).commitsAll();
    assertCost(2, 1);
    upsert("T").run(many(2000, this::sparse)).commitsAll();
    assertCost(2, 1);
    update("T").run(many(2000, this::sparse)).commitsAll();
    assertCost(2, 1);
  }

  @OnEachDatabase
  void repeatedKeysStayInTheirBatch() {
    createWideTable();

    upsert("T").run(many(2000, id -> sparse(repeating(id)))).commitsAll();

    assertCost(2, 1);
  }

  @OnEachDatabase
  void repeatedKeysAmongStatementsOfTheirOwnCostOnlyTheirDepth() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, A NUMBER(9) DEFAULT LENGTH(USER), B NUMBER(9)"
            + " DEFAULT LENGTH(USER), C DATE DEFAULT SYSDATE, D NUMBER(9))");
    List<String> fields = List.of(",'A':1", ",'B':2", ",'C':'2026-03-04'");

    upsert("T")
        .run(
            many(
                1000,
                id ->
                    "{'D':1,'ID':"
                        + repeating(id)
                        + String.join(
                            "", many(3, i -> random.nextBoolean() ? fields.get(i - 1) : ""))
                        + "}"))
        .commitsAll();

    assertCost(32, 8);
  }

  @OnEachDatabase
  void repeatedOrdersMergeInOneBatchForEachTable() {
    createOrders();

    upsert("H").run(many(300, id -> order(repeating(id), 1, 2))).commitsAll();

    assertCost(2, 2);
  }

  @OnEachDatabase
  void repeatedOrdersAreReplacedInOneRoundForEachRepeat() {
    createOrders();

    upsert("H")
        .set("childMode", "REPLACE")
        .run(many(300, id -> order(1 + id % 150, 1, 2)))
        .commitsAll();

    assertCost(8, 4);
    assertRows("SELECT COUNT(*) FROM L", "300");
  }

  @OnEachDatabase
  void aNullInAUniquePairKeepsTheBatches() {
    createOrders();
    db.execute("ALTER TABLE H ADD CODE NUMBER(9)", "ALTER TABLE H ADD UNIQUE (CODE, NOTE)");

    upsert("H")
        .run(many(300, id -> order(id, 1, 2).replace("'L'", "'CODE':" + id + ",'NOTE':null,'L'")))
        .commitsAll();

    assertCost(2, 2);
  }

  @OnEachDatabase
  void triggersThatSeeNoOtherDocumentKeepTheBatches() {
    assumeTrue(db.product() != Product.H2, "H2's triggers have no body that Sheaf could read");
    createOrders();
    db.execute(
        "ALTER TABLE H ADD MADE TIMESTAMP",
        "ALTER TABLE L ADD MADE DATE",
        "CREATE TABLE LOGGED (HID NUMBER(9))",
        "CREATE TRIGGER H_MADE BEFORE INSERT ON H FOR EACH ROW BEGIN :NEW.MADE :="
            + " CURRENT_TIMESTAMP; END;",
        "CREATE TRIGGER L_MADE BEFORE INSERT ON L FOR EACH ROW BEGIN :NEW.MADE := %s; END;"
            .formatted(db.product() == Product.ORACLE ? "TRUNC(SYSDATE)" : "SYSDATE"),
        "CREATE TRIGGER H_LOG AFTER INSERT ON H FOR EACH ROW BEGIN INSERT INTO LOGGED VALUES"
            + " (:NEW.ID); END;");

    insert("H").run(many(100, id -> order(id, 1, 2))).commitsAll();
    assertCost(2, 2);
    upsert("H").set("childMode", "REPLACE").run(many(200, id -> order(id, 1, 2))).commitsAll();
    assertCost(4, 4);
    assertRows("SELECT COUNT(*) FROM LOGGED", "200");
  }

  @OnEachDatabase
  void deepTreesCostWhatShallowOnesDo() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, BOSS NUMBER(9) REFERENCES T (ID))");

    insert("T")
        .run(
            many(
                100,
                id ->
                    String.join(",'T':", many(8, level -> "{'ID':" + (10 * id + level)))
                        + "}".repeat(8)))
        .commitsAll();

    assertCost(2, 2);
    assertRows("SELECT COUNT(*) FROM T WHERE BOSS = ID - 1", "700");
  }

  @OnEachDatabase
  void theLastOfManyLinesIsFoundBadInBatches() {
    createOrders();

    insert("H")
        .run(order(1, IntStream.range(-2999, 1).map(Math::abs).toArray()))
        .gives(REJECTED)
        .has(0, "{'path':'/L/2999'}");

    assertCost(12, 2);
    assertTable("H");
  }

  @OnEachDatabase
  void aChangeFeedWithVersionsIsBatched() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V NUMBER(9))");
    insert("T").run(many(500, "{'ID':%d,'V':1}"::formatted));

    upsert("T")
        .set("versionColumn", "V")
        .set("deleteWhen", "OP = D")
        .set("receiptTable", "NONE")
        .run(many(1000, id -> "{'ID':%d,'V':2,'OP':'%s'}".formatted(id, id % 10 == 0 ? "D" : "U")))
        .commitsAll();

    assertCost(3, 3);
    assertRows("SELECT COUNT(*) FROM T", "900");
  }

  /** 2,000 sparse documents with repeating keys, each with a rising version. */
  private String[] untidyFeed(IntFunction<String> moreFields) {
    return many(
        2000, id -> sparse(repeating(id)).replace("}", ",'V':" + id + moreFields.apply(id) + "}"));
  }

  @OnEachDatabase
  void eachSettingForFeedsBatchesSparseDocumentsWithRepeatedKeys() {
    createWideTable();
    db.execute("ALTER TABLE T ADD V NUMBER(9)", "ALTER TABLE T ADD N NUMBER(9)", ReceiptTables.DDL);

    insert("T").set("ifExists", "SKIP").run(untidyFeed(id -> "")).commitsSomeAndLeavesTheRest();
    assertCost(21, 6);
    update("T").set("onNotFound", "IGNORE").run(untidyFeed(id -> "")).commitsSomeAndLeavesTheRest();
    assertCost(2, 1);
    upsert("T")
        .set("commitOption", "RECORD")
        .set("columnValues", "T.N = ROW_NUMBER ALWAYS")
        .run(untidyFeed(id -> ""))
        .commitsAll();
    assertCost(3, 1);
    upsert("T")
        .set("receiptTable", "RECEIPTS")
        .set("receiptKey", "V")
        .run(untidyFeed(id -> ""))
        .commitsAll();
    assertCost(4, 2);
    upsert("T")
        .set("versionColumn", "V")
        .set("deleteWhen", "OP = D")
        .set("receiptTable", "NONE")
        .run(untidyFeed(id -> id % 10 == 0 ? ",'OP':'D'" : ",'OP':'U'"))
        .commitsSomeAndLeavesTheRest();
    assertCost(14, 4);
  }

  @OnEachDatabase
  void synchronisingChildrenAndSkippingRowsAreBatched() {
    createOrders();
    insert("H").run(many(100, id -> order(id, 1, 2, 3)));

    insert("H").set("ifExists", "SKIP").run(many(200, id -> order(id, 1, 2)));
    assertCost(3, 3);
    upsert("H").set("childMode", "SYNC").run(many(200, id -> order(id, 7))).commitsAll();
    assertCost(5, 5);
    assertRows("SELECT COUNT(*), SUM(QTY) FROM L", "200|1400");
  }

  @OnEachDatabase
  void aTableThatRefusesTheSharedStatementGetsExactOnes() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, A NUMBER(9), B NUMBER(9))");
    fill("T", "1, 0, 0", "2, 0, 0");
    Step step = db.step(OperationKind.UPDATE, "T");
    db.tap()
        .before(call -> call.isExecution() && call.sql().contains("COALESCE"))
        .times(9)
        .fail(db.product().error(ErrorClass.SETUP));

    new Written(step.run("{\"ID\":1,\"A\":1}", "{\"ID\":2,\"B\":2}")).commitsAll();

    assertTable("T", "1|1|0", "2|0|2");
  }
}
