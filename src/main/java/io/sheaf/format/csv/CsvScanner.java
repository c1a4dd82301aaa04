package io.sheaf.format.csv;

import io.sheaf.format.RecordLimits;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a flat file as they were typed, each within the record limit. Several scanners
 * can try one sample, but only one of them may read beyond it.
 */
final class CsvScanner {
  private static final int CHUNK = 16 << 10;

  final CsvSyntax syntax;
  private final CsvText rest;
  private final RowSplitter splitter;
  private String text;
  private int at;
  private long line;
  private @Nullable String firstLineEnd;

  CsvScanner(CsvSample sample, CsvSyntax syntax) {
    this.syntax = syntax;
    rest = sample.rest;
    splitter = new RowSplitter(syntax);
    text = sample.text;
    line = sample.declaredDelimiter == null ? 1 : 2;
  }

  /**
   * The next row that is not blank; null after the last. A line with broken quotes is a row too, a
   * malformed one, since it may be a title or a trailer.
   */
  @Nullable CsvRow next() throws IOException, Rejection {
    CsvRow row = nextAtHand();
    while (row == null && !rest.isAtEnd()) {
      // The row is then split anew. Doubling the text each time keeps that work linear.
      text = text.substring(at);
      at = 0;
      int kept = text.length();
      text =
          text.concat(rest.next(Math.max(CHUNK, Math.min(kept, RecordLimits.RECORD_BYTES - kept))));
      row = nextAtHand();
    }
    return row;
  }

  /** The same within the text that was read so far. A row that it rejects stays the next one. */
  @Nullable CsvRow nextAtHand() throws Rejection {
    while (at < text.length()) {
      int end = split(splitter);
      // One more character shows whether a line feed follows a carriage return.
      if (end + 1 >= text.length() && !rest.isAtEnd()) {
        return null;
      }
      CsvRow row = take(end);
      if (row.width() > 0) {
        return row;
      }
    }
    return null;
  }

  boolean isAtEnd() {
    return at == text.length() && rest.isAtEnd();
  }

  /** The line end of the file's first row. */
  String lineEnd() {
    return firstLineEnd == null || firstLineEnd.isEmpty() ? "\n" : firstLineEnd;
  }

  /** Files that were joined end to end have a byte order mark before each first row. */
  private int rowStart() {
    return text.startsWith(CsvText.MARK, at) ? at + 1 : at;
  }

  private int split(RowSplitter with) throws Rejection {
    int start = rowStart();
    int end = with.split(text, start);
    if (with.isTooWide()) {
      throw new Rejection(
          ErrorCode.RECORD_TOO_LARGE,
          "The row at line "
              + line
              + " has more than the limit of 100,000 columns. Check that each row ends in a line"
              + " end.");
    }
    if (end - start > RecordLimits.RECORD_BYTES) {
      Problem problem = RecordLimits.tooLarge("line " + line).problem();
      throw new Rejection(
          with.fault() == null
              ? problem
              : problem.withText(
                  problem.text()
                      + " If a quote in it is text, set "
                      + FlatFileFields.TEXT_QUALIFIER
                      + " to NONE."));
    }
    return end;
  }

  private CsvRow take(int end) throws Rejection {
    int start = rowStart();
    String fault = splitter.fault();
    RowSplitter used = fault == null ? splitter : new RowSplitter(syntax.withoutQualifier());
    int rowEnd = fault == null ? end : split(used);
    CsvRow row =
        new CsvRow(
            text.substring(start, rowEnd), used.bounds(), used.syntax, line, start > at, fault);
    rest.checkDecoded(row);
    line += 1 + (row.spansLines() ? CsvText.lineEnds(row.text()) : 0);
    at = Math.min(text.length(), rowEnd + (text.startsWith("\r\n", rowEnd) ? 2 : 1));
    if (firstLineEnd == null) {
      firstLineEnd = text.substring(rowEnd, at);
    }
    return row;
  }
}
