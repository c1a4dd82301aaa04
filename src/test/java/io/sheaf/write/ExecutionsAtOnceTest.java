package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.sheaf.commit.faults.Together;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;

/** Writes that could add the same row twice, since no unique key or table lock stops them. */
class ExecutionsAtOnceTest extends WriteBehaviour {
  @BeforeEach
  void createTables() {
    db.execute(
        "CREATE TABLE T (CODE VARCHAR2(9), V NUMBER(3))",
        "CREATE TABLE U (CODE VARCHAR2(9) UNIQUE, V NUMBER(3))",
        "CREATE TABLE L (CODE VARCHAR2(9) REFERENCES U (CODE), N NUMBER(3))",
        ReceiptTables.DDL);
  }

  @OnEachDatabase
  void theyNeedAReceiptTableUnlessItIsDeclined() {
    for (Write write : List.of(upsert("T"), insert("T").set("ifExists", "SKIP"))) {
      write.set("keyColumns", "CODE").isRefused("Receipt Table", "unique", "CODE", "NONE");
    }
    upsert("*")
        .set("keyColumns", "T.CODE")
        .run("{'T':{'CODE':'a'}}")
        .gives(FAILED)
        .says(0, "Receipt Table");
    assertTable("T");

    upsert("T")
        .set("keyColumns", "CODE")
        .set("receiptTable", "NONE")
        .run("{'CODE':'a'}")
        .commitsAll();
    update("T").set("keyColumns", "CODE").run("{'CODE':'a','V':1}").commitsAll();
  }

  @OnEachDatabase
  void aUniqueKeyNeedsNone() {
    Write write = upsert("U").set("keyColumns", "CODE");
    write.run("{'CODE':'a'}").commitsAll();
    write.set("receiptTable", "RECEIPTS").isRefused("Receipt Key");
  }

  @OnEachDatabase
  void twoUpsertsAddOneRow() throws Exception {
    assertThat(twiceAtOnce(takingTurns(OperationKind.UPSERT), "{\"CODE\":\"a\",\"V\":1}"))
        .containsOnly(COMMITTED);
    assertTable("T", "a|1");
    assertTable("RECEIPTS");
  }

  @OnEachDatabase
  void ofTwoInsertsOneSkipsTheRow() throws Exception {
    Step step = takingTurns(OperationKind.INSERT).set("ifExists", "SKIP");
    assertThat(twiceAtOnce(step, "{\"CODE\":\"a\",\"V\":1}"))
        .containsExactlyInAnyOrder(COMMITTED, UNCHANGED);
    assertTable("T", "a|1");
  }

  @OnEachDatabase
  void childrenAreGuardedByTheirParentsLock() throws Exception {
    fill("U", "'a', 1");
    Step step = db.step(OperationKind.UPSERT, "U").set("keyColumns", "CODE, L.N");
    assertThat(twiceAtOnce(step, "{\"CODE\":\"a\",\"L\":[{\"N\":1}]}")).containsOnly(COMMITTED);
    assertTable("L", "a|1");
  }

  @OnEachDatabase
  void aRefreshThatLocksNoTableNeedsAReceiptTable() {
    for (String before :
        List.of("DELETE FROM T WHERE V = 1", "BEGIN CLEAR; END;", "CALL CLEAR()")) {
      insert("T")
          .inOneTransaction()
          .set("beforeStatement", before)
          .isRefused("Receipt Table", "NONE");
    }
  }

  @OnEachDatabase
  void twoRefreshesWithAConditionLeaveOneSetOfRows() throws Exception {
    Step step =
        db.step(OperationKind.INSERT, "T")
            .set("commitOption", "TRANSACTION")
            .set("beforeStatement", db.sql("DELETE FROM T WHERE V = 1"))
            .set("receiptTable", "RECEIPTS");
    assertThat(twiceAtOnce(step, "{\"CODE\":\"a\",\"V\":1}")).containsOnly(COMMITTED);
    assertTable("T", "a|1");
  }

  private Step takingTurns(OperationKind kind) {
    return db.step(kind, "T").set("keyColumns", "CODE").set("receiptTable", "RECEIPTS");
  }

  /** The first to reach its commit gives the other a while to get there too. */
  private List<Status> twiceAtOnce(Step step, String document) throws Exception {
    CountDownLatch bothHaveWritten = new CountDownLatch(2);
    db.tap()
        .before("commit")
        .times(2)
        .run(
            () -> {
              bothHaveWritten.countDown();
              assertDoesNotThrow(() -> bothHaveWritten.await(200, TimeUnit.MILLISECONDS));
            });
    Callable<Outcome> run = () -> step.run(document);
    return Together.run(List.of(run, run));
  }
}
