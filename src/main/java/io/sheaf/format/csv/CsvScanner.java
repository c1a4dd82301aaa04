package io.sheaf.format.csv;

import io.sheaf.format.RecordLimits;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a flat file as they were typed, each within the record limit. */
final class CsvScanner {
  private static final int CHUNK = 32 << 10;

  private final @Nullable CsvText rest;
  private CsvSyntax syntax;
  private RowSplitter splitter;
  private String text;
  private int at;
  private boolean atFileEnd;
  private long line;
  private String firstLineEnd = "";

  /**
   * Reads a sample and then the rest of its file. If {@code rest} is null, a row that the sample's
   * end cuts off is left out.
   */
  CsvScanner(CsvSample sample, @Nullable CsvText rest, CsvSyntax syntax) {
    this.rest = rest;
    this.syntax = syntax;
    splitter = new RowSplitter(syntax);
    text = sample.text;
    atFileEnd = sample.isWholeFile;
    line = sample.firstLine;
  }

  /** Reads the rows to come in this syntax. */
  void use(CsvSyntax newSyntax) {
    syntax = newSyntax;
    splitter = new RowSplitter(newSyntax);
  }

  /**
   * The next row that is not blank; null after the last. A line with broken quotes is a row too, a
   * malformed one, since it may be a title or a trailer.
   */
  @Nullable CsvRow next() throws IOException, Rejection {
    while (at < text.length() || !atFileEnd) {
      boolean afterMark = text.startsWith(CsvText.MARK, at);
      int start = afterMark ? at + 1 : at;
      int end = split(splitter, start);
      // One more character shows whether a line feed follows a carriage return.
      if (end + 1 >= text.length() && !atFileEnd) {
        if (rest == null) {
          return null;
        }
        readMore(rest);
        continue;
      }
      CsvRow row = take(start, end, afterMark);
      if (rest != null) {
        rest.checkDecoded(row);
      }
      if (row.width() > 0) {
        return row;
      }
    }
    return null;
  }

  /** The line end of the file's first row. */
  String lineEnd() {
    return firstLineEnd.isEmpty() ? "\n" : firstLineEnd;
  }

  private int split(RowSplitter with, int start) throws Rejection {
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
                      + " If a quote in it is text, set Text Qualifier (textQualifier) to NONE."));
    }
    return end;
  }

  /** The row is then split anew. Doubling the text each time keeps that work linear. */
  private void readMore(CsvText from) throws IOException {
    int kept = text.length() - at;
    text = text.substring(at);
    at = 0;
    int wanted = Math.max(CHUNK, Math.min(kept, RecordLimits.RECORD_BYTES - kept));
    String more = from.next(wanted);
    atFileEnd = more.length() < wanted;
    text = text.concat(more);
  }

  private CsvRow take(int start, int end, boolean afterMark) throws Rejection {
    String fault = splitter.fault();
    RowSplitter used = fault == null ? splitter : new RowSplitter(syntax.withoutQualifier());
    int rowEnd = fault == null ? end : split(used, start);
    CsvRow row = used.row(text.substring(start, rowEnd), line, afterMark, fault);
    line += 1 + (used.isMultiline() ? CsvText.lineEnds(row.text()) : 0);
    at = Math.min(text.length(), rowEnd + (text.startsWith("\r\n", rowEnd) ? 2 : 1));
    if (firstLineEnd.isEmpty()) {
      firstLineEnd = text.substring(rowEnd, at);
    }
    return row;
  }
}
