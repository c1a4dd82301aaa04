package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as SAP, Oracle's tools, spreadsheets and Boomi's maps write them. */
class CsvExportsTest {
  private static final String IDOC =
      "EDI_DC40  1000000000000123456\nE2EDK01005 100\nE2EDP01011 100\n";

  private static List<String> keys(Step step, String file) {
    Outcome outcome = step.run(file);
    assertThat(outcome.statuses()).as(outcome.result(0).message()).containsExactly(Status.OK);
    return tracked(outcome, "groupKey");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "17,1,25,\n18,3,\"x\"\n",
        "17,1,25,\n",
        "17,1,25,\n18,3,50,\n",
        "18,3,\n17,1,25,\n",
        "18,3,4\n17,1,25,\"\"\n",
        "17,1,25,5,,\n18,3,5,\n17,1,25,,\n"
      })
  void aDelimiterInAValueNeverShiftsColumnsOverAnEmptyLastOne(String rows) {
    String header = rows.startsWith("17,1,25,5") ? "ID,AMOUNT,QTY,NOTE\n" : "ID,AMOUNT,NOTE\n";

    assertThat(rejection(group("CSV", "ID"), header + rows))
        .contains("AMBIGUOUS_QUALIFIER", "[17,1,25,", "Text Qualifier (textQualifier)");
  }

  @Test
  void aProtectedDelimiterNeverShiftsColumnsOverAnEmptyLastOne() {
    String file = "NAME|CITY|NOTE\nA\\|B|Ulm|\n";

    assertThat(rejection(group("CSV", "CITY"), file)).contains("line 2", "(escapeCharacter)");
    assertThat(keys(group("CSV", "CITY").set("escapeCharacter", "\\"), file))
        .containsExactly("Ulm");
  }

  @Test
  void spareDelimitersAreHarmlessUnderAHeaderThatHasThemOrOnceTheQualifierIsSet() {
    assertThat(keys(group("CSV", "V").set("textQualifier", "DOUBLE"), "K,V\n1,a,\n2,b,\n"))
        .containsExactly("a", "b");
    assertThat(keys(group("CSV", "V"), "K,V,,\n1,a,\n2,b\n")).containsExactly("a", "b");
    assertThat(keys(group("CSV", "K").set("textQualifier", "DOUBLE"), "K,V\n1,\n2,b,\n"))
        .containsExactly("1", "2");
  }

  @Test
  void aRepeatedHeaderIsNoRecordWhateverItsPadding() {
    assertThat(keys(group("CSV", "K"), "K  |V\n1|a\nK    |V |\n2|b\n")).containsExactly("1", "2");
    assertThat(keys(group("CSV", "K"), "\nK\n-----\n1\nK\n2\n\nK\n-----\n3\n"))
        .containsExactly("1", "K", "2", "3");
  }

  @Test
  void aJoinedFileWithItsColumnsInAnotherOrderIsRejected() {
    assertThat(
            rejection(group("CSV", "ID"), "ID,NAME,CITY\n1,Acme,Ulm\nID,CITY,NAME\n2,Bonn,Zed\n"))
        .contains("DIFFERENT_COLUMNS", "line 3", "separate documents");
  }

  @Test
  void anUnconvertedSapListNeedsNoSetting() {
    String list =
        """
        04.03.2026       Dynamic List Display       1
        ---------------------------------------------
        |Material|Name |    Amount |
        |--------------------------|
        |17      |Bolt | 1.250,00- |
        |18      |Nut  |    19,99  |
        ---------------------------------------------
        """;

    assertThat(keys(group("CSV", "2"), list)).containsExactly("17      ", "18      ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "04.03.2026\t\tList\t\t1\n\n\tID\tName\tQty\tUnit\n\t17\tBolt\t2\tPC\n",
        "Stock,,04.03.2026\nID,Name,Qty\n17,Bolt,2\n"
      })
  void aTitleAsWideAsTheHeaderNeverHeadsTheOutputs(String file) {
    assertThat(rejection(batch("CSV", ""), file))
        .contains("line 1 looks like a title", "(columnNames)");
    assertThat(keys(group("CSV", "2").set("columnNames", "ID,Name"), file)).hasSize(1);
  }

  @Test
  void aColumnOfRowLabelsNeedsNoName() {
    assertThat(keys(group("CSV", "2"), ",Name,City\nfirst,Acme,Ulm\n")).containsExactly("Acme");
  }

  @ParameterizedTest
  @ValueSource(strings = {IDOC, "PO-1001,Acme\nPO-1002,Zed\n"})
  void aFirstRowOfCodesIsNoHeader(String file) {
    assertThat(rejection(batch("CSV", ""), file)).contains("looks like data", "(hasHeader)");
  }

  @Test
  void anIdocIsAdvisedFixedWidths() {
    Step step = group("CSV", "1").set("hasHeader", false).set("recordStart", "EDI_DC40");

    assertThat(rejection(step, IDOC))
        .contains("Delimiter (delimiter)", "none")
        .doesNotContain("hasHeader");
  }

  @ParameterizedTest
  @ValueSource(strings = {"~", "^", ":", "+", "&", "U+001F"})
  void aRareDelimiterNeverMakesEachLineAKey(String name) {
    String file = "K,V\nA,x\nA,y\n".replace(",", name.length() == 1 ? name : "\u001F");

    assertThat(rejection(group("CSV", "1"), file)).contains("AMBIGUOUS_DELIMITER", name);
    assertThat(keys(group("CSV", "1").set("delimiter", name), file)).containsExactly("A");
    assertThat(keys(group("CSV", "1").set("delimiter", ","), file)).hasSize(2);
    assertThat(batch("CSV", "").run(file).statuses()).containsExactly(Status.OK);
  }

  @Test
  void oneColumnWithSuchCharactersInItsValuesIsRead() {
    assertThat(keys(group("CSV", "1"), "CODE\nA~1\nA~2\n")).containsExactly("A~1", "A~2");
    assertThat(keys(group("CSV", "1").set("hasHeader", false), "10:30\n11:30\n"))
        .containsExactly("10:30", "11:30");
  }

  @Test
  void aSpoolOfFixedWidthsNeverMakesEachLineAKey() {
    String spool = "\n   ID NAME\n----- -----\n   17 Bolt\n   17 Nut\n";

    assertThat(rejection(group("CSV", "1"), spool)).contains("Delimiter (delimiter) to none");
    assertThat(keys(group("CSV", "1-5").set("delimiter", "none"), spool)).containsExactly("17");
  }

  @Test
  void oneColumnOfDecimalCommasIsAdvisedTheDelimiter() {
    assertThat(rejection(group("CSV", "1"), "Amount\n1,5\n2,25\n"))
        .contains("one column, set Delimiter (delimiter)");
  }
}
