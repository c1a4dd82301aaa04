package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Delimiters, qualifiers and escapes. */
class CsvQuotingTest {
  private static Step withoutHeader(String key) {
    return group("CSV", key).set("hasHeader", false);
  }

  private static List<String> keys(Step step, String file) {
    Outcome outcome = step.run(file);
    assertThat(outcome.statuses()).as(outcome.result(0).message()).containsExactly(Status.OK);
    return tracked(outcome, "groupKey");
  }

  @Test
  void strayQuotesNeverMergeRows() {
    String rows = "A|\"Ultra bolt|1\nB|nut|2\n\nC|pipe 5\"|3\n";
    String file = "K|NAME|QTY\n" + rows;

    assertThat(rejection(group("CSV", "K"), file))
        .contains("AMBIGUOUS_QUALIFIER", "line 2", "3 lines", "Text Qualifier (textQualifier)");
    assertThat(rejection(withoutHeader("1"), rows)).contains("AMBIGUOUS_QUALIFIER");
    assertThat(rejection(group("CSV", "K"), "K;A;B\n1;\"x;y\n2;x;5\"\n3;x;y\n"))
        .contains("AMBIGUOUS_QUALIFIER");
    assertThat(keys(group("CSV", "NAME").set("textQualifier", "NONE"), file))
        .containsExactly("\"Ultra bolt", "nut", "pipe 5\"");
    assertThat(keys(group("CSV", "K").set("textQualifier", "DOUBLE"), file)).containsExactly("A");
  }

  @Test
  void aFieldOfSeveralLinesIsReadWhereTheyAreNoRows() {
    assertThat(keys(group("CSV", "K"), "K;NOTE;QTY\nA;\"one\ntwo\";1\n")).containsExactly("A");
    assertThat(keys(group("CSV", "K"), "K,NOTE,QTY\nA,\"a,b\nc,d\",1\n")).containsExactly("A");
    assertThat(keys(withoutHeader("1"), "A;b;\"one\ntwo\";d;e\nB;b;c;d;e\n"))
        .containsExactly("A", "B");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"Smith\\, J,B | escapeCharacter | \\", "'Smith, J',B | textQualifier | SINGLE"})
  void aProtectedDelimiterNeverShiftsTheKey(String row, String field, String value) {
    assertThat(rejection(withoutHeader("2"), "x,A\n" + row + "\ny,C\n"))
        .contains("AMBIGUOUS_QUALIFIER", "line 2", "(" + field + ")");
    assertThat(rejection(withoutHeader("2"), row + "\nx,A\n"))
        .contains("row at line 1", "(" + field + ")");
    assertThat(rejection(group("CSV", "k"), "n,k\n" + row + "\n")).contains("(" + field + ")");
    assertThat(keys(withoutHeader("2").set(field, value), "x,A\n" + row)).containsExactly("A", "B");
    assertThat(keys(withoutHeader("2").set("textQualifier", "DOUBLE"), "x,A\n" + row))
        .hasSize(2)
        .doesNotContain("B");
  }

  @Test
  void backslashesAndApostrophesThatSplitNothingAreText() {
    assertThat(keys(withoutHeader("1"), "C:\\,A\n't Hooft,B\nO'Neil,C,\"'x\",D:\\\n"))
        .containsExactly("C:\\", "'t Hooft", "O'Neil");
  }

  @Test
  void anEscapeProtectsOnlyADelimiterAQualifierAndItself() {
    assertThat(
            keys(
                withoutHeader("1").set("escapeCharacter", "\\"),
                "C:\\new\\\\,1\n\\\"a\\,b,2\n\"x\\\"\"\"y\",3\\\nz,4"))
        .containsExactly("C:\\new\\", "\"a,b", "x\"\"y", "z");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 40, 45, 300})
  void theDelimiterIsJudgedAlikeAtAnySize(int rows) {
    String file = ("Smith, J" + "x".repeat(1500) + ";K0\n").repeat(rows);

    assertThat(rejection(withoutHeader("2"), file)).contains("AMBIGUOUS_DELIMITER");
    assertThat(keys(withoutHeader("2").set("delimiter", ";"), file)).containsExactly("K0");
  }

  @Test
  void rowsLongerThanAChunkAreJudgedWhole() {
    String row = "Smith, J" + "x".repeat(100_000) + ";K0\n";

    assertThat(rejection(withoutHeader("2"), row + row)).contains("AMBIGUOUS_DELIMITER");
    assertThat(keys(withoutHeader("2"), row + row + "Jones;K1\n")).containsExactly("K0", "K1");
  }

  @Test
  void aSpaceAfterEachOfTheHeadersDelimitersBelongsToThem() {
    String file = "K, V\nA, \"Acme, Inc\"\nB, \"Bolt\" \nC, plain\nD,tight\nE,  wide\n";

    assertThat(keys(group("CSV", "V"), file))
        .containsExactly("Acme, Inc", "Bolt", "plain", "tight", " wide");
    assertThat(batch("CSV", "K").run(file).texts()).containsExactly(file);
    assertThat(batch("CSV", "K").run("K,V\nA, a\n", "K, V\nB, b\n").texts())
        .containsExactly("K,V\nA, a\nB,b\n");
  }

  @Test
  void otherSpacesStayUnlessTheyAreOutsideQuotes() {
    assertThat(keys(group("CSV", "V"), "K,V, W\nA, a ,1\nB,  \"b, c\" ,2\nC, \"Big\" bolt,3\n"))
        .containsExactly(" a ", "b, c", " \"Big\" bolt");
  }

  @Test
  void backticksSeparateColumnsUnlessTheyAreStray() {
    assertThat(keys(withoutHeader("1"), "A`1\nB`2\nA`3\n")).containsExactly("A", "B");
    assertThat(keys(group("CSV", "k"), "k`v\nA`1,5\n")).containsExactly("A");
    assertThat(keys(withoutHeader("1"), "Ann\nO`Neil\nBo\n"))
        .containsExactly("Ann", "O`Neil", "Bo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sep=~\n", "\uFEFF\"sep=~\"\r\n", "SEP=~~\n"})
  void excelsSepLineGivesTheDelimiterAndIsNoRow(String line) {
    assertThat(withoutHeader("1").run(line + "A~1,5\n").texts()).containsExactly("A~1,5\n");
    assertThat(rejection(group("CSV", "1"), line + "k~v\n~1\n")).contains("line 3");
  }

  @ParameterizedTest
  @CsvSource({
    "||, ||",
    "|^|, |^|",
    "U+001FU+001E, '\u001F\u001E'",
    "'\\t\\t', '\t\t'",
    "' :: ', ::"
  })
  void aDelimiterMayHaveSeveralCharacters(String setting, String delimiter) {
    String file = "v_k\n\"a_b\"_x|y\n".replace("_", delimiter);

    assertThat(keys(group("CSV", "k").set("delimiter", setting), file)).containsExactly("x|y");
  }

  @Test
  void aValueThatNothingCanProtectIsNotRewritten() {
    Outcome outcome =
        group("CSV", "k")
            .set("textQualifier", "NONE")
            .run("k,v\nA,1\n", "k;v\nA;2,5\nA;3\n", "k;v\nA;4\n");

    assertThat(outcome.result(1).message()).contains("DELIMITER_IN_VALUE", "line 2");
    assertThat(outcome.texts()).containsExactly("k,v\nA,1\nA,4\n");
  }

  @Test
  void joinedFilesWithoutAHeaderLeaveNoByteOrderMarkInAKey() {
    assertThat(withoutHeader("1").run("\uFEFFA,1\n\uFEFFA,2\n").texts())
        .containsExactly("A,1\nA,2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "delimiter=comma | delimiter",
        "delimiter=U+000A | delimiter",
        "delimiter=\" | delimiter",
        "delimiter=^^&escapeCharacter=^ | delimiter",
        "escapeCharacter=ab | escapeCharacter",
        "columnNames=a,a | columnNames",
        "columnNames=a -> c,b -> c | columnNames",
        "columnNames=a -> | columnNames",
        "columnNames=k -> id | key",
        "delimiter=none&key=1&columnNames=a -> b | columnNames",
        "trailerRows=-1 | trailerRows",
        "trailerStart=Total | trailerStart",
        "hasHeader=false&columnNames=a,b | key",
        "delimiter=none | key",
        "hasHeader=false&key=1&sortBy=day | sortBy",
        "delimiter=none&key=9-5 | key",
        "delimiter=none&key=1-5&outputFormat=JSON | outputFormat",
        "recordStart=H&outputFormat=JSON | outputFormat",
        "hasHeader=false&key=1&outputFormat=JSON | outputFormat"
      })
  void settingsThatNoFileCanFitAreRefused(String settings, String refused) {
    Step step = group("CSV", "k");
    for (String setting : settings.split("&", -1)) {
      step.set(setting.split("=", 2)[0], setting.split("=", 2)[1]);
    }

    assertThatThrownBy(() -> step.run("k\nA\n"))
        .isInstanceOf(CallException.class)
        .hasMessageContaining("(" + refused + "):");
  }
}
