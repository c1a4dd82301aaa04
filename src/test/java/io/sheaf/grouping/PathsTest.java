package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.CallException;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsTest {
  private static final String IDOCS =
      """
      <ORDERS05 xmlns:c="urn:c" client="100">
        <IDOC>
          <E1EDKA1><PARVW>WE</PARVW><PARTN>ship</PARTN></E1EDKA1>
          <E1EDP01 no="10">
            <Note>first</Note><note>other</note><Note>second</Note>
            <c:Credential domain="a/b, c:d"><Id>odd</Id></c:Credential>
            <c:Credential domain="DUNS"><Id>duns</Id></c:Credential>
            <Ref><Kind code="A"/><No>1</No></Ref><Ref><Kind code="B"/><No>2</No></Ref>
            <Ref><Kind code="B"/><No>3</No></Ref>
          </E1EDP01>
          <E1EDKA1><PARTN>sold</PARTN><PARVW> AG </PARVW></E1EDKA1>
        </IDOC>
        <Sender>SAP</Sender>
      </ORDERS05>\
      """;

  private static Step lines(String key) {
    return group("XML", key).set("recordPath", "ORDERS05/IDOC/E1EDP01");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          ../E1EDKA1[PARVW='AG']/PARTN                    ; sold
          ../e1edka1[ parvw = "WE" ]/PARTN                ; ship
          ../../Sender, ../../@client, @no                ; SAP|100|10
          Note[1], Note[2], note[1]                       ; first|second|other
          Credential[@domain='DUNS']/Id                   ; duns
          c:Credential[@domain='a/b, c:d']/Id, @no        ; odd|10
          Credential[Id='duns']/@domain                   ; DUNS
          Ref[Kind/@code='B'][2]/No                       ; 3
          """)
  void findsAKeyAroundTheRecordOrAmongRepeats(String key, String expected) {
    assertThat(tracked(lines(key).run(IDOCS), "groupKey")).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          JSON ; Order No       ; {"ORDER_NO":"A"}
          JSON ; head/order no  ; {"*Head":{"Order-No.":"A"}}
          JSON ; order_no       ; {"OrderNo":"B","ORDER_NO":"A","order no":"C"}
          JSON ; id             ; {"_id":"B","I.D.":"A"}
          XML  ; Order No       ; <o><ORDER_NO>A</ORDER_NO></o>
          XML  ; Head/@order_no ; <o><HEAD OrderNo="A"/></o>
          XML  ; order_no       ; <o><OrderNo>B</OrderNo><ORDER_NO>A</ORDER_NO></o>
          """)
  void aNameFindsTheFieldThatSpellsItMostNearly(String format, String key, String document) {
    assertThat(tracked(group(format, key).run(document), "groupKey")).containsExactly("A");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "JSON; line_items; {\"line_items\":[{}]} {\"lineItems\":[{}]}",
        "XML; r/line_item; <r><line_item/><LineItem/></r>"
      })
  void recordsUnderAnotherSpellingOfRecordPathAreNotPassedOver(
      String format, String recordPath, String document) {
    assertThat(rejection(Steps.batch(format, "").set("recordPath", recordPath), document))
        .contains("RECORD_PATH_NOT_FOUND");
  }

  @Test
  void spacesAndTheEncodingOfAccentsMakeNoOtherParentAndNoOtherLooseKey() {
    Step step =
        group("JSON", "k").set("keyMatch", "LOOSE").set("childField", "L").set("parentFields", "v");

    assertThat(
            step.run(Steps.json("{'k':'é','v':'ü','n':1} {'k':'e\u0301','v':'u\u0308 ','n':2}"))
                .texts())
        .containsExactly(Steps.json("{'k':'é','v':'ü','L':[{'n':1},{'n':2}]}"));
  }

  @Test
  void twoFieldsThatSpellANameEquallyWellAreAmbiguous() {
    assertThat(rejection(group("JSON", "Order No"), Steps.json("{'ORDER_NO':1,'orderNo':2}")))
        .contains("AMBIGUOUS_KEY");
  }

  @ParameterizedTest
  @CsvSource({"Po No, 'PO_NO, vendor name'", "Po No, 'pono, Vendor-Name, vendorName'"})
  void aFieldMovesUpOnceUnderItsOwnName(String key, String parentFields) {
    Step step = group("JSON", key).set("childField", "L").set("parentFields", parentFields);

    assertThat(step.run(Steps.json("{'PO_NO':7,'VENDOR_NAME':'Acme','n':1}")).texts())
        .containsExactly(Steps.json("{'PO_NO':7,'VENDOR_NAME':'Acme','L':[{'n':1}]}"));
  }

  @Test
  void aChoiceMustLeaveOneValue() {
    assertThat(rejection(lines("Ref[Kind/@code='B']/No"), IDOCS))
        .contains("AMBIGUOUS_KEY", "more than once", "Note[1]");
    assertThat(rejection(lines("../E1EDKA1[PARVW='ag']/PARTN"), IDOCS)).contains("MISSING_KEY");
    assertThat(rejection(lines("../E1EDKA1[1]"), IDOCS)).contains("holds elements");
  }

  @Test
  void eachRecordReadsFromItsOwnEnvelope() {
    Outcome outcome =
        group("XML", "../k")
            .set("recordPath", "r/g/o")
            .run(
                "<r><g><o>1</o><k>A</k></g><x><g/></x><g><k>none</k></g><g><k>B</k><o>2</o><o>3</o></g></r>",
                "<r><g><o>4</o><k>B</k>",
                "<r><g><o>5</o><k>A</k></g></r>");

    assertThat(outcome.texts())
        .containsExactly(
            XmlGroupingTest.DECLARATION + "<r><g><o>1</o><o>5</o></g></r>",
            XmlGroupingTest.DECLARATION + "<r><g><o>2</o><o>3</o></g></r>");
    assertThat(outcome.result(1).message()).contains("MALFORMED_XML", "breaks off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          JSON ; ``  ; ../k
          JSON ; r   ; ../../k
          JSON ; r   ; a/../k
          JSON ; r   ; ..
          XML  ; r   ; ../k
          XML  ; r/o ; ../../k
          XML  ; r/o ; a/../k
          XML  ; r/o ; Note[0]
          XML  ; r/o ; Note[1][2]
          XML  ; r/o ; Note[last()]
          XML  ; r/o ; Note[a=b]
          XML  ; r/o ; Note[a='b'
          XML  ; r/o ; Note[../a='b']
          XML  ; r/o ; @a[1]
          XML  ; r/o ; a+b
          XML  ; r/o ; /
          CSV  ; ``  ; ../k
          """)
  void aPathThatCanNeverMatchIsASettingsError(String format, String recordPath, String key) {
    assertThatThrownBy(() -> group(format, key).set("recordPath", recordPath).run())
        .isInstanceOf(CallException.class)
        .hasMessageContaining("Key (key):");
  }

  @Test
  void noMessageAdvisesCollectingARowThatMayBeATotal() {
    assertThat(rejection(group("CSV", "K"), "K,N\nA,1\n,1\nB,2\n"))
        .contains("MISSING_KEY")
        .doesNotContain("COLLECT");
  }
}
