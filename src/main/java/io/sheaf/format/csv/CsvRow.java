package io.sheaf.format.csv;

import io.sheaf.format.RecordPosition;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One row of a flat file as it was typed. A cell's value is worked out when it is asked for. */
final class CsvRow implements RecordPosition {
  private static final int EXCERPT = 300;
  private static final Pattern DASHES = Pattern.compile("[-|+,;*`\\s]*+");

  private final String text;
  private final int[] bounds;
  private final CsvSyntax syntax;
  private final long line;
  private final boolean afterMark;
  private final @Nullable String fault;
  private final int width;
  private final List<String> cells =
      new AbstractList<String>() {
        @Override
        public String get(int index) {
          return syntax.value(text.substring(start(index), bounds[2 * index + 1]), isQuoted(index));
        }

        @Override
        public int size() {
          return bounds.length / 2;
        }
      };

  /** The bounds are those of {@link RowSplitter}. */
  CsvRow(
      String text,
      int[] bounds,
      CsvSyntax syntax,
      long line,
      boolean afterMark,
      @Nullable String fault) {
    this.text = text;
    this.bounds = bounds;
    this.syntax = syntax;
    this.line = line;
    this.afterMark = afterMark;
    this.fault = fault;
    int filled = bounds.length / 2;
    while (filled > 0 && isBlank(filled - 1)) {
      filled--;
    }
    width = filled;
  }

  /** A column name without the spaces around it, no-break ones included. */
  static String trimmed(String name) {
    return name.replace('\u00A0', ' ').trim();
  }

  static String comparable(String name) {
    return trimmed(name).toLowerCase(Locale.ROOT);
  }

  /** The number of cells up to the last one that is not blank. */
  int width() {
    return width;
  }

  int filledCells() {
    return (int) IntStream.range(0, width).filter(i -> !isBlank(i)).count();
  }

  List<String> cells() {
    return cells;
  }

  boolean isQuoted(int cell) {
    return bounds[2 * cell] < 0;
  }

  boolean isBlank(int cell) {
    for (int at = start(cell); at < bounds[2 * cell + 1]; at++) {
      if (text.charAt(at) > ' ') {
        return false;
      }
    }
    return true;
  }

  /** Whether it is a report's line of dashes, with perhaps gaps or delimiters in it. */
  boolean isDashes() {
    return DASHES.matcher(text).matches() && text.contains("---");
  }

  /** The cells as names: trimmed, and up to the last that is not blank. */
  List<String> names() {
    return cells.stream().limit(width).map(CsvRow::trimmed).collect(Collectors.toList());
  }

  /** Whether there are delimiters, and a space follows each that does not end the row. */
  boolean hasSpacedDelimiters() {
    for (int i = 1; i < cells.size(); i++) {
      int start = start(i);
      // A quoted cell has the space before its opening qualifier.
      if (start < text.length() && text.charAt(isQuoted(i) ? start - 2 : start) != ' ') {
        return false;
      }
    }
    return width > 1 && !syntax.delimiter.endsWith(" ");
  }

  /** The same text, read in another syntax. */
  CsvRow in(CsvSyntax other) {
    return RowSplitter.rowOf(text, other, line);
  }

  /** The row with its quotes, and without its line end. */
  String text() {
    return text;
  }

  /** Whether a byte order mark stood before it, as where files were joined. */
  boolean isAfterMark() {
    return afterMark;
  }

  /** Whether its quotes are broken. It is then one line, split as if they were text. */
  boolean isMalformed() {
    return fault != null;
  }

  Rejection malformed() {
    return new Rejection(
        ErrorCode.MALFORMED_CSV,
        "A quoted field in the row at "
            + position()
            + " "
            + fault
            + ". Check that the file is whole and Delimiter (delimiter) is right. A quote inside a"
            + " field is doubled, or follows the Escape Character (escapeCharacter). If quotes are"
            + " only text, set Text Qualifier (textQualifier) to NONE.");
  }

  String excerpt() {
    return "[" + (text.length() > EXCERPT ? text.substring(0, EXCERPT) + "..." : text) + "]";
  }

  @Override
  public String position() {
    return "line " + line;
  }

  private int start(int cell) {
    return isQuoted(cell) ? ~bounds[2 * cell] : bounds[2 * cell];
  }
}
