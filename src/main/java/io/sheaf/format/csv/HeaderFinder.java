package io.sheaf.format.csv;

import static io.sheaf.operation.ErrorCode.AMBIGUOUS_HEADER;

import io.sheaf.name.FieldNames;
import io.sheaf.name.FieldNames.Closeness;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds a flat file's header row, and rejects the file where that would take a guess. */
final class HeaderFinder {
  private static final int MAX_TITLES = 20;

  /** So many values under a text show it to be a name, where little else does. */
  private static final int TELLING_ROWS = 3;

  private static final String SETTLE =
      "If the file has no header, turn off "
          + FlatFileFields.HAS_HEADER
          + ". If it has, give its names in "
          + FlatFileFields.COLUMN_NAMES
          + ".";

  private final CsvOptions options;
  private final CsvColumns columns;

  /** The names by which the header is known. With none, only its looks tell. */
  private final List<String> names;

  HeaderFinder(CsvOptions options, CsvColumns columns) {
    this.options = options;
    this.columns = columns;
    names = new ArrayList<>(isByColumnNames() ? options.columnNames.inFile : columns.keyNames());
    names.removeIf(name -> name.isEmpty() || !options.hasHeader);
  }

  boolean isByColumnNames() {
    return options.hasHeader && !options.columnNames.isEmpty();
  }

  boolean knowsNames() {
    return !names.isEmpty();
  }

  /** Where the header stands among a file's first rows; -1 if none has its names. */
  int indexIn(List<CsvRow> rows) {
    if (!knowsNames()) {
      return plainTitles(rows);
    }
    // A title such as "Supplier:" must not pass for a header that has the very name.
    int header = indexByNames(rows, Closeness.IGNORING_CASE);
    return header >= 0 ? header : indexByNames(rows, Closeness.IGNORING_SEPARATORS);
  }

  private int indexByNames(List<CsvRow> rows, Closeness enough) {
    int header = -1;
    for (int i = 0; i < rows.size() && (header < 0 || !isByColumnNames()); i++) {
      // A title can name the key too. A wider row that does so cannot be data under it.
      boolean wider = header < 0 || rows.get(i).width() > rows.get(header).width();
      if (wider && hasNames(rows.get(i), enough)) {
        header = i;
      }
    }
    return header;
  }

  /** The titles that need no name to be told: sparse rows above names that head values. */
  private int plainTitles(List<CsvRow> rows) {
    int widest = 0;
    int fullest = 0;
    for (int i = 1; i <= MAX_TITLES && i + 1 < rows.size() && !options.hasDetailRows(); i++) {
      widest = Math.max(widest, rows.get(i - 1).width());
      fullest = Math.max(fullest, rows.get(i - 1).filledCells());
      CsvRow row = rows.get(i);
      if (row.width() > widest && row.filledCells() >= 2 * fullest) {
        int enough = row.filledCells() > 2 * fullest ? 1 : TELLING_ROWS;
        boolean heads = RowLooks.headsValues(rows.subList(i, rows.size()), enough);
        return heads && !row.isMalformed() ? i : 0;
      }
    }
    return 0;
  }

  /**
   * Takes the titles from a file that has rows, so that the header is the next.
   *
   * @return their number
   */
  long skipTitles(CsvRows rows) throws IOException, Rejection {
    CsvRow top = rows.ahead().element();
    for (long titles = 0; rows.has(1); titles++, rows.ahead().remove()) {
      CsvRow row = rows.ahead().element();
      if (rows.start < 0 ? hasNames(row, Closeness.IGNORING_SEPARATORS) : titles == rows.start) {
        if (!knowsNames()) {
          checkLooks(row, rows.first.subList(rows.start, rows.first.size()));
        } else if (titles > 0 && !isByColumnNames()) {
          checkTitles(rows.first, titles, row);
        }
        return titles;
      }
    }
    top.checkQuotes();
    throw new Rejection(
        isByColumnNames() ? ErrorCode.HEADER_NOT_FOUND : ErrorCode.KEY_COLUMN_NOT_FOUND,
        String.format(
            "No row names %s. The row at %s is %s. Correct %s, "
                + FlatFileFields.HAS_HEADER
                + ", "
                + FlatFileFields.DELIMITER
                + " or "
                + FlatFileFields.TEXT_QUALIFIER
                + ".",
            String.join(" and ", names),
            top.position(),
            top.excerpt(),
            isByColumnNames() ? FlatFileFields.COLUMN_NAMES : columns.keySetting()));
  }

  /** Rejects a header that no setting names, if the first row under it shows it to be data. */
  void checkAgainst(CsvRow header, @Nullable CsvRow firstData) throws Rejection {
    if (firstData == null) {
      throw header.quoted(ErrorCode.ONLY_A_HEADER, "is the only one, and probably data", SETTLE);
    }
    if (options.dialect.hasPositions
        ? RowLooks.shareADigit(header, firstData)
        : RowLooks.isLikeData(header, firstData)) {
      throw header.quoted(AMBIGUOUS_HEADER, "would be the header, but looks like data", SETTLE);
    }
    // Filling would hide that the delimiter is one of a title's, and splits nothing else.
    if (options.shortRows == ShortRows.FILL && header.size() > 1 && firstData.size() == 1) {
      throw likeATitle(header);
    }
  }

  private boolean hasNames(CsvRow row, Closeness enough) {
    for (String name : names) {
      if (row.isMalformed() || !hasName(row, name, enough)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasName(CsvRow row, String name, Closeness enough) {
    if (options.dialect.hasPositions) {
      return row.text().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
    }
    for (int i = 0; i < row.width(); i++) {
      if (FieldNames.closeness(name, row.name(i)).compareTo(enough) <= 0) {
        return true;
      }
    }
    return false;
  }

  private void checkLooks(CsvRow header, List<CsvRow> fromHeader) throws Rejection {
    header.checkQuotes();
    if (options.hasDetailRows() && options.startsRecord(header)) {
      throw header.quoted(AMBIGUOUS_HEADER, "would be the header, but starts a record", SETTLE);
    }
    if (fromHeader.size() > TELLING_ROWS
        && !RowLooks.hasDigit(fromHeader.get(1).text())
        && RowLooks.headsValues(fromHeader.subList(1, fromHeader.size()), TELLING_ROWS)) {
      throw likeATitle(header);
    }
    for (CsvRow row : fromHeader) {
      if ((header.width() == 1 && header.size() > 1) || RowLooks.isTitleOver(header, row)) {
        throw likeATitle(header);
      }
    }
  }

  private void checkTitles(List<CsvRow> rows, long titles, CsvRow header) throws Rejection {
    if (titles > Math.min(MAX_TITLES, rows.size())) {
      String cause = "names the key, but the " + titles + " rows above it are too many for titles";
      throw header.quoted(AMBIGUOUS_HEADER, cause, SETTLE);
    }
    for (int i = 0; i < titles; i++) {
      CsvRow title = rows.get(i);
      boolean namesKey = hasNames(title, Closeness.IGNORING_CASE);
      if (title.filledCells() >= Math.max(2, header.filledCells())
          || (namesKey && (i + 1 < titles || 2 * title.filledCells() > header.filledCells()))) {
        String cause = "could be a title or data, above the header at " + header.position();
        throw title.quoted(AMBIGUOUS_HEADER, cause, SETTLE);
      }
    }
  }

  private static Rejection likeATitle(CsvRow row) {
    return row.quoted(
        AMBIGUOUS_HEADER,
        "looks like a title, not a header",
        "Give the header's names in "
            + FlatFileFields.COLUMN_NAMES
            + ", by which it is then found.");
  }
}
