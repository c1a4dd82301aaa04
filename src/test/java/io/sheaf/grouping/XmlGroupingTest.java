package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlGroupingTest {
  static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  private static String wrapped(String records) {
    return DECLARATION + "<records>" + records + "</records>";
  }

  @Test
  void givesOneDeclarationAndKeepsCdata() {
    String record = "<o><k>A</k><p><![CDATA[<?xml version=\"1.0\"?><i/>]]></p></o>";
    String document = "<?xml version=\"1.0\"?>" + record;
    assertThat(group("XML", "k").run(document, document).texts())
        .containsExactly(wrapped(record + record));
  }

  @Test
  void keepsEverythingInsideARecord() {
    String record =
        "<o a=\"&lt;&quot;&#xa;\">\n"
            + " <k>A&amp;<![CDATA[B]]></k><e/><f></f><!-- c --><?pi x?>😀&#xd;<![CDATA["
            + "😀]<".repeat(20_000)
            + "]]></o>";
    Outcome outcome = group("XML", "k").run(record);
    assertThat(outcome.texts()).containsExactly(wrapped(record));
    assertThat(tracked(outcome, "groupKey")).containsExactly("A&B");
  }

  @Test
  void documentsOfAnyEncodingComeOutAsUtf8() {
    String record = "<o><k>é</k></o>";
    Outcome outcome =
        group("XML", "k")
            .runInputs(
                List.of(
                    Input.of(
                        ("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>" + record)
                            .getBytes(StandardCharsets.ISO_8859_1)),
                    Input.of(record.getBytes(StandardCharsets.UTF_16)),
                    Input.of(record.getBytes(StandardCharsets.ISO_8859_1))));

    assertThat(outcome.texts()).containsExactly(wrapped(record + record));
    assertThat(outcome.result(2).message()).contains("WRONG_ENCODING");
  }

  @Test
  void bytesThatTheDeclaredEncodingLacksAreNeverReplaced() {
    String start = "<?xml version='1.0' encoding='windows-1252'?><o><k>";
    Outcome outcome =
        group("XML", "k")
            .runInputs(
                List.of(
                    Input.of((start + "\u0080</k></o>").getBytes(StandardCharsets.ISO_8859_1)),
                    Input.of((start + "\u0081</k></o>").getBytes(StandardCharsets.ISO_8859_1))));

    assertThat(outcome.texts()).containsExactly(wrapped("<o><k>€</k></o>"));
    assertThat(outcome.result(1).message()).contains("WRONG_ENCODING");
  }

  @Test
  void aFileSavedAsUtf8UnderAnotherDeclarationIsRejected() {
    String file = "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?><o><k>é</k></o>";
    assertThat(rejection(group("XML", "k"), file)).contains("UTF-8");
  }

  @Test
  void neverReadsADtdOrExpandsAnEntity(@TempDir Path folder) throws IOException {
    Path text = Files.writeString(folder.resolve("entity.txt"), "FETCHED");
    Path dtd = Files.writeString(folder.resolve("o.dtd"), "<!ATTLIST o a CDATA 'FETCHED'>");
    Outcome outcome =
        group("XML", "k")
            .run(
                "<!DOCTYPE o [<!ENTITY e SYSTEM '" + text.toUri() + "'>]><o><k>&e;</k></o>",
                "<!DOCTYPE o [<!ENTITY e 'FETCHED'>]><o><k>A</k>&e;</o>",
                "<!DOCTYPE o SYSTEM '" + dtd.toUri() + "'><o><k>A</k></o>");

    assertThat(outcome.texts()).containsExactly(wrapped("<o><k>A</k></o>"));
    assertThat(outcome.results().subList(0, 2))
        .allSatisfy(
            result ->
                assertThat(result.message())
                    .contains("DTDs are never read")
                    .doesNotContain("FETCHED"));
  }

  @Test
  void findsKeysInElementsAndAttributesByLocalName() {
    String document =
        "<Orders><Note/><Order id='1'><x:Head xmlns:x='u'"
            + " x:type='T'><No>7</No></x:Head><No>8</No></Order></Orders>";
    assertThat(
            tracked(
                group("XML", "@id, head/No, y:Head/@y:type")
                    .set("recordPath", "Orders/Order")
                    .run(document),
                "groupKey"))
        .containsExactly("1|7|T");
  }

  @Test
  void recordsKeepTheNamespacesThatTheyInherited() {
    Step step = group("XML", "@k").set("recordPath", "Orders/Order");
    String first = "<Orders xmlns='u' xmlns:t='v' page='1'><Order k='A' type='t:x'/></Orders>";
    String second = "<p:Orders xmlns:p='u' xmlns:t='w'><Order k='A'><t:n/></Order></p:Orders>";

    assertThat(step.run(first, second).texts())
        .containsExactly(
            DECLARATION
                + "<Orders xmlns=\"u\" xmlns:t=\"v\"><Order k=\"A\" type=\"t:x\"/><Order xmlns=\"\""
                + " xmlns:p=\"u\" xmlns:t=\"w\" k=\"A\"><t:n/></Order></Orders>");
    assertThat(step.set("wrapper", "a/b").run(first).texts())
        .containsExactly(
            DECLARATION + "<a><b><Order xmlns=\"u\" xmlns:t=\"v\" k=\"A\" type=\"t:x\"/></b></a>");
  }

  @Test
  void documentsWhoseRootsDifferInNamespaceNeverShareAnOutput() {
    String first = "<r xmlns=\"v1\"><o k=\"A\"/></r>";
    String second = "<r xmlns=\"v2\"><o k=\"B\"/></r>";
    Step step = batch("XML", "@k").set("recordPath", "r/o");

    Outcome outcome = step.run(first, second, first.replace('A', 'C'), second.replace('B', 'A'));

    assertThat(outcome.texts())
        .containsExactly(
            DECLARATION + "<r xmlns=\"v1\"><o k=\"A\"/><o k=\"C\"/></r>", DECLARATION + second);
    assertThat(outcome.result(3).message()).contains("CONFLICTING_ENVELOPE", "namespace");
    assertThat(step.set("wrapper", "all").run(first, second).outputs()).hasSize(1);
  }

  @Test
  void anEmptyListOfRecordsSucceeds() {
    assertThat(
            group("XML", "k")
                .set("recordPath", "r/list/o")
                .run("<r><head/><list> </list><foot/></r>", "<r/>")
                .statuses())
        .containsOnly(Status.OK);
  }

  @Test
  void aRejectedDocumentLeavesNoTrace() {
    Outcome outcome =
        group("XML", "k")
            .set("recordPath", "r/o")
            .run("<r xmlns='u'><o><k>B</k></o><o><k>", "<r><o><k>A</k></o></r>");
    assertThat(outcome.texts()).containsExactly(DECLARATION + "<r><o><k>A</k></o></r>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<r><o><k>A</k></o> | MALFORMED_XML | breaks off",
        "<r><o><k>A</o></r> | MALFORMED_XML | expected </k>",
        "<r><o><k>A & B</k></o></r> | MALFORMED_XML | column 1",
        "{} | MALFORMED_XML | '{'",
        "<x><o><k>A</k></o></x> | RECORD_PATH_NOT_FOUND | <x>",
        "<r><order><k>A</k></order></r> | RECORD_PATH_NOT_FOUND | <order>",
        "<r><o><k>A</k></o><O><k>B</k></O></r> | RECORD_PATH_NOT_FOUND | <O>",
        "<r><o><k>A</k><k>B</k></o></r> | AMBIGUOUS_KEY | more than once",
        "<r><o><k><n>A</n></k></o></r> | AMBIGUOUS_KEY | holds elements",
        "<r><o><k/></o></r> | MISSING_KEY | column 4"
      })
  void namesThePlaceAndCauseOfAFault(String document, String code, String detail) {
    assertThat(rejection(group("XML", "k").set("recordPath", "r/o"), document))
        .contains(code, detail, "line 1")
        .doesNotContain("row,col", "(code");
  }

  @Test
  void aRecordMayBe64LevelsDeep() {
    String deepest = "<a>".repeat(63) + "<a b=\"c\"/>" + "</a>".repeat(63);
    assertThat(batch("XML", "").run(deepest).texts()).containsExactly(wrapped(deepest));
    assertThat(rejection(batch("XML", ""), "<a>" + deepest + "</a>")).contains("RECORD_TOO_DEEP");
  }
}
