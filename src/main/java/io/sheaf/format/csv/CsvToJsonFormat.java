package io.sheaf.format.csv;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.sheaf.format.RecordBuffer;
import io.sheaf.format.json.Json;
import io.sheaf.format.json.JsonOutput;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Flat file rows, put out as JSON objects of strings that the first file's header names. */
public final class CsvToJsonFormat extends JsonOutput.Format {
  private final CsvReader reader;

  /** Kept from row to row, but not after a failure, which leaves it inside an object. */
  private @Nullable ObjectWriter kept;

  /** The options must have a header or column names. */
  public CsvToJsonFormat(CsvOptions options, CsvColumns columns, JsonOutput output) {
    super(output);
    reader = new CsvReader(options, columns, this::write, true);
  }

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    reader.read(document, sink);
  }

  @Override
  public void report(Logger logger) {
    reader.report(logger);
  }

  private void write(CsvRow row, CsvLayout.Alignment alignment, RecordBuffer record)
      throws IOException {
    ObjectWriter writer =
        kept != null && kept.layout.equals(alignment.layout)
            ? kept
            : new ObjectWriter(alignment.layout, record);
    kept = null;
    writer.write(row, alignment);
    kept = writer;
    if (output.isLines()) {
      record.endLine();
    }
  }

  private static final class ObjectWriter {
    private final CsvLayout layout;
    private final List<String> names;
    private final SerializedString[] fields;
    private final BitSet leftOut;
    private final JsonGenerator json;

    ObjectWriter(CsvLayout layout, RecordBuffer record) throws IOException {
      this.layout = layout;
      CsvHeader header = requireNonNull(layout.header);
      names = header.names;
      fields =
          header.fieldNames().stream().map(SerializedString::new).toArray(SerializedString[]::new);
      leftOut = layout.found.movingUp();
      json = Json.FACTORY.createGenerator(record).setRootValueSeparator(null);
    }

    void write(CsvRow row, CsvLayout.Alignment alignment) throws IOException {
      json.writeStartObject();
      for (int i = leftOut.nextClearBit(0); i < fields.length; i = leftOut.nextClearBit(i + 1)) {
        String value = alignment.cell(row, i);
        // Reports and spreadsheets have empty columns as margins and spacers.
        if (!names.get(i).isEmpty() || !value.trim().isEmpty()) {
          json.writeFieldName(fields[i]);
          json.writeString(value);
        }
      }
      json.writeEndObject();
      json.flush();
    }
  }
}
