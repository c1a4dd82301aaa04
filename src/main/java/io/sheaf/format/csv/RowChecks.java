package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rejects a file with a row of the wrong width, or with signs of another quoting under AUTO. */
final class RowChecks {
  private static final int FEWEST_COLUMNS = 3;
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]++");

  private final CsvOptions options;
  private final CsvSyntax syntax;
  private final List<CsvRow> firstRows;

  /** Null where rows may have any width. */
  private final @Nullable CsvHeader header;

  /** The number of cells in the header, or else in the shorter of the first two rows. */
  private final int columns;

  private @Nullable CsvRow previous;

  RowChecks(CsvOptions options, CsvRows rows, @Nullable CsvHeader itsHeader) {
    this.options = options;
    syntax = rows.scanner.syntax;
    firstRows = rows.first.subList(Math.max(0, rows.start), rows.first.size());
    header = options.allowsAnyWidth() ? null : itsHeader;
    columns =
        header != null
            ? header.names.size()
            : firstRows.stream().limit(2).mapToInt(CsvRow::size).min().orElse(Integer.MAX_VALUE);
  }

  void check(CsvRow row) throws Rejection {
    row.checkQuotes();
    // Comma-separated files come from writers that quote properly; others often quote nothing.
    if (options.dialect.doubtsQuoting && !syntax.delimiter.equals(",") && row.spansLines()) {
      checkLines(row);
    }
    if (options.dialect.doubtsQuoting && row.size() > columns) {
      checkCells(row);
    }
    if (header != null && !options.fits(row, header.named, columns)) {
      throw wrongCount(row, header);
    }
    if (header != null) {
      checkSpareCells(row, header);
    }
    if (header != null && previous != null && row.size() != previous.size()) {
      checkUneven(row, previous, header);
    }
    previous = row;
  }

  /** Two unquoted cells may be one value, whose delimiter has pushed an empty last cell out. */
  private void checkSpareCells(CsvRow row, CsvHeader against) throws Rejection {
    if (row.size() > columns
        && options.dialect.doubtsQuoting
        && !syntax.delimiter.equals(" ")
        && IntStream.range(1, columns).anyMatch(i -> !row.isQuoted(i - 1) && !row.isQuoted(i))) {
      throw row.quoted(
          ErrorCode.AMBIGUOUS_QUALIFIER,
          "has more columns than " + against.source(),
          "If a value holds the delimiter, as 1,25 holds a comma, the file needs quotes around it"
              + " or another delimiter. If the row only ends in spare delimiters, set "
              + FlatFileFields.TEXT_QUALIFIER
              + " to DOUBLE.");
    }
  }

  /** A row may not leave out a column without a name that its neighbour fills. */
  private void checkUneven(CsvRow one, CsvRow other, CsvHeader against) throws Rejection {
    CsvRow longer = one.size() > other.size() ? one : other;
    CsvRow shorter = one.size() > other.size() ? other : one;
    if (longer.width() > shorter.size() && options.shortRows == ShortRows.REJECT) {
      throw wrongCount(shorter, against);
    }
  }

  private void checkLines(CsvRow row) throws Rejection {
    int lines = 0;
    for (Matcher line = LINE.matcher(row.text()); line.find(); ) {
      CsvRow alone = RowSplitter.rowOf(line.group(), syntax.withoutQualifier());
      if (alone.width() > 0) {
        if (alone.size() < FEWEST_COLUMNS || !couldBeARow(alone)) {
          return;
        }
        lines++;
      }
    }
    throw row.rejection(
        ErrorCode.AMBIGUOUS_QUALIFIER,
        "has a quoted field that spans "
            + lines
            + " lines, each of which could be a row by itself. Set "
            + FlatFileFields.TEXT_QUALIFIER
            + " to NONE if quotes are only text, as in 5\" pipe, or to DOUBLE if they enclose"
            + " fields.");
  }

  private boolean couldBeARow(CsvRow line) {
    return header != null
        ? options.fits(line, header.named, columns)
        : firstRows.stream().allMatch(CsvRow::spansLines)
            || firstRows.stream().anyMatch(row -> !row.spansLines() && row.size() == line.size());
  }

  private void checkCells(CsvRow row) throws Rejection {
    boolean hasSign = row.text().indexOf('\\') >= 0 || row.text().indexOf('\'') >= 0;
    for (int i = 0; hasSign && i < row.size() - 1; i++) {
      String cell = row.isQuoted(i) ? "" : row.cell(i).trim();
      if (syntax.escape == CsvSyntax.NONE && cell.endsWith("\\")) {
        throw split(row, "a backslash", FlatFileFields.ESCAPE_CHARACTER + " to a backslash");
      }
      if (cell.startsWith("'") && (cell.length() == 1 || !cell.endsWith("'"))) {
        throw split(row, "an open '", FlatFileFields.TEXT_QUALIFIER + " to SINGLE");
      }
    }
  }

  private Rejection split(CsvRow row, String sign, String remedy) {
    return row.quoted(
        ErrorCode.AMBIGUOUS_QUALIFIER,
        "has more than " + columns + " columns, and " + sign + " before a delimiter",
        "If that protects it, set "
            + remedy
            + ". If it is only text, set "
            + FlatFileFields.TEXT_QUALIFIER
            + " to DOUBLE.");
  }

  private Rejection wrongCount(CsvRow row, CsvHeader against) {
    String remedy =
        row.size() < columns
            ? "If rows leave out their empty last cells, set "
                + FlatFileFields.SHORT_ROWS
                + " to FILL."
            : "A field that holds the delimiter needs the "
                + FlatFileFields.TEXT_QUALIFIER
                + " around it, or the "
                + FlatFileFields.ESCAPE_CHARACTER
                + " in it.";
    if (columns == 1) {
      remedy +=
          " If the file has one column, set "
              + FlatFileFields.DELIMITER
              + " to a character that it lacks, or to none for fixed widths.";
    }
    if (previous == null && against.row != null) {
      remedy +=
          " If "
              + against.excerpt()
              + " is a title, give the header's names in "
              + FlatFileFields.COLUMN_NAMES
              + ".";
    }
    String counts = " in its number of columns: " + row.size() + " against " + columns + ". ";
    return row.rejection(
        ErrorCode.WRONG_COLUMN_COUNT, "does not match " + against.source() + counts + remedy);
  }
}
