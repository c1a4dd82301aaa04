package io.sheaf.format.csv;

import io.sheaf.format.FormatFields;
import io.sheaf.format.RecordLimits;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The start of a flat file, from which its delimiter and its header are told. */
final class CsvSample {
  static final int ROWS = 50;

  private static final int SMALL = 64 << 10;
  private static final int LARGE = 4 << 20;
  private static final Pattern SEP_LINE =
      Pattern.compile("(?i)(\"?)sep=([^\"\\r\\n])\\1\\2*+ *+(?:\\r\\n?|\\n|\\z)");

  final String text;
  final CsvText rest;

  /** The delimiter that Excel's {@code sep=} line gives. That line is not in the text. */
  final @Nullable String declaredDelimiter;

  CsvSample(String text, CsvText rest, @Nullable String declaredDelimiter) {
    this.text = text;
    this.rest = rest;
    this.declaredDelimiter = declaredDelimiter;
  }

  /** Reads {@link #ROWS} lines or more; of very long ones, two. */
  static CsvSample of(CsvText file, CsvDialect dialect) throws IOException, Rejection {
    String text = file.next(SMALL);
    while (!file.isAtEnd()
        && text.length() <= RecordLimits.RECORD_BYTES
        && CsvText.lineEnds(text) <= (text.length() < LARGE ? ROWS : 1)) {
      text = text.concat(file.next(Math.min(text.length(), LARGE)));
    }
    file.checkStart(text);
    text = text.substring(text.startsWith(CsvText.MARK) ? 1 : 0);
    if (text.startsWith("DBSTART|")) {
      throw new Rejection(
          ErrorCode.DBSTART_DOCUMENT,
          "Line 1 begins with DBSTART, as a document of Boomi's legacy Database connector does. Its"
              + " rows are not lines, so it is no flat file. Put a Map to a flat file or JSON"
              + " profile before this step, and set "
              + FormatFields.INPUT_FORMAT
              + " to match.");
    }
    if (text.lastIndexOf('=', 4) >= 0 && !dialect.hasPositions) {
      Matcher sepLine = SEP_LINE.matcher(text);
      if (sepLine.lookingAt()) {
        return new CsvSample(text.substring(sepLine.end()), file, sepLine.group(2));
      }
    }
    return new CsvSample(text, file, null);
  }
}
