package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.WriteBehaviour;

/** Documents that reach one row, or one unique value, although their keys do not show it. */
class OverlappingRowsTest extends WriteBehaviour {

  @OnEachDatabase
  void aRowThatIsFirstAChildAndThenARootKeepsItsLastValue() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, A NUMBER(9), BOSS NUMBER(9) REFERENCES T (ID))");
    insert("T").run("{'ID':1,'T':{'ID':2}}").commitsAll();

    upsert("T").run("{'ID':1,'A':1,'T':{'ID':2,'A':1}}", "{'ID':2,'A':2}").commitsAll();

    assertTable("T", "1|1|NULL", "2|2|1");
  }

  @OnEachDatabase
  void aLaterMoveDoesNotFreeAParentsOnlyPlace() {
    db.execute(
        "CREATE TABLE H (ID NUMBER(3) PRIMARY KEY)",
        "CREATE TABLE L (ID NUMBER(3) PRIMARY KEY, HID NUMBER(3) UNIQUE REFERENCES H (ID))");
    fill("H", "1", "2", "3");
    fill("L", "10, 1", "20, NULL");

    update("*")
        .run("{'L':{'ID':20,'HID':2}}", "{'H':{'ID':1,'L':{'ID':30}}}", "{'L':{'ID':10,'HID':3}}")
        .gives(COMMITTED, REJECTED, COMMITTED);

    assertTable("L", "10|3", "20|2");
  }

  @OnEachDatabase
  void aComputedKeyFindsTheRowThatAnEarlierDocumentGaveIt() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(3) PRIMARY KEY, A NUMBER(3), C NUMBER(3), U NUMBER(4) GENERATED ALWAYS AS (C + 1) %s, BOSS NUMBER(3) REFERENCES T (ID))"
            .formatted(db.product() == Product.POSTGRESQL ? "stored" : ""),
        "INSERT INTO T (ID, C) VALUES (1, 1)",
        "INSERT INTO T (ID, C, BOSS) VALUES (2, 5, 1)");

    update("T")
        .set("keyColumns", "U")
        .set("onNotFound", "IGNORE")
        .run("{'U':2,'A':1,'T':{'U':6,'C':7}}", "{'U':8,'A':2,'T':[]}")
        .commitsAll();

    assertTable("T", "1|1|1|2|NULL", "2|2|7|8|1");
  }

  @OnEachDatabase
  void aKeyThatIgnoresCaseKeepsItsLastValue() {
    String key = textThatIgnoresCase();
    db.execute(
        "CREATE TABLE T (ID %s PRIMARY KEY, A NUMBER(3), BOSS %<s REFERENCES T (ID))"
            .formatted(key));
    fill("T", "'a', 0, NULL", "'b', 0, 'a'");

    upsert("T").run("{'ID':'a','A':1,'T':{'ID':'b','A':1}}", "{'ID':'B','A':2}").commitsAll();

    assertTable("T", "a|1|NULL", "b|2|a");
  }

  @OnEachDatabase
  void aKeyThatIgnoresCaseKeepsOnlyItsLastChildren() {
    String key = textThatIgnoresCase();
    db.execute(
        "CREATE TABLE H (ID %s PRIMARY KEY, A NUMBER(3))".formatted(key),
        "CREATE TABLE L (HID %s REFERENCES H (ID), N NUMBER(3))".formatted(key));

    upsert("H")
        .set("childMode", "REPLACE")
        .run("{'ID':'a','A':1,'L':{'N':1}}", "{'ID':'A','A':2,'L':{'N':2}}")
        .commitsAll();

    assertRows("SELECT N FROM L", "2");
  }

  private String textThatIgnoresCase() {
    assumeTrue(db.product() == Product.POSTGRESQL);
    db.execute(
        "create collation ci (provider = icu, locale = 'und-u-ks-level2', deterministic = false)");
    return "varchar(9) collate ci";
  }
}
