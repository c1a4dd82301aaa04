package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;

class TypesTest extends WriteBehaviour {
  /**
   * Writes JSON values into a column of the type by every kind of statement, alone and in batches,
   * and expects the text that follows each value.
   */
  private void assertStores(String type, String... valuesAndTexts) {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V " + type + ")");
    int count = valuesAndTexts.length / 2;
    String[] documents =
        many(count, id -> "{'ID':%d,'V':%s}".formatted(id, valuesAndTexts[2 * id - 2]));
    String[] rows = many(count, id -> id + "|" + valuesAndTexts[2 * id - 1]);
    insert("T").run(documents).commitsAll();
    assertTable("T", rows);
    for (Write write : List.of(update("T"), upsert("T"))) {
      write.run(many(count, id -> "{'ID':" + id + ",'V':null}")).commitsAll();
      assertRows("SELECT ID FROM T WHERE V IS NOT NULL");
      write.run(documents).commitsAll();
      assertTable("T", rows);
    }
    db.execute("DELETE FROM T");
    upsert("T").set("batchCount", 1).run(documents).commitsAll();
    assertTable("T", rows);
    db.execute("DROP TABLE T");
  }

  @OnEachDatabase
  void numbersKeepEveryDigit() {
    assertStores("NUMBER(19)", "9007199254740995", "9007199254740995", "'-12'", "-12");
    assertStores("NUMBER(30,12)", "987654321012.123456789012", "987654321012.123456789012");
    assertStores("NUMBER", "1e30", "1" + "0".repeat(30), "'0.1'", "0.1", "true", "1", "false", "0");
    assertStores("FLOAT", "0.12345678901234567890123", "0.12345678901234567890123");
  }

  @OnEachDatabase
  void theDatabaseRoundsToTheScale() {
    assertStores("NUMBER(5,2)", "1.235", "1.24", "'-1.2350'", "-1.24");
    assertStores("INTEGER", "2.0", "2", "7", "7");
  }

  @OnEachDatabase
  void rejectsNumbersThatCannotBeStored() {
    db.execute("CREATE TABLE T (N NUMBER, SMALL NUMBER(3))");

    insert("T")
        .rejects("{'N':1e126}", "Column N", "1e126")
        .rejects("{'N':-1e999999999}", "Column N")
        .rejects("{'N':'1,500'}", "Column N", "Decimal Mark")
        .rejects("{'SMALL':1000}", " T");
  }

  @OnEachDatabase
  void floatsAreStoredBitForBit() {
    assertStores("BINARY_FLOAT", "0.1", "0.1", "'NaN'", "NaN");
    assertStores(
        "BINARY_DOUBLE", "0.30000000000000004", "0.30000000000000004", "'-Infinity'", "-Infinity");
  }

  @OnEachDatabase
  void textStaysText() {
    assertStores(
        "VARCHAR2(40)",
        "null",
        "NULL",
        "'null'",
        "null",
        "'say \\'hi\\'\\\\\\n\\u0027; --'",
        "say \"hi\"\\\n'; --",
        "' ? :ID '",
        " ? :ID ",
        "1.50",
        "1.50",
        "true",
        "true");
  }

  @OnEachDatabase
  void everyTextTypeTakesUnicode() {
    for (String type :
        List.of("CHAR(20)", "NCHAR(20)", "VARCHAR2(20)", "NVARCHAR2(20)", "CLOB", "NCLOB")) {
      assertStores(type, "'é日\uD83D\uDE00'", "é日\uD83D\uDE00", "''", "NULL");
    }
  }

  @OnEachDatabase
  void binaryIsBase64() {
    assertStores("RAW(3)", "'AP8Q'", "00ff10", "''", "NULL");
    assertStores(
        "BLOB", "'" + "AP8Q".repeat(20_000) + "'", "00ff10".repeat(20_000), "'AA=='", "00");
  }

  @OnEachDatabase
  void storesBooleans() {
    assertStores("BOOLEAN", "true", "true", "'N'", "false", "null", "NULL");
  }

  @OnEachDatabase
  void aJsonColumnTakesAnObjectAnArrayOrJsonText() {
    String large = "['" + "x".repeat(40_000) + "']";
    assertStores(
        "JSON",
        "{'a': [1, 9007199254740995]}",
        "{\"a\":[1,9007199254740995]}",
        "'[true]'",
        "[true]",
        large,
        large.replace('\'', '"'));
    db.execute("CREATE TABLE J (V JSON)");

    insert("J")
        .rejects("{'V':'plain text'}", "Column V", "not JSON")
        .rejects("{'V':{'a':'x\\ud800y'}}", "Column V", "half of a Unicode pair")
        .rejects("{'V':'[\\'x\\\\ud800y\\']'}", "Column V", "half of a Unicode pair");
  }

  @OnEachDatabase
  void storesEachKindOfTime() {
    assertStores("DATE", "'2026-03-04T05:06:07Z'", "2026-03-04T05:06:07");
    assertStores("TIMESTAMP", "'2026-03-04 05:06:07.1234569'", "2026-03-04T05:06:07.123456");
    assertStores("TIMESTAMP WITH TIME ZONE", "'2026-03-04T05:06+02:00'", "2026-03-04T03:06:00Z");
  }

  @OnEachDatabase(needs = Feature.LOCAL_TIME_ZONE)
  void storesTimesInTheLocalZone() {
    assertStores(
        "TIMESTAMP WITH LOCAL TIME ZONE", "'2026-03-04T05:06+02:00'", "2026-03-04T03:06:00Z");
  }

  @OnEachDatabase
  void upsertsLargeTextsOfEverySizeTwice() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, C CLOB, V VARCHAR2(4000))");
    for (String letter : List.of("a", "b")) {
      String v = letter.repeat(4000);
      List<String> texts =
          List.of(letter.repeat(5), letter.repeat(4001), letter.repeat(40_000), "");

      upsert("T")
          .run(many(4, id -> "{'ID':%d,'C':'%s','V':'%s'}".formatted(id, texts.get(id - 1), v)))
          .commitsAll();

      assertTable("T", many(4, id -> id + "|" + (id == 4 ? "NULL" : texts.get(id - 1)) + "|" + v));
    }
  }

  @OnEachDatabase
  void aColumnOfAnotherTypeMattersOnlyWhenUsed() {
    String type = db.product() == Product.ORACLE ? "BFILE" : "uuid";
    db.execute("CREATE TABLE T (ID NUMBER, SPAN " + type + ")");

    Written written = insert("T").run("{'ID':1}", "{'ID':2,'SPAN':'1 00:00:00'}");

    written.gives(COMMITTED, REJECTED).says(1, "UNSUPPORTED_TYPE", "SPAN");
    assertThat(written.outcome().result(1).message()).containsIgnoringCase(type);
  }

  @OnEachDatabase
  void aGuidIsItsSixteenBytesInAWriteAndAsAKey() {
    String guid = "0F8E2C1A5B7D4E3F9A601C2D3E4F5A6B";
    db.execute("CREATE TABLE T (ID RAW(16), WIDE RAW(32))");
    // PostgreSQL's binary columns have no length to tell by.
    String format = db.product() == Product.POSTGRESQL ? "HEX" : "AUTO";

    insert("T")
        .rejects("{'WIDE':'" + guid + "'}", "Column WIDE", "Binary Format")
        .set("binaryFormat", format)
        .run("{'ID':'" + guid + "'}")
        .commitsAll();

    assertTable("T", "0f8e2c1a5b7d4e3f9a601c2d3e4f5a6b|NULL");
    Outcome found =
        db.step(OperationKind.LOOKUP, "T")
            .set("key", "id")
            .set("binaryFormat", format)
            .run("{\"id\":\"" + guid + "\"}");
    assertThat(found.texts()).singleElement().asString().contains("\"WIDE\":null");
  }
}
