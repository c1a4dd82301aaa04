package io.sheaf.format.csv;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.json.Json;
import io.sheaf.format.json.JsonOutput;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Flat file rows, put out as JSON objects of strings that the first file's header names. */
public final class CsvToJsonFormat extends JsonOutput.Format {
  private final CsvReader reader;
  private final RecordBuffer record = new RecordBuffer();

  /** The options must have a header or column names. */
  public CsvToJsonFormat(CsvOptions options, CsvColumns columns, JsonOutput output) {
    super(output);
    reader = new CsvReader(options, columns, record, true);
  }

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    reader.read(
        document,
        (layout, alignment, columns) -> {
          List<String> names = fieldNames(requireNonNull(layout.header));
          BitSet leftOut = columns.movingUp();
          return (row, cells) -> write(names, leftOut, cells, row);
        },
        sink);
  }

  private void write(List<String> names, BitSet leftOut, List<String> cells, RecordPosition row)
      throws IOException, Rejection {
    boolean namelessValue = false;
    try (JsonGenerator json = Json.FACTORY.createGenerator(record)) {
      json.writeStartObject();
      for (int i = leftOut.nextClearBit(0); i < names.size(); i = leftOut.nextClearBit(i + 1)) {
        String name = names.get(i);
        String value = cells.get(i);
        if (name.isEmpty()) {
          // Reports and spreadsheets have empty columns as margins and spacers.
          if (value.trim().isEmpty()) {
            continue;
          }
          if (namelessValue) {
            throw namelessValues(row);
          }
          namelessValue = true;
        }
        json.writeStringField(name, value);
      }
      json.writeEndObject();
    }
    if (output.isLines()) {
      record.endLine();
    }
  }

  private static Rejection namelessValues(RecordPosition row) {
    return new Rejection(
        ErrorCode.AMBIGUOUS_HEADER,
        "The row at "
            + row.position()
            + " has values in several columns that the header does not name. Give each column its"
            + " own name.");
  }

  private static List<String> fieldNames(CsvHeader header) throws Rejection {
    Set<String> seen = new HashSet<>();
    for (String name : header.names) {
      if (!name.isEmpty() && !seen.add(name)) {
        throw new Rejection(
            ErrorCode.AMBIGUOUS_HEADER,
            "More than one column is named '"
                + name
                + "' in "
                + header.source()
                + ", and a JSON object can hold only one. Give each column its own name.");
      }
    }
    return header.names;
  }
}
