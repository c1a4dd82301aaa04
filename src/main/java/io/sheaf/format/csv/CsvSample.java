package io.sheaf.format.csv;

import io.sheaf.format.RecordLimits;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The start of a flat file, from which its delimiter and its header are told. */
final class CsvSample {
  static final int ROWS = 50;

  private static final int CHUNK = 64 << 10;
  private static final int LARGE = 4 << 20;
  private static final Pattern SEP_LINE =
      Pattern.compile("(?i)(\"?)sep=([^\"\\r\\n])\\1\\2*+ *+(?:\\r\\n?|\\n|\\z)");

  final String text;
  final boolean isWholeFile;
  final long firstLine;

  /** The delimiter that Excel's {@code sep=} line gives. That line is not in the text. */
  final @Nullable String declaredDelimiter;

  CsvSample(String text, boolean isWholeFile, @Nullable String declaredDelimiter) {
    this.text = text;
    this.isWholeFile = isWholeFile;
    this.declaredDelimiter = declaredDelimiter;
    firstLine = declaredDelimiter == null ? 1 : 2;
  }

  /** Reads {@link #ROWS} lines or more; of very long ones, two. */
  static CsvSample of(CsvText file, CsvOptions options) throws IOException, Rejection {
    List<String> chunks = new ArrayList<>();
    int length = 0;
    int lines = 0;
    boolean whole = false;
    while (!whole && lines <= (length < LARGE ? ROWS : 1) && length <= RecordLimits.RECORD_BYTES) {
      String chunk = file.next(CHUNK);
      chunks.add(chunk);
      length += chunk.length();
      whole = chunk.length() < CHUNK;
      lines += whole ? 0 : CsvText.lineEnds(chunk);
    }
    String text = String.join("", chunks);
    file.checkStart(text);
    text = text.substring(text.startsWith(CsvText.MARK) ? 1 : 0);
    if (text.startsWith("DBSTART|")) {
      throw new Rejection(
          ErrorCode.DBSTART_DOCUMENT,
          "Line 1 begins with DBSTART, as a document of Boomi's legacy Database connector does. Its"
              + " rows are not lines, so it is no flat file. Put a Map to a flat file or JSON"
              + " profile before this step, and set Input Format (inputFormat) to match.");
    }
    Matcher sepLine = SEP_LINE.matcher(text);
    return !options.hasPositions() && sepLine.lookingAt()
        ? new CsvSample(text.substring(sepLine.end()), whole, sepLine.group(2))
        : new CsvSample(text, whole, null);
  }

  /** Up to so many whole rows, without the file's trailer. */
  List<CsvRow> rows(CsvSyntax syntax, int limit, int trailerRows) throws IOException {
    List<CsvRow> rows = new ArrayList<>();
    CsvScanner scanner = new CsvScanner(this, null, syntax);
    try {
      for (CsvRow row = scanner.next(); row != null; row = scanner.next()) {
        rows.add(row);
        if (rows.size() - trailerRows == limit) {
          return rows.subList(0, limit);
        }
      }
    } catch (Rejection ignored) {
      // The rows before one that is too large still count.
      return rows;
    }
    return isWholeFile && rows.size() > trailerRows
        ? rows.subList(0, rows.size() - trailerRows)
        : rows;
  }
}
