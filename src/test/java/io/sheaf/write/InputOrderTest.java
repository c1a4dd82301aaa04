package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;

/** Where the order of rows shows, or Sheaf cannot tell whether it does, input order is kept. */
class InputOrderTest extends WriteBehaviour {
  private static final String COUNT_ROWS = "select count(*) from \"T\"";

  private Written feed(String... records) {
    return upsert("T").set("deleteWhen", "OP = D").run(records);
  }

  private void upsertDeleteUpsert() {
    feed("{'ID':2}", "{'ID':1,'OP':'D'}", "{'ID':3}").commitsAll();
  }

  @OnEachDatabase
  void triggersFillAnOutboxInInputOrder() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(3) PRIMARY KEY)",
        "INSERT INTO T VALUES (1)",
        "CREATE TABLE OUTBOX (N NUMBER GENERATED ALWAYS AS IDENTITY, ID NUMBER(3))",
        "CREATE TRIGGER T_OUT AFTER INSERT OR DELETE ON T FOR EACH ROW BEGIN INSERT INTO OUTBOX"
            + " (ID) VALUES (NVL(:NEW.ID + 0, :OLD.ID + 0)); END;");
    upsertDeleteUpsert();
    assertThat(db.rows("SELECT ID FROM OUTBOX ORDER BY N")).containsExactly("2", "1", "3");
  }

  @OnEachDatabase
  void aLaterDeleteDoesNotLiftAnExclusion() {
    assumeTrue(db.product() == Product.POSTGRESQL);
    db.execute("CREATE TABLE T (ID NUMBER(3) PRIMARY KEY, CODE NUMBER(3), exclude (CODE WITH =))");
    fill("T", "1, 5");
    feed("{'ID':9,'OP':'D'}", "{'ID':2,'CODE':5}", "{'ID':1,'OP':'D'}")
        .gives(COMMITTED, REJECTED, COMMITTED);
  }

  @OnEachDatabase
  void aPartitionsTriggerSeesTheRowsThatItWouldSingly() {
    assumeTrue(db.product() == Product.POSTGRESQL);
    db.execute(
        "CREATE TABLE T (ID NUMBER(3) PRIMARY KEY, SEEN NUMBER(3)) PARTITION BY range (ID)",
        "CREATE TABLE PART PARTITION of T DEFAULT",
        "INSERT INTO T VALUES (1, 0)",
        "CREATE TRIGGER SEE BEFORE INSERT ON PART FOR EACH ROW BEGIN :NEW.SEEN := (%s); END;"
            .formatted(COUNT_ROWS));
    upsertDeleteUpsert();
    assertTable("T", "2|1", "3|1");
  }

  @OnEachDatabase
  void aDefaultSeesTheRowsThatItWouldSingly() {
    assumeFalse(db.product().speaksOracle(), "Oracle's defaults cannot read tables");
    db.execute("CREATE TABLE T (ID NUMBER(3) PRIMARY KEY)");
    String seen = "(" + COUNT_ROWS + ")";
    if (db.product() == Product.POSTGRESQL) {
      db.execute(
          "create function seen() returns bigint language sql as '%s'".formatted(COUNT_ROWS));
      seen = "seen()";
    }
    db.execute(
        "CREATE TABLE L (ID NUMBER(3) REFERENCES T (ID), SEEN NUMBER(3) DEFAULT %s)"
            .formatted(seen));
    insert("T").run(many(2, "{'ID':%d,'L':{'ID':%<d}}"::formatted)).commitsAll();
    assertTable("L", "1|1", "2|2");
  }
}
