package io.sheaf.format.csv;

import io.sheaf.format.RecordPosition;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.List;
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

  int size() {
    return bounds.length / 2;
  }

  /** The number of cells up to the last one that is not blank. */
  int width() {
    return width;
  }

  int filledCells() {
    int filled = 0;
    for (int i = 0; i < width; i++) {
      filled += isBlank(i) ? 0 : 1;
    }
    return filled;
  }

  /** A cell's value. */
  String cell(int cell) {
    int start = bounds[2 * cell];
    int end = bounds[2 * cell + 1];
    boolean quoted = isQuoted(cell);
    if (syntax.spaced && cell > 0 && !quoted && start < end && text.charAt(start) == ' ') {
      start++;
    }
    return syntax.value(text.substring(start, end), quoted);
  }

  /** A cell's value without the spaces around it, no-break ones included. */
  String name(int cell) {
    return cell(cell).replace('\u00A0', ' ').trim();
  }

  List<String> names() {
    return IntStream.range(0, size()).mapToObj(this::name).collect(Collectors.toList());
  }

  /** No delimiter holds the qualifier, so it can stand before a cell only as its opening quote. */
  boolean isQuoted(int cell) {
    int start = bounds[2 * cell];
    return start > 0 && text.charAt(start - 1) == syntax.qualifier;
  }

  /** Also true of a cell that the row lacks. */
  boolean isBlank(int cell) {
    if (cell < size()) {
      for (int at = bounds[2 * cell]; at < bounds[2 * cell + 1]; at++) {
        if (text.charAt(at) > ' ') {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether it fills every cell that another row fills. */
  boolean isAsFullAs(CsvRow other) {
    return IntStream.range(0, other.width).allMatch(i -> other.isBlank(i) || !isBlank(i));
  }

  /** Whether it is a report's line of dashes, with perhaps gaps or delimiters in it. */
  boolean isDashes() {
    return text.contains("---") && DASHES.matcher(text).matches();
  }

  boolean spansLines() {
    return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
  }

  /** Whether there are delimiters, and a space follows each that does not end the row. */
  boolean hasSpacedDelimiters() {
    for (int i = 1; i < size(); i++) {
      int start = bounds[2 * i];
      // A quoted cell has the space before its opening qualifier.
      if (start < text.length() && text.charAt(isQuoted(i) ? start - 2 : start) != ' ') {
        return false;
      }
    }
    return width > 1 && !syntax.delimiter.endsWith(" ");
  }

  /** The same row, in which a space after a delimiter belongs to that. */
  CsvRow spaced() {
    return new CsvRow(text, bounds, syntax.withSpace(), line, afterMark, fault);
  }

  /** Whether a row of another file has the same text in the same line. */
  boolean isSame(CsvRow other) {
    return line == other.line && text.equals(other.text);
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

  void checkQuotes() throws Rejection {
    if (fault != null) {
      throw new Rejection(
          ErrorCode.MALFORMED_CSV,
          "A quoted field in the row at "
              + position()
              + " "
              + fault
              + ". Check that the file is whole and "
              + FlatFileFields.DELIMITER
              + " is right. A quote inside a field is doubled, or follows the "
              + FlatFileFields.ESCAPE_CHARACTER
              + ". If quotes are only text, set "
              + FlatFileFields.TEXT_QUALIFIER
              + " to NONE.");
    }
  }

  /** The text goes on from "The row at line 3". */
  Rejection rejection(ErrorCode code, String rest) {
    return new Rejection(code, "The row at " + position() + " " + rest);
  }

  /** A rejection that shows the row. */
  Rejection quoted(ErrorCode code, String cause, String remedy) {
    return rejection(code, cause + ": " + excerpt() + ". " + remedy);
  }

  String excerpt() {
    return "[" + (text.length() > EXCERPT ? text.substring(0, EXCERPT) + "..." : text) + "]";
  }

  @Override
  public String position() {
    return "line " + line;
  }
}
