package io.sheaf.format.csv;

import static java.util.Objects.requireNonNull;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a flat file's header row, and rejects the file where that would take a guess. */
final class HeaderFinder {
  private static final int MAX_TITLES = 20;
  private static final String SETTLE =
      " If the file has no header, turn off Has Header (hasHeader). If it has, give its names in"
          + " Column Names (columnNames).";

  private final CsvOptions options;
  private final boolean byColumnNames;

  /** The names by which the header is known. With none, only its shape tells. */
  private final List<String> names;

  HeaderFinder(CsvOptions options, CsvColumns columns) {
    this.options = options;
    byColumnNames = options.hasHeader && !options.columnNames.isEmpty();
    List<String> given = byColumnNames ? options.columnNames : columns.keyNames();
    names =
        given.stream()
            .filter(name -> options.hasHeader && !name.isEmpty())
            .collect(Collectors.toList());
  }

  /** Whether the header is known by its names, rather than taken on trust. */
  boolean knowsNames() {
    return !names.isEmpty();
  }

  /** The rows of a sample in which to look for the header. */
  List<CsvRow> firstRows(CsvSample sample, CsvSyntax syntax) throws IOException {
    return sample.rows(
        syntax, byColumnNames ? Integer.MAX_VALUE : CsvSample.ROWS, options.trailerRows);
  }

  /** How many of a file's first rows precede its header; all of them if none can be the header. */
  int rowsAbove(List<CsvRow> rows) {
    if (!knowsNames()) {
      return plainTitles(rows);
    }
    int header = 0;
    while (header < rows.size() && !hasNames(rows.get(header))) {
      header++;
    }
    // A title can name the key too. A wider row that does so cannot be data under it.
    for (int later = header + 1; !byColumnNames && later < rows.size(); later++) {
      CsvRow row = rows.get(later);
      if (row.width() > rows.get(header).width() && hasNames(row)) {
        header = later;
      }
    }
    return header;
  }

  /** The titles that need no name to be told: sparse, narrow rows above names that head values. */
  private int plainTitles(List<CsvRow> rows) {
    if (!options.hasHeader || options.hasDetailRows()) {
      return 0;
    }
    int widest = 0;
    int fullest = 0;
    for (int i = 1; i <= MAX_TITLES && i + 1 < rows.size(); i++) {
      widest = Math.max(widest, rows.get(i - 1).width());
      fullest = Math.max(fullest, rows.get(i - 1).filledCells());
      CsvRow row = rows.get(i);
      if (row.width() > widest && row.filledCells() > 2 * fullest) {
        return !row.isMalformed() && CellKind.headsValues(row, rows.subList(i + 1, rows.size()))
            ? i
            : 0;
      }
    }
    return 0;
  }

  /** Reads up to the header, and returns it; null if the file has no rows. */
  @Nullable CsvRow find(CsvScanner rows, CsvSample sample, CsvSyntax syntax)
      throws IOException, Rejection {
    CsvRow first = rows.next();
    if (first == null) {
      return null;
    }
    int titles = byColumnNames ? 0 : rowsAbove(firstRows(sample, syntax));
    if (knowsNames()) {
      return findByNames(first, rows, titles);
    }
    CsvRow header = first;
    for (int i = 0; i < titles; i++) {
      header = requireNonNull(rows.next());
    }
    checkUnnamed(header);
    return header;
  }

  private CsvRow findByNames(CsvRow first, CsvScanner rows, int titles)
      throws IOException, Rejection {
    CsvRow fullest = first;
    CsvRow naming = null;
    long above = 0;
    for (CsvRow row = first; row != null; row = rows.next(), above++) {
      if (hasNames(row)) {
        if (above >= titles) {
          if (above > 0 && !byColumnNames) {
            checkTitles(above, fullest, row);
          }
          return row;
        }
        naming = row;
      } else if (naming != null) {
        throw titleOrData(naming, row);
      }
      if (above <= MAX_TITLES && row.filledCells() > fullest.filledCells()) {
        fullest = row;
      }
    }
    throw first.isMalformed() ? first.malformed() : notFound(first);
  }

  /** Rejects a header that was taken on trust, if the first row under it shows it to be data. */
  void checkAgainst(CsvRow header, @Nullable CsvRow firstData) throws Rejection {
    if (firstData == null) {
      throw new Rejection(
          ErrorCode.ONLY_A_HEADER,
          "The only row, at "
              + header.position()
              + ", would be taken as the header, but is probably data."
              + SETTLE);
    }
    if (options.hasPositions()
        ? CellKind.shareADigit(header, firstData)
        : CellKind.areAlike(header, firstData)) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_HEADER,
          "The row at "
              + header.position()
              + " would be taken as the header, but looks like data: "
              + header.excerpt()
              + "."
              + SETTLE);
    }
    if (CellKind.isTitleOver(header, firstData)) {
      throw likeATitle(header);
    }
  }

  private boolean hasNames(CsvRow row) {
    if (row.isMalformed()) {
      return false;
    }
    for (String name : names) {
      boolean found =
          options.hasPositions()
              ? CsvRow.comparable(row.text()).contains(CsvRow.comparable(name))
              : CsvHeader.indexesOf(name, row.cells()).length > 0;
      if (!found) {
        return false;
      }
    }
    return true;
  }

  private void checkUnnamed(CsvRow first) throws Rejection {
    if (first.isMalformed()) {
      throw first.malformed();
    }
    if (options.hasDetailRows() && options.startsRecord(first)) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_HEADER,
          "The row at "
              + first.position()
              + " would be taken as the header, but starts a record: "
              + first.excerpt()
              + "."
              + SETTLE);
    }
    if (first.width() == 1 && first.cells().size() > 1) {
      throw likeATitle(first);
    }
  }

  private static Rejection likeATitle(CsvRow row) {
    return new Rejection(
        ErrorCode.AMBIGUOUS_HEADER,
        "The row at "
            + row.position()
            + " looks like a title, not a header: "
            + row.excerpt()
            + ". Give the header's names in Column Names (columnNames), by which it is then"
            + " found.");
  }

  private static void checkTitles(long count, CsvRow fullest, CsvRow header) throws Rejection {
    String found = "The first row that names the key is at " + header.position();
    if (count > MAX_TITLES) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_HEADER,
          found + ". The " + count + " rows above it are too many to skip as titles." + SETTLE);
    }
    if (fullest.filledCells() >= Math.max(2, header.filledCells())) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_HEADER,
          found
              + ". Above it, the row at "
              + fullest.position()
              + " is as full, and could be data: "
              + fullest.excerpt()
              + "."
              + SETTLE);
    }
  }

  private static Rejection titleOrData(CsvRow naming, CsvRow below) {
    return new Rejection(
        ErrorCode.AMBIGUOUS_HEADER,
        "The row at "
            + naming.position()
            + " names the key, and so does a wider one further down. The row at "
            + below.position()
            + " could thus be a title or data: "
            + below.excerpt()
            + ". Send files with different columns as separate documents. If it is a title, give"
            + " all of the header's names in Column Names (columnNames).");
  }

  private Rejection notFound(CsvRow first) {
    return new Rejection(
        byColumnNames ? ErrorCode.HEADER_NOT_FOUND : ErrorCode.KEY_COLUMN_NOT_FOUND,
        "No row names the "
            + (byColumnNames ? "" : "key ")
            + (names.size() == 1 ? "column " : "columns ")
            + String.join(", ", names)
            + ". The row at "
            + first.position()
            + " is "
            + first.excerpt()
            + ". Correct "
            + (byColumnNames ? "Column Names (columnNames)" : "Key (key)")
            + ", Has Header (hasHeader), Delimiter (delimiter) or Text Qualifier (textQualifier).");
  }
}
