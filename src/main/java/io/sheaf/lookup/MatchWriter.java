package io.sheaf.lookup;

import static java.util.Objects.requireNonNull;

import io.sheaf.fetch.FetchedRows;
import io.sheaf.fetch.RowGroup;
import io.sheaf.fetch.RowShape;
import io.sheaf.format.json.Json;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a record's fields together with those of its match. */
final class MatchWriter implements AutoCloseable {
  private final FetchedRows fetched;
  private final RowShape shape;
  private final boolean asArray;
  private final @Nullable String target;

  /** The fields that a record gains, each with its value where there is no match. */
  private final Map<String, byte[]> emptyValues = new LinkedHashMap<>();

  private final Map<String, byte[]> labels = new HashMap<>();

  /** Holds a row while its fields go to different places in a record. */
  private final Spool row = new Spool();

  /** Writes the value of one added field. */
  private interface Values {
    void write(String field) throws IOException;
  }

  MatchWriter(MatchedColumns matched, FetchedRows fetched) {
    this.fetched = fetched;
    shape = matched.shape;
    asArray = matched.matches == LookupFields.Matches.ALL;
    target = matched.target;
    List<String> arrays = target == null ? matched.shape.childFields() : Collections.emptyList();
    for (String field : matched.addedFields()) {
      emptyValues.put(field, utf8(asArray || arrays.contains(field) ? "[]" : "null"));
      labels.put(field, utf8(Json.quoted(field) + ":"));
    }
  }

  /**
   * Writes the record without its closing brace. The match comes last, or in place of a field that
   * is there and empty.
   */
  void writeFields(SpooledRecord record, Spool input, OutputStream out) throws IOException {
    RowGroup rows = record.rows();
    if (rows != null && target == null && !record.hasBlanks) {
      input.copyTo(record.start, record.fieldsEnd - record.start, out);
      if (record.hasFields() && !labels.isEmpty()) {
        out.write(',');
      }
      fetched.writeFields(rows, shape, out);
      return;
    }
    Values values = values(rows, out);
    Collection<String> unwritten = emptyValues.keySet();
    long copied = record.start;
    if (record.hasBlanks) {
      unwritten = new LinkedHashSet<>(unwritten);
      for (FieldSpan blank :
          FieldSpan.of(input.open(record.start, record.end - record.start), labels::containsKey)) {
        input.copyTo(copied, record.start + blank.valueStart - copied, out);
        values.write(blank.name);
        copied = record.start + blank.valueStart + (blank.isNull ? "null" : "\"\"").length();
        unwritten.remove(blank.name);
      }
    }
    input.copyTo(copied, record.fieldsEnd - copied, out);
    boolean followsField = record.hasFields();
    for (String field : unwritten) {
      if (followsField) {
        out.write(',');
      }
      out.write(requireNonNull(labels.get(field)));
      values.write(field);
      followsField = true;
    }
  }

  private Values values(@Nullable RowGroup rows, OutputStream out) throws IOException {
    if (rows == null) {
      return field -> out.write(requireNonNull(emptyValues.get(field)));
    }
    if (target == null) {
      return valuesOfRow(rows, out);
    }
    return field -> {
      if (asArray) {
        out.write('[');
      }
      fetched.write(rows, shape, out);
      if (asArray) {
        out.write(']');
      }
    };
  }

  private Values valuesOfRow(RowGroup rows, OutputStream out) throws IOException {
    row.truncate(0);
    fetched.write(rows, shape, new SinkStream(row));
    List<FieldSpan> fields = FieldSpan.of(row.open(0, row.size()), name -> true);
    Map<String, long[]> ranges = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      // One comma, or the closing brace, follows each value.
      long end = (i + 1 < fields.size() ? fields.get(i + 1).start : row.size()) - 1;
      ranges.put(fields.get(i).name, new long[] {fields.get(i).valueStart, end});
    }
    return field -> {
      long[] range = requireNonNull(ranges.get(field));
      row.copyTo(range[0], range[1] - range[0], out);
    };
  }

  @Override
  public void close() {
    row.close();
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
