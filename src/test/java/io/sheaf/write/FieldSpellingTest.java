package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;

/** Fields that spell their column with other separators. */
class FieldSpellingTest extends WriteBehaviour {

  private void createTables() {
    db.execute(
        "CREATE TABLE H (ID NUMBER(9) PRIMARY KEY, ORDER_NO NUMBER(9))",
        "CREATE TABLE PO_LINES (HID NUMBER(9) REFERENCES H (ID), LINE_NO NUMBER(9))");
  }

  @OnEachDatabase
  void separatorsAndLetterCaseDoNotCount() {
    createTables();

    insert("H").run("{'id':1,'orderNo':7,'poLines':[{'Line No':1}]}").commitsAll();
    insert("H").set("unknownFields", "IGNORE").run("{'_id':'x','ID':2,'order-no':8}").commitsAll();

    assertTable("H", "1|7", "2|8");
    assertTable("PO_LINES", "1|1");
  }

  @OnEachDatabase
  void aSpreadsheetsHeadersAndAnApisNamesFindTheirColumnsAndTables() {
    db.execute(
        "CREATE TABLE MEDIA_TYPE (INVOICE_ID NUMBER(9), AMOUNT_EUR NUMBER)",
        "CREATE TABLE A_BC (ID NUMBER(9))",
        "CREATE TABLE AB_C (ID NUMBER(9))");

    insert("*")
        .rejects("{'abc':[{'ID':1}]}", "AMBIGUOUS_FIELD", "A_BC", "AB_C")
        .rejects("{'_MediaType':[{'INVOICE_ID':1}]}", "UNKNOWN_FIELD")
        .run("{'MediaType':[{'*Invoice ID':1,'Amount (EUR)':'$1,365.50'}]}")
        .commitsAll();

    assertTable("MEDIA_TYPE", "1|1365.5");
  }

  @OnEachDatabase
  void theCloserOfTwoSpellingsCountsWhereverItStands() {
    createTables();

    insert("H")
        .rejects("{'ID':1,'orderNo':7,'ORDER_NO':8}", "UNKNOWN_FIELD", "'orderNo' is unknown")
        .rejects("{'ID':1,'orderNo':7,'order no':8}", "REPEATED_FIELD");
    insert("H")
        .set("unknownFields", "IGNORE")
        .rejects("{'ID':1,'orderNo':'x'}", "Column ORDER_NO")
        .run("{'ID':1,'orderNo':{'a':['x']},'order_no':8}", "{'ID':2,'ORDER_NO':9,'orderNo':'x'}")
        .commitsAll();

    assertTable("H", "1|8", "2|9");
  }

  @OnEachDatabase
  void ignoringIsNotAdvisedForAFieldThatIsNearlyAColumn() {
    createTables();

    Written written =
        insert("H")
            .run("{'ID':1,'ORDER_NR':7}", "{'ID':2,'colour':7}")
            .says(0, "ORDER_NO")
            .says(1, "Unknown Fields");

    assertThat(written.outcome().result(0).message())
        .doesNotContainIgnoringCase("ignore")
        .doesNotContain("remove");
  }
}
