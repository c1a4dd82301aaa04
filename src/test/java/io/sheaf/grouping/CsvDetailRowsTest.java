package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import org.junit.jupiter.api.Test;

/** Files of header and detail rows, and of fixed widths. */
class CsvDetailRowsTest {
  private static Step orders(String key) {
    return group("CSV", key).set("hasHeader", false).set("recordStart", "H");
  }

  @Test
  void detailRowsStayWithTheRowThatStartsTheirRecord() {
    Outcome outcome =
        orders("3").run("H,1,Acme\nL,Bolt\nHL,Nut,2,x\nH,2,Zeta\n\"H\",3,Acme\nL,Pin");

    assertThat(outcome.texts())
        .containsExactly("H,1,Acme\nL,Bolt\nHL,Nut,2,x\n\"H\",3,Acme\nL,Pin\n", "H,2,Zeta\n");
    assertThat(tracked(outcome, "recordCount")).containsExactly("2", "1");
  }

  @Test
  void theRecordStartTellsTheDelimiter() {
    assertThat(tracked(orders("2").run("H|A|1,5\nL|2,5\n"), "groupKey")).containsExactly("A");
  }

  @Test
  void aRowBeforeTheFirstStartRejectsTheFile() {
    assertThat(rejection(orders("2"), "L,Bolt\nH,1\n"))
        .contains("ROW_BEFORE_RECORD_START", "line 1", "(recordStart)");
  }

  @Test
  void aStartIsNeverTakenForTheHeader() {
    assertThat(rejection(orders("2").set("hasHeader", true), "H,Acme\nH,Zeta\n"))
        .contains("AMBIGUOUS_HEADER", "(hasHeader)");
  }

  @Test
  void aHeaderNamesTheColumnsOfTheStartAndHeadsEachOutput() {
    Outcome outcome =
        orders("vendor")
            .set("hasHeader", true)
            .set("trailerRows", 1)
            .set("trailerStart", "T")
            .run(
                "type,vendor\nH,A\nL,1,2\nH,B\nT,2\n",
                "type;vendor\nH;B\nL;1,5\nT;1\n",
                "vendor,type\nH,A\nT,1\n");

    assertThat(outcome.texts())
        .containsExactly("type,vendor\nH,A\nL,1,2\n", "type,vendor\nH,B\nH,B\nL,\"1,5\"\n");
    assertThat(outcome.result(2).message()).contains("DIFFERENT_COLUMNS");
  }

  @Test
  void aFaultOfARecordIsNamedAtItsStart() {
    assertThat(rejection(orders("2"), "H,A\nH,\nL,1\n"))
        .contains("MISSING_KEY", "line 2")
        .doesNotContain("Trailer");
  }

  @Test
  void aRecordOfManyRowsHasTheSameLimit() {
    String file = "H,A\n" + ("L," + "x".repeat(1 << 20) + "\n").repeat(33);

    assertThat(rejection(orders("2").set("delimiter", ","), file))
        .contains("RECORD_TOO_LARGE", "line 1");
  }

  @Test
  void withoutADelimiterTheKeyIsCutFromPositions() {
    Outcome outcome =
        orders("5-10, 1")
            .set("delimiter", "none")
            .run("H001 Acme \"a,b\nL  1\nH😀02Zeta\nH003Acme  c\n");

    assertThat(tracked(outcome, "groupKey")).containsExactly("Acme|H", "Zeta|H");
    assertThat(outcome.texts().get(0)).isEqualTo("H001 Acme \"a,b\nL  1\nH003Acme  c\n");
  }

  @Test
  void aRowThatEndsBeforeTheKeyLacksIt() {
    assertThat(
            rejection(
                group("CSV", "5-8").set("delimiter", "none").set("hasHeader", false),
                "0001Acme\nEND\n"))
        .contains("MISSING_KEY", "line 2", "(trailerRows)");
  }

  @Test
  void aFixedWidthFileMayHaveAHeaderThatDoesNotLookLikeData() {
    Step step = group("CSV", "5-8").set("delimiter", "none");

    assertThat(step.run("NO  NAME\n--- ----\n1   Acme\nNO  NAME\n2   Acme\n").texts())
        .containsExactly("NO  NAME\n1   Acme\n2   Acme\n");
    assertThat(rejection(step, "0001Acme\n0002Zeta\n")).contains("AMBIGUOUS_HEADER", "(hasHeader)");
    assertThat(step.set("columnNames", "NO,NAME").run("Report\nNO  NAME\n1   Acme\n").texts())
        .containsExactly("NO  NAME\n1   Acme\n");
  }
}
