package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.json;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.XmlGroupingTest.DECLARATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.format.Endless;
import io.sheaf.operation.CallException;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TemporaryFiles;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvelopeTest {
  private static Step keeping(String format, String key, String recordPath) {
    return batch(format, key).set("recordPath", recordPath).set("envelope", "KEEP");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          { 'n' : 1.50, 'r' : {'k': 1}, 't' : 'a  b' }   | {'n':1.50,'r':[{'k': 1}],'t':'a  b'}
          [{'h':1,'r':[{'k':1}]},{'h':2,'r':null},{'h':3}] | [{'h':1,'r':[{'k':1}]}]
          {'h':null,'r':[{'k':1}]} {'h':null,'r':{'k':2}} | {'h':null,'r':[{'k':1},{'k':2}]}
          {'r':[{'k':1}],'h':{'r':[]},'r':[{'k':2}]}      | {'r':[{'k':1},{'k':2}],'h':{'r':[]}}
          """)
  void aJsonOutputHasAllThatLayAroundItsRecords(String document, String output) {
    assertThat(keeping("JSON", "k", "r").run(json(document)).texts()).containsExactly(json(output));
  }

  @Test
  void anXmlOutputHasAllThatLayAroundItsRecords() {
    String head =
        json(
                "<?style x?><s:E xmlns:s='soap' s:v='1&amp;'><s:H>\n"
                    + " <Id a='b'> </Id><!-- c --><e/></s:H>")
            + json("<s:B><n:R xmlns:n='sap'>text");
    String document =
        head + "\n<o>1</o>\n<Mid><![CDATA[<]]></Mid><o>2</o></n:R></s:B></s:E><!--z-->";
    String tail = "<Mid><![CDATA[<]]></Mid></n:R></s:B></s:E><!--z-->";

    assertThat(keeping("XML", "", "E/B/R/o").set("maxRecords", 1).run(document).texts())
        .containsExactly(
            DECLARATION + head + "\n<o>1</o>" + tail, DECLARATION + head + "\n<o>2</o>" + tail);
  }

  @Test
  void whiteSpaceCountsOnlyInsideAValue() {
    Step step = keeping("XML", "", "r/o");
    String compact = "<r><h><a>1</a><b> </b></h><o/></r>";
    String indented = "<r>\n <h>\n  <a>1</a>\n  <b> </b>\n </h>\n <o/>\n</r>";

    assertThat(step.run(compact, indented).texts())
        .containsExactly(DECLARATION + compact.replace("<o/>", "<o/><o/>"));
    assertThat(
            step.run(compact, compact.replace("> <", ">  <"), compact.replace("1", "1 ")).outputs())
        .hasSize(3);
  }

  @Test
  void recordsStandWhereTheFirstOfThemStood() {
    assertThat(
            keeping("XML", "", "r/g/o")
                .run("<r><g/><h/><g><o/></g></r>", "<r><g><o/></g><h/></r>")
                .texts())
        .containsExactly(
            DECLARATION + "<r><h/><g><o/></g></r>", DECLARATION + "<r><g><o/></g><h/></r>");
  }

  @Test
  void aGroupUnderTwoEnvelopesRejectsTheLaterDocumentAndShowsTheDifference() {
    String first = json("{'r':[{'k':1}],'batch':'Monday'}");
    String second = json("{'r':[{'k':2},{'k':1}],'batch':'Tuesday'}");
    Step step = group("JSON", "k").set("recordPath", "r").set("envelope", "KEEP");

    Outcome outcome = step.run(first, second);

    assertThat(outcome.texts()).containsExactly(first);
    assertThat(outcome.result(1).message())
        .contains("CONFLICTING_ENVELOPE", "Record 2", json("'batch':'Tuesday'"), "FIRST");
    assertThat(step.set("key", "k, ../batch").run(first, second).outputs()).hasSize(3);
  }

  @Test
  void theEnvelopeOfARejectedDocumentServesTheNextOne() {
    String monday = json("{'r':[{'k':1}],'batch':'Monday'}");
    String conflicting = json("{'r':[{'k':1}],'batch':'Tuesday'}");
    String tuesday = json("{'r':[{'k':2}],'batch':'Tuesday'}");
    String friday = json("{'r':[{'k':3}],'batch':'Friday'}");

    assertThat(keeping("JSON", "k", "r").run(monday, conflicting, tuesday, friday).texts())
        .containsExactly(monday, tuesday, friday);
  }

  @Test
  void underFirstARecordKeepsItsNamespacesInAnyEnvelope() {
    String first = json("<r xmlns='u' xmlns:t='v'><o t:k='1'/></r>");
    String second = json("<p:r xmlns:p='u' xmlns:t='w' t:a='x'><h t:b='y'/><o t:k='2'/></p:r>");
    Step step = batch("XML", "").set("recordPath", "r/o").set("envelope", "FIRST");

    Outcome outcome = step.set("maxRecords", 2).run(first, first, second, first, "<r><o/></r>");

    assertThat(outcome.texts())
        .containsExactly(
            DECLARATION + json("<r xmlns='u' xmlns:t='v'><o t:k='1'/><o t:k='1'/></r>"),
            DECLARATION
                + json("<r xmlns='u' xmlns:p='u' xmlns:t='v' xmlns:t_0='w' t_0:a='x'>")
                + json("<h xmlns='' xmlns:t='w' t:b='y'/>")
                + json("<o xmlns='' xmlns:p='u' xmlns:t='w' t:k='2'/><o t:k='1'/></r>"),
            DECLARATION + "<r><o/></r>");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "needs /proc")
  void aHeaderIsHeldOnceForAllOrdersAndDocumentsUnderIt() {
    String orders =
        IntStream.range(0, 20)
            .mapToObj(no -> "{'no':" + no + ",'lines':[{}]}")
            .collect(Collectors.joining(","));
    String request = json("{'orders':[" + orders + "],'header':'" + "x".repeat(1 << 20) + "'}");
    List<Input> inputs =
        new ArrayList<>(Stream.generate(() -> Input.of(request)).limit(20).toList());
    int filesBefore = TemporaryFiles.open().size();
    // Nine copies of the header would no longer fit in a spool's memory.
    inputs.add(
        Input.from(
            () -> {
              assertThat(TemporaryFiles.open()).hasSize(filesBefore);
              return InputStream.nullInputStream();
            }));

    Outcome outcome =
        batch("JSON", "")
            .set("recordPath", "orders/lines")
            .set("envelope", "FIRST")
            .runInputs(inputs);

    assertThat(Steps.tracked(outcome, "recordCount")).containsExactly("400");
  }

  @Test
  void theEnvelopeCanMakeAGroupOversize() {
    Step step = keeping("JSON", "k", "r").set("maxBytes", 25).set("oversizeGroup", "FAIL");

    assertThatThrownBy(() -> step.run(json("{'r':[{'k':1}],'h':'1234'}")))
        .isInstanceOf(CallException.class)
        .hasMessageContaining("26 bytes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"JSON|r|{\"r\":[{}],\"h\":\"", "XML|r/o|<r><o/><h>"})
  void anEndlessEnvelopeIsRefused(String format, String recordPath, String start) {
    assertThat(rejection(keeping(format, "", recordPath), Endless.after(start, 'x')))
        .contains("RECORD_TOO_LARGE", "32 MB");
  }

  @ParameterizedTest
  @CsvSource({
    "JSON, r, wrapper, w, wrapper",
    "JSON, r, childField, L, childField",
    "JSON, r, outputFormat, JSON_LINES, outputFormat",
    "JSON, '', wrapper, '', envelope",
    "XML, r, wrapper, '', envelope",
    "CSV, '', wrapper, '', envelope"
  })
  void refusesSettingsThatLeaveNoPlaceForAnEnvelope(
      String format, String recordPath, String id, String value, String refused) {
    assertThatThrownBy(() -> keeping(format, "k", recordPath).set(id, value).run())
        .isInstanceOf(CallException.class)
        .hasMessageContaining("(" + refused + "):");
  }
}
