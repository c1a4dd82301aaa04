package io.sheaf.format.csv;

/** What the user says of a call's flat files. */
public final class CsvOptions {
  final CsvDialect dialect;
  final boolean hasHeader;
  final ColumnNames columnNames;
  final ShortRows shortRows;
  final Trailer trailer;
  final String recordStart;

  public CsvOptions(
      CsvDialect dialect,
      boolean hasHeader,
      ColumnNames columnNames,
      ShortRows shortRows,
      Trailer trailer,
      String recordStart) {
    this.dialect = dialect;
    this.hasHeader = hasHeader;
    this.columnNames = columnNames;
    this.shortRows = shortRows;
    this.trailer = trailer;
    this.recordStart = recordStart;
  }

  /** Whether a record is a row with its detail rows. */
  boolean hasDetailRows() {
    return !recordStart.isEmpty();
  }

  boolean allowsAnyWidth() {
    return hasDetailRows() || (!hasHeader && columnNames.isEmpty());
  }

  /** Whether a row may stand under a header of so many cells, of which the first are named. */
  boolean fits(CsvRow row, int named, int cells) {
    return allowsAnyWidth()
        || (row.width() <= cells && (row.size() >= named || shortRows == ShortRows.FILL));
  }

  boolean startsRecord(CsvRow row) {
    return !hasDetailRows()
        || (dialect.hasPositions
            ? row.text().startsWith(recordStart)
            : row.cell(0).trim().equals(recordStart));
  }
}
