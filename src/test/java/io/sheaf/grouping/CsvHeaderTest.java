package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which row is the header, and which rows above and below it are no records. */
class CsvHeaderTest {
  private static String rows(int count, String format) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(format::formatted)
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20, 900})
  void rowsAboveAValueThatEqualsTheKeysNameAreNotDroppedAsTitles(int above) {
    String file = rows(above, "%d,Acme,WA\n") + "901,Spud,ID\n" + rows(99, "%d,Acme,OR\n");

    assertThat(rejection(group("CSV", "ID"), file))
        .contains("AMBIGUOUS_HEADER", "line " + (above + 1), "(hasHeader)", "(columnNames)");
  }

  @Test
  void twentyTitlesAreSkippedAndNoMore() {
    assertThat(group("CSV", "k").run(rows(20, "Note %d\n\n") + "k,v\nA,1\n").texts())
        .containsExactly("k,v\nA,1\n");
    assertThat(rejection(group("CSV", "k"), rows(21, "Note %d\n") + "k,v\nA,1\n"))
        .contains("21 rows above", "(columnNames)");
  }

  @Test
  void aTitleMayHaveFewerCellsThanTheHeaderOrStrayQuotes() {
    assertThat(group("CSV", "k").run("\"Q1\" sales\nRun by,Ann,\nk,v,w\nA,1,2\n").texts())
        .containsExactly("k,v,w\nA,1,2\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 60, 2_000})
  void columnNamesFindTheHeaderWhateverStandsAbove(int above) {
    String file = "\"Sales\n" + rows(above, "Filter %d;k;on\n") + "k;v\nA;\"1\"\n";

    assertThat(batch("CSV", "").set("columnNames", "V, k").run(file).texts())
        .containsExactly("k;v\nA;\"1\"\n");
  }

  @Test
  void aFileWithoutTheColumnNamesIsRejected() {
    assertThat(rejection(group("CSV", "k").set("columnNames", "k,w"), "k,v\nA,1\n"))
        .contains("HEADER_NOT_FOUND", "(columnNames)", "[k,v]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7,Bolt,2\n8,Nut,5\n",
        "7,Bolt,\n8,Nut,5\n",
        "A;1.250,50-\nB;(3)\n",
        "Bolt,2026-03-04T05:06:07Z\nNut,15-JUN-85\n",
        "Bolt\t3/4/2026 1:05 PM\nNut\t15.03.2026\n"
      })
  void aFirstRowThatLooksLikeDataIsNoHeader(String file) {
    assertThat(rejection(group("CSV", "1"), file))
        .contains("AMBIGUOUS_HEADER", "Has Header (hasHeader)");
    assertThat(rejection(batch("CSV", ""), file)).contains("Has Header (hasHeader)");
    assertThat(batch("CSV", "").set("hasHeader", false).run(file).texts()).containsExactly(file);
  }

  @Test
  void aHeaderMayHoldNumbersIfSomethingShowsItToBeOne() {
    String file = "Region,2025\nNorth,7\n";

    assertThat(group("CSV", "Region").run(file).texts()).containsExactly(file);
    assertThat(group("CSV", "1").set("columnNames", "Region,2025").run(file).texts())
        .containsExactly(file);
    assertThat(group("CSV", "1").run("Region,2025\n---,---\nNorth,7\n").texts())
        .containsExactly(file);
    assertThat(group("CSV", "1").run("Id,2025\n1,7\n").texts()).containsExactly("Id,2025\n1,7\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sales\nk,v\nA,1\n",
        "Sales,March,\nk,v,w\nA,1,2\n",
        "Sales,\nk,v\nA,1\n",
        "Sales,March,,\nRun on,2026-03-04,,\nk,v,w,x\nA,1,2,3\n",
        "Sales,March,,\nRegion,2024,2025,2026\nNorth,1,2,3\n",
        "Details,Values\nk,v\nA,1\nB,2\nC,3\n",
        "HDR\nA,b,c\nB,b,c\n",
        "HDR\nA,1,c\nB,2,c\n",
        "HDR\nA,x,c\nB,2,c\nC,y,c\n"
      })
  void withoutANameToFindTheHeaderByATitleNamesColumnNames(String file) {
    assertThat(rejection(batch("CSV", ""), file))
        .contains("title", "(columnNames)")
        .doesNotContain("Trailer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Sales, by region\n\n", "Sales;;;;\n;;;;\n", "Run by;Ann\nOn;2026-03-04\n"})
  void sparseTitlesAboveNamesThatHeadValuesNeedNoKey(String titles) {
    String table = "Item;Unit;Qty;Day;Note\nBolt;pc;1,5;;x\nNut;pc;;2026-03-04;\n";

    assertThat(batch("CSV", "").run(titles + table).texts()).containsExactly(table);
  }

  @Test
  void aTitleOverTwoColumnsIsPlainOnceThreeValuesFollow() {
    String table = "k,v\nA,1\nB,2\nC,3\n";

    assertThat(batch("CSV", "").run("Sales,\n" + table).texts()).containsExactly(table);
  }

  @Test
  void aFirstRowWithAWordForItsNumberIsNoSecondHeader() {
    String file = "k,v\nA-1,n/a\nB-2,2\nC-3,3\nD-4,4\n";

    assertThat(batch("CSV", "").run(file).texts()).containsExactly(file);
  }

  @Test
  void aCommaInATitleAndInEachNumberIsNoDelimiter() {
    String table = "Item;Unit;Qty\nBolt;pc;1,5\nNut;pc;2,5\n";

    assertThat(batch("CSV", "").run("Sales, by region\n" + table).texts()).containsExactly(table);
  }

  @Test
  void aTitleThatNearlyNamesTheKeyIsNoHeader() {
    String table = "No,Supplier,Amount\n7,Acme,1\n";

    assertThat(group("CSV", "Supplier").run("Supplier:,Acme\nDate:,today\n" + table).texts())
        .containsExactly(table);
  }

  @Test
  void aDelimiterThatFitsEveryRowNeedsNoTitles() {
    assertThat(tracked(group("CSV", "1").run("k;v\na;x,y,z\nb;1,2,3\n"), "groupKey"))
        .containsExactly("a", "b");
  }

  @Test
  void columnNamesNameTheColumnsOfAFileWithoutAHeader() {
    Step step = group("CSV", "k").set("hasHeader", false).set("columnNames", "k, ,v");

    assertThat(step.run("A;;1,5\n").texts()).containsExactly("A;;1,5\n");
    assertThat(step.set("outputFormat", "JSON").run("A;;1,5\n").texts())
        .containsExactly("[{\"k\":\"A\",\"v\":\"1,5\"}]");
    assertThat(rejection(step, "A,,1\nB,,2,3\nC,,4\n"))
        .contains("WRONG_COLUMN_COUNT", "line 2", "(columnNames)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "k,v\n-----,---\nA,1\n\nk,v\n-----,---\nA,2\n",
        "| k| v|\n|---|---|\n| A| 1|\n| A| 2|\n",
        "k|v\n---+---\nA|1\nA|2\n",
        "-------\n|k|v|\n|-----|\n|A|1|\n|A|2|\n-------\n"
      })
  void linesOfDashesAreNoRecords(String file) {
    assertThat(group("CSV", "k").set("outputFormat", "JSON").run(file).texts())
        .containsExactly("[{\"k\":\"A\",\"v\":\"1\"},{\"k\":\"A\",\"v\":\"2\"}]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"k,v\n--,--\n", "k,v\n---,1\n", "k,v\n---,\n", "k,v\nA,1\n---,---\n"})
  void otherDashesAreData(String file) {
    assertThat(batch("CSV", "k").run(file).texts()).containsExactly(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TRL,2", "Total,,16322.50", "\"2\" rows", "Total,,1,2"})
  void aLastRowThatRejectsTheFileNamesTrailerRows(String trailer) {
    String data = "item,k,amount\nBolt,A,1\nNut,A,2\n";
    String file = data + "\n" + trailer + "\n,,\n\n";

    assertThat(rejection(group("CSV", "k"), file))
        .contains("line 5", "Trailer Rows (trailerRows) to 1")
        .doesNotContain("COLLECT");
    assertThat(group("CSV", "k").set("trailerRows", 1).run(file, file).texts())
        .containsExactly(data + "Bolt,A,1\nNut,A,2\n");
  }

  @Test
  void trailerRowsIsAdvisedOnlyWhereNoRecordFollows() {
    assertThat(rejection(group("CSV", "k"), "k,v\nA,1\nB\nC,3\n")).doesNotContain("Trailer");
    assertThat(rejection(group("CSV", "k"), "k,v\nA\nB\n")).doesNotContain("Trailer");
    assertThat(rejection(group("CSV", "k"), "k,v\nA,1\nEnd of report\n"))
        .contains("(trailerRows) to 1");
    assertThat(rejection(group("CSV", "k").set("trailerRows", 1), "k,v\nA,1\n,1\nEnd,1\n"))
        .contains("(trailerRows) to 2");
  }

  @Test
  void aFileOfHeaderAndTrailerHasNoRecords() {
    Outcome outcome =
        group("CSV", "k").set("trailerRows", 1).set("trailerStart", "TRL").run("k,v\nTRL,0\n");

    assertThat(outcome.statuses()).containsExactly(Status.OK);
    assertThat(outcome.outputs()).isEmpty();
  }

  @Test
  void aDocumentOfTheLegacyConnectorIsNoFlatFile() {
    String document =
        "DBSTART|85ba|2|@|BEGIN|2|@|OUT_START|3|@|1|^|A|#|2|^|B|#||#|OUT_END|3|@|END|2|@|DBEND|85ba|2|@|";

    assertThat(rejection(group("CSV", "1").set("hasHeader", false), document))
        .contains("DBSTART_DOCUMENT", "Map");
  }
}
