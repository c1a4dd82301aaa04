package io.sheaf.format.csv;

import io.sheaf.format.DocumentStream;
import io.sheaf.format.ReadFailure;
import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.csv.CsvLayout.Alignment;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads a call's flat files as records of one layout. */
final class CsvReader {
  /** Adds a row to a record, in its output's form. */
  interface RowWriter {
    void write(CsvRow row, Alignment alignment, RecordBuffer record) throws IOException, Rejection;
  }

  private final CsvOptions options;
  private final CsvColumns columns;
  private final RowWriter writer;
  private final RecordBuffer record = new RecordBuffer();
  private final CsvText text;
  private final HeaderFinder headers;
  private final DelimiterDetector delimiters;

  /** That of the latest file that was accepted, which most files can use again. */
  private @Nullable Alignment accepted;

  private long titleRows;
  private long trailerRows;

  CsvReader(CsvOptions options, CsvColumns columns, RowWriter writer, boolean needsCells) {
    this.options = options;
    this.columns = columns;
    this.writer = writer;
    text = new CsvText(options.dialect.charset);
    headers = new HeaderFinder(options, columns);
    delimiters = new DelimiterDetector(options, headers, needsCells);
  }

  /** That of the first file that was accepted; null until there is one. */
  @Nullable CsvLayout layout() {
    return accepted == null ? null : accepted.layout;
  }

  void read(Document document, RecordFormat.Sink sink) throws Rejection {
    try (DocumentStream in = new DocumentStream(document)) {
      text.begin(in);
      read(delimiters.split(CsvSample.of(text, options.dialect)), sink);
    } catch (IOException e) {
      throw ReadFailure.rejection(e);
    } finally {
      record.clear();
    }
  }

  void report(Logger logger) {
    if (titleRows + trailerRows > 0) {
      logger.info("Rows left out: " + titleRows + " as titles, " + trailerRows + " as trailers.");
    }
  }

  private void read(CsvRows rows, RecordFormat.Sink sink) throws IOException, Rejection {
    if (!rows.has(1)) {
      options.trailer.check(rows.ahead(), row -> false);
      return;
    }
    long titles = options.hasHeader ? headers.skipTitles(rows) : 0;
    CsvRow headerRow = options.hasHeader ? rows.ahead().remove() : null;
    boolean spaced = headerRow != null && headerRow.hasSpacedDelimiters();
    CsvSyntax syntax = spaced ? rows.scanner.syntax.withSpace() : rows.scanner.syntax;
    Alignment alignment = align(syntax, rows.scanner.lineEnd(), headerRow);
    DataRows data = new DataRows(rows, options, syntax, alignment.itsHeader);
    CsvRow first = data.next();
    if (headerRow != null && !headers.knowsNames() && !data.isHeaderUnderlined()) {
      headers.checkAgainst(headerRow, first);
    }
    readRecords(first, data, new RowChecks(options, rows, alignment.itsHeader), alignment, sink);
    sink.endDocument();
    accepted = headerRow == null && first == null ? accepted : alignment;
    titleRows += titles;
    trailerRows += rows.ahead().size();
  }

  private Alignment align(CsvSyntax syntax, String lineEnd, @Nullable CsvRow headerRow)
      throws Rejection {
    if (accepted != null && accepted.serves(syntax, headerRow)) {
      return accepted;
    }
    boolean nameless = headerRow == null && options.columnNames.isEmpty();
    CsvHeader header = nameless ? null : new CsvHeader(headerRow, options.columnNames);
    CsvLayout layout =
        accepted == null
            ? new CsvLayout(syntax, lineEnd, header, columns, options)
            : accepted.layout;
    return layout.new Alignment(syntax, header);
  }

  private void readRecords(
      @Nullable CsvRow first,
      DataRows rows,
      RowChecks checks,
      Alignment alignment,
      RecordFormat.Sink sink)
      throws IOException, Rejection {
    if (first != null && !first.isMalformed() && !options.startsRecord(first)) {
      throw beforeRecordStart(first);
    }
    CsvRow row = first;
    while (row != null) {
      CsvRow start = row;
      record.clear();
      try {
        do {
          checks.check(row);
          alignment.check(row);
          writer.write(row, alignment, record);
        } while (options.hasDetailRows()
            && (row = rows.next()) != null
            && !options.startsRecord(row));
        record.giveTo(sink, alignment.layout.found.of(start, alignment), start);
      } catch (Rejection rejection) {
        throw options.hasDetailRows() ? rejection : rows.withTrailerAdvice(rejection);
      } catch (IOException e) {
        throw ReadFailure.rejection(e, start);
      }
      row = options.hasDetailRows() ? row : rows.next();
    }
  }

  private Rejection beforeRecordStart(CsvRow row) {
    String remedy = "Correct " + FlatFileFields.RECORD_START;
    if (row.text().startsWith(options.recordStart)) {
      remedy +=
          " or " + FlatFileFields.DELIMITER + ", which is none for fixed widths, as an IDoc has";
    } else if (!options.hasHeader) {
      remedy += ", or turn on " + FlatFileFields.HAS_HEADER + " if that row heads the file";
    }
    return row.quoted(
        ErrorCode.ROW_BEFORE_RECORD_START,
        "belongs to no record, since none has begun with the column '" + options.recordStart + "'",
        remedy + ".");
  }
}
