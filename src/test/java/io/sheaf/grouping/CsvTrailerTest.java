package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.rejection;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Progress;
import io.sheaf.testing.Input;
import io.sheaf.testing.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trailer Rows never takes data from a file that was cut short. */
class CsvTrailerTest {
  private static final String DATA = "item,k,amount\nBolt,A,1\nNut,A,2\n";

  private static Step step(int trailerRows) {
    return batch("CSV", "2").set("trailerRows", trailerRows);
  }

  @Test
  void aTrailerThatLooksLikeDataRejectsTheFile() {
    assertThat(rejection(step(1), DATA))
        .contains("MISSING_TRAILER", "line 3", "[Nut,A,2]", "(trailerStart)");
    assertThat(rejection(step(2), DATA + "Total,,3\n")).contains("MISSING_TRAILER", "line 3");
    assertThat(rejection(step(1).set("hasHeader", false), "Bolt,A\nNut,A\n")).contains("line 2");
    assertThat(rejection(step(1).set("hasHeader", false), "Bolt,A\n")).contains("MISSING_TRAILER");
    assertThat(rejection(step(1).set("shortRows", "FILL"), DATA + "Pin,A\nRod,A\n"))
        .contains("MISSING_TRAILER");
    assertThat(
            rejection(step(1).set("hasHeader", false).set("recordStart", "H"), "H,A\nL,1,2\nH,B"))
        .contains("MISSING_TRAILER");
  }

  @Test
  void severalTotalsAndALineUnderThemAreNoData() {
    assertThat(step(3).run(DATA + "Net,,3\nGross,,4\n---,---,---\n").texts()).containsExactly(DATA);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,A,3\n", "\"Total: 2\",A,3\n\n", ",Total,3"})
  void trailerStartTellsTheTrailerWhateverItsShape(String trailer) {
    assertThat(step(1).set("trailerStart", "Total").run(DATA + trailer).texts())
        .containsExactly(DATA);
  }

  @ParameterizedTest
  @ValueSource(strings = {DATA + "Pin,", DATA + "Total,,3\n", "item,k\nTotal,\n", "item,k\n", ""})
  void aFileWithoutAllOfItIsCutShort(String file) {
    assertThat(rejection(step(2).set("trailerStart", "Total"), file))
        .contains("MISSING_TRAILER", "cut short", "(trailerStart)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,A,3\n", ",Grand Total:,3\n", "SUMME,A,3\n"})
  void aLastRowLabelledAsATotalIsARecordOnlyIfTheUserSaysSo(String total) {
    assertThat(rejection(step(0), DATA + total))
        .contains("AMBIGUOUS_TOTAL", "line 4", "(trailerRows)", "none");
    assertThat(step(0).set("trailerStart", "none").run(DATA + total).texts())
        .containsExactly(DATA + total);
  }

  @ParameterizedTest
  @ValueSource(strings = {"item,k,n\nTotal,A,1\n", DATA + "Total SE,A,3\n", DATA + "Oil,Total,3\n"})
  void otherRowsWithThatWordAreData(String file) {
    assertThat(step(0).run(file).texts()).containsExactly(file);
  }

  @Test
  void theLogCountsTheRowsLeftOutOfAcceptedFiles() {
    List<String> log = new ArrayList<>();
    Logger logger = Logger.getAnonymousLogger();
    logger.setFilter(record -> !log.add(record.getMessage()));
    List<Document> files =
        List.of(
            Input.of("Stock\nMarch\n\n" + DATA + "End\n"),
            Input.of("Cut short\n" + DATA),
            Input.of("April\n" + DATA + "End\n"));

    Grouping.batch(
        new Call(
            step(1).settings(),
            files.iterator(),
            new SmallHeapCall(),
            new Progress(Duration.ofDays(1), unused -> {}),
            logger));

    assertThat(log).containsExactly("Rows left out: 3 as titles, 2 as trailers.");
  }

  @Test
  void aLastRowThatLeavesEmptyWhatOtherRowsDoTooIsData() {
    String file = "item,k,note\nBolt,A,\nNut,A,urgent\nPin,A,\n";

    assertThat(rejection(step(1), file)).contains("MISSING_TRAILER", "[Pin,A,]");
    assertThat(step(1).run(file + "Total,,\n").texts()).containsExactly(file);
  }
}
