package io.sheaf.format.csv;

import io.sheaf.format.DocumentStream;
import io.sheaf.format.ReadFailure;
import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.RecordValues;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a call's flat files as records of one layout. */
final class CsvReader {
  /** Adds a row to the record in the buffer. */
  interface RowWriter {
    void write(CsvRow row, List<String> aligned) throws IOException, Rejection;
  }

  /** Prepares for a file, once its columns are known. */
  interface OutputForm {
    RowWriter begin(CsvLayout layout, CsvLayout.Alignment alignment, CsvColumns.Found columns)
        throws IOException, Rejection;
  }

  private final CsvOptions options;
  private final CsvColumns columns;
  private final RecordBuffer record;
  private final HeaderFinder headers;
  private final DelimiterDetector delimiters;
  private @Nullable CsvLayout layout;

  /** Rows that are only passed on need no cells, and so no true delimiter. */
  CsvReader(CsvOptions options, CsvColumns columns, RecordBuffer record, boolean needsCells) {
    this.options = options;
    this.columns = columns;
    this.record = record;
    headers = new HeaderFinder(options, columns);
    delimiters = new DelimiterDetector(options, headers, needsCells);
  }

  /** That of the first file that was read to its end; null until there is one. */
  @Nullable CsvLayout layout() {
    return layout;
  }

  void read(Document document, OutputForm form, RecordFormat.Sink sink) throws Rejection {
    try (CsvText text = new CsvText(new DocumentStream(document), options.charset)) {
      read(text, form, sink);
    } catch (IOException e) {
      throw ReadFailure.rejection(e);
    } finally {
      record.clear();
    }
  }

  private void read(CsvText text, OutputForm form, RecordFormat.Sink sink)
      throws IOException, Rejection {
    CsvSample sample = CsvSample.of(text, options);
    CsvSyntax syntax =
        options.syntax(delimiters.of(sample, layout == null ? null : layout.syntax.delimiter));
    CsvScanner scanner = new CsvScanner(sample, text, syntax);
    CsvRow headerRow = options.hasHeader ? headers.find(scanner, sample, syntax) : null;
    if (headerRow != null && headerRow.hasSpacedDelimiters()) {
      syntax = syntax.withSpace();
      scanner.use(syntax);
      headerRow = headerRow.in(syntax);
    }
    DataRows rows = new DataRows(scanner, options, headerRow);
    CsvRow first = rows.next();
    if (headerRow == null && first == null) {
      return;
    }
    if (headerRow != null && !headers.knowsNames() && !rows.isHeaderUnderlined()) {
      headers.checkAgainst(headerRow, first);
    }
    CsvHeader header = header(headerRow);
    CsvLayout target = layout == null ? new CsvLayout(syntax, scanner.lineEnd(), header) : layout;
    CsvLayout.Alignment alignment = target.align(syntax, header, options.hasDetailRows());
    CsvColumns.Found found = columns.in(target.header);
    RowWriter writer = form.begin(target, alignment, found);
    QuotingDoubts doubts = new QuotingDoubts(options, syntax, header, sample);
    new Records(rows, doubts, alignment, found, writer).giveTo(sink, first);
    layout = target;
  }

  private @Nullable CsvHeader header(@Nullable CsvRow row) {
    if (row != null) {
      return new CsvHeader(row);
    }
    return options.columnNames.isEmpty() ? null : new CsvHeader(options.columnNames);
  }

  /** Makes the records of one file's rows. */
  private final class Records {
    private final DataRows rows;
    private final QuotingDoubts doubts;
    private final CsvLayout.Alignment alignment;
    private final CsvColumns.Found found;
    private final RowWriter writer;

    Records(
        DataRows rows,
        QuotingDoubts doubts,
        CsvLayout.Alignment alignment,
        CsvColumns.Found found,
        RowWriter writer) {
      this.rows = rows;
      this.doubts = doubts;
      this.alignment = alignment;
      this.found = found;
      this.writer = writer;
    }

    void giveTo(RecordFormat.Sink sink, @Nullable CsvRow first) throws IOException, Rejection {
      if (first != null && !first.isMalformed() && !options.startsRecord(first)) {
        throw beforeRecordStart(first);
      }
      CsvRow row = first;
      while (row != null) {
        CsvRow start = row;
        record.clear();
        RecordValues values = found.of(add(start, start));
        if (options.hasDetailRows()) {
          for (row = rows.next(); row != null && !options.startsRecord(row); row = rows.next()) {
            add(row, start);
          }
        }
        try {
          record.giveTo(sink, values, start);
        } catch (Rejection rejection) {
          throw rows.withTrailerAdvice(rejection, start);
        }
        row = options.hasDetailRows() ? row : rows.next();
      }
    }

    /** Adds a row to the record that starts at another, and returns its aligned values. */
    private List<String> add(CsvRow row, CsvRow start) throws Rejection {
      try {
        if (row.isMalformed()) {
          throw row.malformed();
        }
        doubts.check(row);
        List<String> cells = alignment.cells(row);
        writer.write(row, cells);
        return cells;
      } catch (Rejection rejection) {
        throw rows.withTrailerAdvice(rejection, row);
      } catch (IOException e) {
        throw ReadFailure.rejection(e, start);
      }
    }

    private Rejection beforeRecordStart(CsvRow row) {
      return new Rejection(
          ErrorCode.ROW_BEFORE_RECORD_START,
          "The row at "
              + row.position()
              + " belongs to no record, since no row before it starts with '"
              + options.recordStart
              + "': "
              + row.excerpt()
              + ". "
              + recordStartAdvice(row));
    }

    private String recordStartAdvice(CsvRow row) {
      if (row.text().startsWith(options.recordStart)) {
        return "Its first column only begins with that text. Correct Record Start (recordStart) or"
            + " Delimiter (delimiter), which is none for fixed widths, as an IDoc has.";
      }
      return "Correct Record Start (recordStart)"
          + (options.hasHeader
              ? "."
              : ", or turn on Has Header (hasHeader) if that row heads the file.");
    }
  }
}
