package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.write.WriteProfiles;
import io.sheaf.write.settings.WriteKind;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

class ReceiptsTest extends WriteBehaviour {
  private static final String FIRST = "{'MSG':'a','N':1}";
  private static final String SECOND = "{'MSG':'b','N':2}";

  @BeforeEach
  void createTables() {
    db.execute("CREATE TABLE T (N NUMBER(9) CHECK (N > 0), NOTE VARCHAR2(20))", ReceiptTables.DDL);
  }

  private static Write keyed(Write write, String key) {
    return write.set("receiptTable", "RECEIPTS").set("receiptKey", key);
  }

  private Write insert() {
    return keyed(insert("T"), "MSG");
  }

  @OnEachDatabase
  void aResendChangesNothingUnderEachCommitOption() {
    for (CommitOption option : CommitOption.values()) {
      db.execute("DELETE FROM T", "DELETE FROM RECEIPTS");
      Write write = insert().set("commitOption", option);
      write.run(FIRST, FIRST).gives(COMMITTED, UNCHANGED);
      write
          .run(FIRST, array(FIRST, SECOND, SECOND))
          .gives(UNCHANGED, COMMITTED)
          .has(0, "{'rowsAffected':0}")
          .lacks(0, "unchanged")
          .has(1, "{'rowsAffected':1,'unchanged':2}")
          .says(1, "1 row, 2 records left alone");
      assertRows("SELECT N FROM T", "1", "2");
      assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "a", "b");
    }
  }

  @OnEachDatabase
  void whiteSpaceAndFieldOrderAreNotContentButValuesAre() {
    insert().run("{'MSG':'a','N':1,'NOTE':'x y'}").commitsAll();
    insert()
        .run(
            "{ 'NOTE' : 'x\\u0020y',\n 'N':1.0, 'MSG':'a' }",
            "{'MSG':'a','N':1,'NOTE':'xy'}",
            SECOND,
            "{'MSG':'b','N':3}")
        .gives(UNCHANGED, REJECTED, COMMITTED, REJECTED)
        .says(1, "RECEIPT_CONFLICT", "'a'")
        .says(3, "RECEIPT_CONFLICT");
    assertRows("SELECT N FROM T", "1", "2");
  }

  @OnEachDatabase
  void aRejectedRecordLeavesNoReceiptSoItsCorrectionIsStored() {
    insert().run("{'MSG':'a','N':-1}", FIRST).gives(REJECTED, COMMITTED);
    insert().run(array(SECOND, "{'MSG':'c','N':-1}")).gives(REJECTED);
    assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "a");
  }

  @OnEachDatabase
  void aRecordLeftAloneSharesTheFateOfItsTransaction() {
    insert()
        .inOneTransaction()
        .run(FIRST, FIRST, "{'MSG':'c','N':-1}")
        .gives(ROLLED_BACK, ROLLED_BACK, REJECTED)
        .lacks(1, "unchanged");
    assertTable("RECEIPTS");
  }

  @OnEachDatabase
  void aRecordNeedsOneValueForItsKey() {
    insert()
        .rejects("{'N':1}", "MISSING_RECEIPT_KEY", "MSG")
        .rejects("{'N':1,'MSG':' '}", "MISSING_RECEIPT_KEY")
        .rejects("{'N':1,'MSG':null}", "MISSING_RECEIPT_KEY")
        .rejects("{'N':1,'MSG':[1,2]}", "INVALID_RECEIPT_KEY")
        .rejects("{'N':1,'MSG':'a','OTHER':1}", "UNKNOWN_FIELD");
    assertTable("T");
  }

  @OnEachDatabase
  void keysThatOnlyLookAlikeStayApart() {
    String longKey = "k".repeat(500);
    String[] records =
        Stream.of(
                "'a/b','B':'c'",
                "'a','B':'b/c'",
                "'日','B':1",
                "'本','B':1",
                "'A ','B':1",
                "'A','B':1",
                "'a','B':1",
                "'" + longKey + "','B':1",
                "'" + longKey + "','B':2")
            .map("{'N':1,'head':{'A':%s}}"::formatted)
            .toArray(String[]::new);
    Write write = keyed(insert("T"), "head/A, head/B");

    write.run(records).commitsAll();
    write.run(array(records)).gives(UNCHANGED);
  }

  @OnEachDatabase
  void scopesKeepStepsApart() {
    db.execute("CREATE TABLE U (N NUMBER(9))");
    insert().run(FIRST).gives(COMMITTED);
    keyed(insert("t"), "MSG").run(FIRST).gives(UNCHANGED);
    keyed(insert("U"), "MSG").run(FIRST).gives(COMMITTED);
    insert().set("receiptScope", "second feed").run(FIRST).gives(COMMITTED);
    assertRows("SELECT RECEIPT_SCOPE FROM RECEIPTS", "INSERT+T", "INSERT+U", "second+feed");
  }

  @OnEachDatabase
  void theNameOfAKeysPropertyIsTakenAsItIsWritten() {
    keyed(insert("T"), "PROPERTY(File (2)), PROPERTY(buyer's id)")
        .run(Write.input("{'N':1}").with("File (2)", "a").with("buyer's id", "b"))
        .gives(COMMITTED);
  }

  @OnEachDatabase
  void aPropertyKeysAWholeDocument() {
    Write write = keyed(insert("T"), "PROPERTY(file)");
    String two = "[{'N':1},{'N':1}]";
    for (String option : List.of("PROFILE", "TRANSACTION")) {
      db.execute("DELETE FROM T", "DELETE FROM RECEIPTS");
      write.set("commitOption", option).set("batchCount", 1);
      write
          .run(
              Write.input(two).with("file", "a"),
              Write.input(two).with("file", "b"),
              Write.input(two).with("file", "a"))
          .gives(COMMITTED, COMMITTED, UNCHANGED);
      write
          .run(Write.input("[{'N':1},{'N':2}]").with("file", "a"))
          .gives(REJECTED)
          .says(0, "RECEIPT_CONFLICT");
      write.rejects(two, "MISSING_RECEIPT_KEY", "property file");
      assertThat(db.table("T")).hasSize(4);
      assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "a", "b");
    }
  }

  @OnEachDatabase
  void aPropertyAndAFieldKeyARecord() {
    keyed(insert("T"), "N, PROPERTY(file)")
        .set("commitOption", "RECORD")
        .run(
            Write.input("[{'N':1},{'N':2}]").with("file", "a"),
            Write.input("[{'N':2},{'N':3}]").with("file", "a"))
        .has(1, "{'unchanged':1}");
    assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "a/1", "a/2", "a/3");
  }

  @OnEachDatabase
  void aRecordThatIsNotFoundGetsNoReceiptAndIsAppliedLater() {
    createBooks();
    fill("BOOKS", "1, 'old'");
    Write write = keyed(update("BOOKS"), "ID").set("onNotFound", "IGNORE");
    write.run(book(1), book(2)).gives(COMMITTED, UNCHANGED);
    fill("BOOKS", "2, 'old'");
    write.run(book(1), book(2)).gives(UNCHANGED, COMMITTED);

    keyed(write, "PROPERTY(file)")
        .run(
            Write.input(array(book(8), book(9))).with("file", "none"),
            Write.input(array(book(1), book(9))).with("file", "some"));
    assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "1", "2", "some");
  }

  @OnEachDatabase
  void newRecordsCostOneMoreBatchAndAResendOneQuery() {
    String[] records = many(300, n -> "{'MSG':%d,'N':1}".formatted(n));
    Write write = insert().set("batchCount", 100);
    write.run(records).commitsAll();
    assertThat(db.tap().work()).hasSize(9).startsWith("INSERT RECEIPTS", "INSERT T", "commit");

    write.run(records);
    assertThat(db.tap().work())
        .containsExactly(
            "INSERT RECEIPTS",
            "SELECT RECEIPTS",
            "commit",
            "SELECT RECEIPTS",
            "commit",
            "SELECT RECEIPTS",
            "commit");
  }

  /** The digests are SHA-256 of the content as the manual spells it, taken with sha256sum. */
  @OnEachDatabase
  void besideColumnValuesTheScopeMustBeNamedAndTheFormerOneKeepsItsReceipts() {
    insert().run(FIRST).commitsAll();

    Write filling = insert().set("columnValues", "T.NOTE = 'web'");
    filling.isRefused("Receipt Scope", "Column Values", "write: INSERT T");
    filling.set("receiptScope", "INSERT T").run(FIRST).gives(UNCHANGED);
    filling.set("receiptScope", "web").run(FIRST).gives(COMMITTED);
  }

  @OnEachDatabase
  void aPropertyThatFillsAKeyMustBePartOfTheReceiptKey() {
    db.execute(
        "CREATE TABLE P (ORG NUMBER(9), ID NUMBER(9), PRIMARY KEY (ORG, ID))",
        "CREATE TABLE U (ORG NUMBER(9), ID NUMBER(9), UNIQUE (ORG, ID))");
    for (String table : List.of("P", "U")) {
      Write write =
          keyed(insert(table), "ID")
              .set("receiptScope", table)
              .set("columnValues", table + ".ORG = PROPERTY(org)");
      write.isRefused("Receipt Key", "ORG", "Add PROPERTY(org)");

      write
          .set("receiptKey", "ID, PROPERTY(ORG)")
          .run(Write.input("{'ID':1}").with("org", "7"), Write.input("{'ID':1}").with("org", "8"))
          .commitsAll();
      assertTable(table, "7|1", "8|1");
    }
    keyed(insert("*"), "P/ID")
        .set("receiptScope", "any")
        .set("columnValues", "P.ORG = PROPERTY(org)")
        .run(Write.input("{'P':{'ID':2}}").with("org", "7"))
        .gives(Status.FAILED)
        .says(0, "Add PROPERTY(org)");
  }

  @OnEachDatabase
  void rowsInVersionOneOfTheFormStayReadable() {
    String row = "'INSERT+T', '%s', '%s', '00000000000000000000000000000000', CURRENT_TIMESTAMP";
    fill(
        "RECEIPTS",
        row.formatted(
            "Gr%C3%BC%C3%9Fe+1%2F2",
            "fb440a92e49b287d671c666f0d7a1f576abc10be1706c5c4dd365de9250d52a8"),
        row.formatted(
            "#48bff54bdc125b6fa8e5dbcee0e5e24aff872dabbabb50878d6e1e744bc2cded",
            "c7e1bfa89be12036d6a707e5a5a7cad953c0ef67c66cdcdb669ed1077d6f5d0b"),
        row.formatted(
            "orders.csv", "19d1417750feeb253fb7fe7d4e680ccdacb9447643c1a89d0b7f13408b2b8b19"));

    insert()
        .run(
            "{'NOTE':'a\\'b','N':2.50e1,'MSG':'Grüße 1/2'}",
            "{'MSG':'" + "k".repeat(401) + "','N':null}")
        .gives(UNCHANGED, UNCHANGED);
    keyed(insert("T"), "PROPERTY(file)")
        .set("unknownFields", "IGNORE")
        .run(Write.input("[{'N':1,'L':[{'b':true,'a':2},3]},{'N':2}]").with("file", "orders.csv"))
        .gives(UNCHANGED);
  }

  @OnEachDatabase
  void theMessageForAMissingTableHoldsDdlThatWorks() {
    Write write = insert().set("receiptTable", "OTHER_RECEIPTS");
    String message = catchThrowable(() -> write.run(FIRST)).getMessage();
    assertThat(message).contains("Receipt Table (receiptTable)");
    // The tests' translation for PostgreSQL knows only Oracle's own name for the type.
    db.execute(message.substring(message.indexOf("CREATE TABLE")).replace("VARCHAR(", "VARCHAR2("));

    write.run(FIRST, FIRST).gives(COMMITTED, UNCHANGED);
  }

  @OnEachDatabase
  void settingsThatWouldNotMakeAResendSafeAreRefused() {
    db.execute(
        ReceiptTables.DDL.replace("RECEIPTS", "KEYLESS").replaceFirst(", PRIMARY KEY.*", ")"));
    insert().set("receiptTable", "KEYLESS").isRefused("needs a primary key");
    insert().set("receiptTable", "T").isRefused("lacks some of the columns");
    insert().set("receiptTable", "").isRefused("Receipt Table", "no receipts would be kept");
    keyed(insert("T"), "").isRefused("Receipt Key");
    keyed(insert("T"), "../MSG").isRefused("Receipt Key", "leads out of the document");
    keyed(insert("*"), "MSG").isRefused("Receipt Scope");
    insert().query("INSERT INTO T (N) VALUES (:N)").isRefused("Receipt Scope");
    keyed(insert("T"), "PROPERTY(file)").byRows(5).isRefused("part of one");
    keyed(insert("T"), "PROPERTY(file)").set("commitOption", "RECORD").isRefused("part of one");
    insert()
        .inOneTransaction()
        .set("beforeStatement", "DELETE FROM T")
        .isRefused("Before Statement", "resend");
  }

  @OnEachDatabase
  void aResendDoesNotRepeatTheAfterStatementAlone() {
    Write write =
        insert().inOneTransaction().set("afterStatement", db.sql("UPDATE T SET N = N + 10"));
    write.run(FIRST).gives(COMMITTED);
    write.run(FIRST).gives(UNCHANGED);
    assertRows("SELECT N FROM T", "11");
  }

  @OnEachDatabase
  void documentsThatEarnNoReceiptDoNotMakeAResendRepeatTheAfterStatement() {
    fill("T", "1, 'a'");
    Write write =
        keyed(update("T"), "MSG")
            .set("keyColumns", "NOTE")
            .set("onNotFound", "IGNORE")
            .inOneTransaction()
            .set("afterStatement", db.sql("UPDATE T SET N = N + 10"));
    String missing = "{'MSG':2,'NOTE':'b','N':2}";
    String[] documents = {"{'MSG':1,'NOTE':'a','N':2}", missing, "[]"};

    write.run(documents).gives(COMMITTED, UNCHANGED, COMMITTED);
    write.run(documents).gives(UNCHANGED, UNCHANGED, COMMITTED);
    assertRows("SELECT N FROM T", "12");

    write.run(missing, missing).gives(UNCHANGED, UNCHANGED);
    assertRows("SELECT N FROM T", "22");
  }

  @OnEachDatabase
  void aRecordThatCameTooEarlyIsAppliedWhenTheSameCallRepeatsIt() {
    String early = "{'MSG':2,'WAS':2}";
    for (CommitOption option : CommitOption.values()) {
      db.execute("DELETE FROM T", "DELETE FROM RECEIPTS");
      fill("T", "1, 'a'");

      keyed(update("T"), "MSG")
          .query("UPDATE T SET N = N + 1 WHERE N = :WAS")
          .set("receiptScope", "steps")
          .set("onNotFound", "IGNORE")
          .set("commitOption", option)
          .run(early, "{'MSG':1,'WAS':1}", early, early)
          .gives(UNCHANGED, COMMITTED, COMMITTED, UNCHANGED);

      assertRows("SELECT N FROM T", "3");
      assertRows("SELECT RECEIPT_KEY FROM RECEIPTS", "1", "2");
    }
  }

  @OnEachDatabase
  void repeatsThatCannotFindTheirRowsStayInTheBatch() {
    createBooks();

    keyed(update("BOOKS"), "ID")
        .set("onNotFound", "IGNORE")
        .run(book(1), book(1), book(2), book(1))
        .gives(UNCHANGED, UNCHANGED, UNCHANGED, UNCHANGED);

    assertThat(db.tap().work()).containsOnlyOnce("UPDATE BOOKS");
    assertTable("RECEIPTS");
  }

  @OnEachDatabase
  void theRequestProfileHasTheKeysFields() throws IOException {
    Settings settings =
        db.step(OperationKind.INSERT, "T")
            .set("receiptKey", "n, head/id, PROPERTY(file)")
            .settings();
    JsonNode fields =
        new ObjectMapper()
            .readTree(WriteProfiles.request(WriteKind.INSERT, settings))
            .get("properties");

    assertThat(fields.fieldNames()).toIterable().containsExactly("N", "NOTE", "head");
    assertThat(fields.at("/head/properties/id/type").asText()).isEqualTo("string");
  }
}
