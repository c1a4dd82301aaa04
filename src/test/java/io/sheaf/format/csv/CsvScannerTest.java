package io.sheaf.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.format.Endless;
import io.sheaf.operation.Rejection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class CsvScannerTest {
  private static final CsvText TEXT = new CsvText(StandardCharsets.UTF_8);
  private static final CsvSyntax COMMAS = new CsvSyntax(",", '"', CsvSyntax.NONE);

  /** Null for a malformed file. The sample ends at the cut, where a row has to be read on. */
  private static List<List<String>> read(String file, int cut, CsvSyntax syntax)
      throws IOException, Rejection {
    InputStream rest =
        new ByteArrayInputStream(file.substring(cut).getBytes(StandardCharsets.UTF_8));
    TEXT.begin(rest);
    CsvScanner rows = new CsvScanner(new CsvSample(file.substring(0, cut), TEXT, null), syntax);
    List<List<String>> cells = new ArrayList<>();
    for (CsvRow row = rows.next(); row != null; row = rows.next()) {
      if (row.isMalformed()) {
        return null;
      }
      cells.add(IntStream.range(0, row.size()).mapToObj(row::cell).toList());
    }
    return cells;
  }

  private static List<List<String>> readWithLibrary(String file) throws IOException {
    try (CSVParser parser = CSVParser.parse(file, CSVFormat.RFC4180)) {
      return parser.stream()
          .map(CSVRecord::toList)
          .filter(row -> !String.join("", row).isBlank())
          .toList();
    } catch (UncheckedIOException malformed) {
      return null;
    }
  }

  private static String randomText(Random random, String letters) {
    return random
        .ints(random.nextInt(14), 0, letters.length())
        .mapToObj(at -> letters.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  @Test
  void agreesWithCommonsCsvOnRandomText() throws Exception {
    Random random = new Random(4180);
    for (int i = 0; i < 10_000; i++) {
      // The library takes a quote after a cell's leading spaces for text.
      String file = randomText(random, "aé ,,\"\"\r\n").replaceAll("(?<![^,\r\n]) +\"", "\"");
      assertThat(read(file, random.nextInt(file.length() + 1), COMMAS))
          .as(file)
          .isEqualTo(readWithLibrary(file));
    }
  }

  @Test
  void whereAChunkEndsMakesNoDifference() throws Exception {
    Random random = new Random(7);
    CsvSyntax syntax = new CsvSyntax("|~|", '\'', '\\').withSpace();
    for (int i = 0; i < 2_000; i++) {
      String file = randomText(random, "a DD|''\\\r\n\uFEFF").replace("D", "|~|");
      List<List<String>> whole = read(file, 0, syntax);
      for (int cut = 1; cut <= file.length(); cut++) {
        assertThat(read(file, cut, syntax)).as("%s cut at %d", file, cut).isEqualTo(whole);
      }
    }
  }

  @Test
  void refusesARowOfEndlessColumns() throws IOException {
    TEXT.begin(Endless.after("a", ',').open());
    CsvScanner rows = new CsvScanner(new CsvSample("", TEXT, null), COMMAS);
    assertThatThrownBy(rows::next)
        .isInstanceOf(Rejection.class)
        .hasMessageContaining("100,000 columns");
  }
}
