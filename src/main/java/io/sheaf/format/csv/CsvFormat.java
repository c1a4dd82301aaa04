package io.sheaf.format.csv;

import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordFormat;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.logging.Logger;

/** Flat file rows, put out in the first file's layout and charset, under one header. */
public final class CsvFormat implements RecordFormat {
  private final CsvReader reader;
  private final Charset charset;

  /** The byte order mark with which some charsets begin everything that they encode. */
  private final byte[] mark;

  public CsvFormat(CsvOptions options, CsvColumns columns) {
    charset = options.dialect.charset;
    byte[] one = "a".getBytes(charset);
    mark = Arrays.copyOf(one, 2 * one.length - "aa".getBytes(charset).length);
    reader = new CsvReader(options, columns, this::write, !columns.isEmpty());
  }

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    reader.read(document, sink);
  }

  @Override
  public void report(Logger logger) {
    reader.report(logger);
  }

  @Override
  public byte[] opening() {
    CsvLayout layout = reader.layout();
    String header = layout == null ? null : layout.headerText();
    return layout == null || header == null ? mark : (header + layout.lineEnd).getBytes(charset);
  }

  private void write(CsvRow row, CsvLayout.Alignment alignment, RecordBuffer record)
      throws IOException, Rejection {
    byte[] line = alignment.text(row).concat(alignment.layout.lineEnd).getBytes(charset);
    record.write(line, mark.length, line.length - mark.length);
  }
}
