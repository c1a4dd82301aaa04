package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvGroupingTest {
  @Test
  void writesOneHeaderAndTheFirstFilesLineEnd() {
    assertThat(group("CSV", "k").run("k,v\nA,1", "k,v\r\nA,2\r\n").texts())
        .containsExactly("k,v\nA,1\nA,2\n");
    assertThat(group("CSV", "k").run("k,v\r\nA,1", "k,v\rA,2\rA,3").texts())
        .containsExactly("k,v\r\nA,1\r\nA,2\r\nA,3\r\n");
  }

  @Test
  void quotedFieldsSurvive() {
    assertThat(
            group("CSV", "k")
                .run("note,k\n\"x,\ny \"\"z\"\"\",A\nplain,B\n\"needless\",\"B\"")
                .texts())
        .containsExactly(
            "note,k\n\"x,\ny \"\"z\"\"\",A\n", "note,k\nplain,B\n\"needless\",\"B\"\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "k,v\nA,1\nB,2\nA,3\n",
        "k;v\nA;1\nB;2\nA;3\n",
        "k\tv\nA\t1\nB\t2\nA\t3\n",
        "k|v|\nA|1|\nB|2|\nA|3|\n",
        "\tk\t\tv\r\n\r\n\tA\t\t1\r\n\tB\t\t2\r\n\tA\t\t3\r\n",
        "| k|v|\n|A|1|\n|B|2|\n|A|3|\n",
        "k*v\nA*1\nB*2\nA*3\n",
        "Sales, by region\n\nk;v\nA;1\nB;2\nA;3\n",
        "Sales,\n,\nk,v\nA,1\n\nB,2\n , \nA,3\n,\n",
        "K\n\nk;v\nA;1\nB;2\nA;3\n",
        "Printed on Monday\nK\nk,v\nA,1\nB,2\nA,3\n",
        "K;\n;\nk;v\nA;1\nB;2\nA;3\n",
        "sep=;\nk;v\nA;1\nB;2\nA;3\n",
        "\uFEFF\"k\",\"v\"\n\"A\",1,\n\"B\",2,\n\"A\",3,",
        "\uFEFFk,v\r\nA,1\r\n\uFEFFk,v\r\nB,2\r\nA,3\r\n\u001A",
        "\uFEFF\"k\",\"v\"\nA,1\n\uFEFF\"k\",\"v\"\nB,2\nA,3\n",
        "k,v\nA,1\nk,v\nB,2\nA,3\n",
        " K ,V\nA,1\nB,2\nA,3\n"
      })
  void aFileGivesTheSameGroupsHoweverItWasSaved(String file) {
    Outcome outcome = group("CSV", "k").set("outputFormat", "JSON").run(file);
    assertThat(outcome.texts())
        .map(text -> text.replace('K', 'k').replace('V', 'v'))
        .containsExactly(
            "[{\"k\":\"A\",\"v\":\"1\"},{\"k\":\"A\",\"v\":\"3\"}]", "[{\"k\":\"B\",\"v\":\"2\"}]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"k", "1"})
  void alignsOtherOrdersAndDelimitersToTheFirstFile(String key) {
    assertThat(group("CSV", key).run("k,v\nA,1\n", "V;K\n2,5;A\n", "k|v\nA|\"3|4\"\n").texts())
        .containsExactly("k,v\nA,1\nA,\"2,5\"\nA,3|4\n");
  }

  @Test
  void otherColumnsRejectTheDocumentShowingBothHeaders() {
    Outcome outcome = group("CSV", "k").run("k,v\nA,1\n", "k,w\nA,2\n", "k,v,w\nA,2,3\n");
    assertThat(outcome.statuses()).containsExactly(Status.OK, Status.REJECTED, Status.REJECTED);
    assertThat(outcome.result(1).message()).contains("DIFFERENT_COLUMNS", "[k,w]", "[k,v]");
  }

  @Test
  void aRejectedFileDoesNotDecideTheColumns() {
    assertThat(group("CSV", "k").run("k;w\nA;1\nA;\"2", "k,v\nA,3\n").texts())
        .containsExactly("k,v\nA,3\n");
  }

  @Test
  void aFileIsReadAlikeWhateverCameBeforeIt() {
    Outcome outcome = group("CSV", "1").set("hasHeader", false).run("A;1\n", "B;1,5\n");
    assertThat(outcome.result(1).message()).contains("AMBIGUOUS_DELIMITER");

    outcome = group("CSV", "k").run("k,v\nA,1\n", "\nk,v\nA\n", "k,v\nA,\"1\",\n", "k, v\nA, 2\n");
    assertThat(outcome.result(1).message()).contains("the header at line 2");
    assertThat(outcome.texts()).containsExactly("k,v\nA,1\nA,1\nA,2\n");
  }

  @Test
  void aCharacterMayLieAcrossTwoReadsButNotTwoDocuments() {
    String file = "k,v\nA," + "€😀".repeat(20_000) + "\n";
    Input cut = Input.of(new byte[] {'k', ',', 'v', '\n', 'A', ',', (byte) 0xE2});

    Outcome outcome = group("CSV", "k").runInputs(List.of(cut, Input.of(file)));

    assertThat(outcome.result(0).message()).contains("WRONG_ENCODING");
    assertThat(outcome.texts()).containsExactly(file);
  }

  @Test
  void aLoneHeaderSucceedsOnlyIfItNamesTheKey() {
    assertThat(group("CSV", "k").run("k,v\n").statuses()).containsExactly(Status.OK);
    assertThat(rejection(group("CSV", "1"), "A,1\n")).contains("probably data", "hasHeader");
  }

  @Test
  void rowsWithoutAHeaderMayDifferInLength() {
    assertThat(group("CSV", "2").set("hasHeader", false).run("H*A\nL*B*1,5\nL*A*2\n").texts())
        .containsExactly("H*A\nL*A*2\n", "L*B*1,5\n");
  }

  @Test
  void aSingleColumnMayHoldOtherDelimiters() {
    assertThat(group("CSV", "k").run("k\na;b\nk\n").texts()).containsExactly("k\na;b\n", "k\nk\n");
    assertThat(tracked(group("CSV", "k").run("k\n1,5\n"), "groupKey")).containsExactly("1,5");
  }

  @ParameterizedTest
  @CsvSource({"tab, 9", "'\t', 9", "space, 32", "U+001F, 31", "'\u001F', 31", "~, 126"})
  void takesAGivenDelimiter(String setting, int code) {
    String file = "k,x_v\nA,1_2\n".replace('_', (char) code);
    assertThat(tracked(group("CSV", "1").set("delimiter", setting).run(file), "groupKey"))
        .containsExactly("A,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "k | k,v/A,1/B,\"2/C,3 | MALFORMED_CSV | line 3 is never closed",
        "k | k,v/A,\"1\"x | MALFORMED_CSV | line 2 has text after",
        "k | k,v/\"A/A\",1/B | WRONG_COLUMN_COUNT | line 4",
        "k | k,v/A,1,5 | WRONG_COLUMN_COUNT | 3 against 2",
        "k | k,v/A,1/k,v,w/B,2,3 | AMBIGUOUS_HEADER | could be a title or data",
        "k | k,v/A,1/B,2,/A,3 | AMBIGUOUS_QUALIFIER | [B,2,]",
        "k | k,v,/1,k,CR | AMBIGUOUS_HEADER | line 1 could be a title or data",
        "k | k;v;w/A;1;2/---; | WRONG_COLUMN_COUNT | line 3",
        "k | K/Monday/k,v/A,1 | AMBIGUOUS_HEADER | above the header at line 3",
        "k | key,v/A,1 | KEY_COLUMN_NOT_FOUND | [key,v]",
        "3 | k,v/A,1 | KEY_COLUMN_NOT_FOUND | no column 3",
        "k | k,k/A,B | AMBIGUOUS_KEY | more than one",
        "k | k,v/,1 | MISSING_KEY | line 2",
        "1 | a,b;c/1,5;2 | AMBIGUOUS_DELIMITER | ',' or ';'",
        "1 | Sales,/k,v/A,1 | AMBIGUOUS_HEADER | title"
      })
  void namesThePlaceAndCauseOfAFault(String key, String lines, String code, String detail) {
    assertThat(rejection(group("CSV", key), lines.replace('/', '\n'))).contains(code, detail);
  }

  @Test
  void bytesOfAnotherCharsetAreRejectedWithTheirLine() {
    String file = "k,v\nA,1\nB,café\n";
    assertThat(
            rejection(group("CSV", "k"), Input.of(file.getBytes(Charset.forName("windows-1252")))))
        .contains("line 3", "(charset)")
        .doesNotContain("\uFFFD");
    assertThat(rejection(group("CSV", "k"), Input.of(file.getBytes(StandardCharsets.UTF_16LE))))
        .contains("(charset)");
    assertThat(rejection(group("CSV", "k").set("charset", "windows-1252"), "\uFEFF" + file))
        .contains("(charset)");
  }

  @Test
  void jsonIsUtf8WhateverTheFilesCharset() {
    Input file = Input.of("k\né\n".getBytes(Charset.forName("windows-1252")));
    assertThat(
            group("CSV", "k")
                .set("charset", "windows-1252")
                .set("outputFormat", "JSON_LINES")
                .runInputs(List.of(file))
                .texts())
        .containsExactly("{\"k\":\"é\"}\n");
  }

  @Test
  void aFlatFileKeepsItsCharsetWithOneByteOrderMark() {
    byte[] file = "k,v\nA,1\nA,2\n".getBytes(StandardCharsets.UTF_16);
    assertThat(
            group("CSV", "k").set("charset", "UTF-16").runInputs(List.of(Input.of(file))).texts())
        .containsExactly(new String(file, StandardCharsets.UTF_8));
  }
}
