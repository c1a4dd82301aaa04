package io.sheaf.write.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueParser;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.DeleteWhen;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a record's tokens straight into rows of typed values. */
public final class RowReader {
  /** The least that a planned row takes, so that no record is refused that could be written. */
  private static final int LEAST_BYTES_PER_ROW = 160;

  private static final int LEAST_BYTES_PER_COLUMN = 4;
  private static final long MOST_HEAP_BYTES = Runtime.getRuntime().maxMemory() / 4 * 3;

  static final Problem EMPTY_RECORD =
      new Problem(
          ErrorCode.EMPTY_RECORD,
          "The object has no field to write. Give it its fields, or leave it out.");

  private final FieldResolver fields;
  private final ValueParser values;
  private final @Nullable DeleteWhen deleteWhen;
  private long heapBytes;

  public RowReader(FieldResolver fields, ValueParser values) {
    this.fields = fields;
    this.values = values;
    this.deleteWhen = fields.settings.deleteWhen;
  }

  /** Reads from the record's START_OBJECT to its END_OBJECT, or to the first fault. */
  public Row readRecord(JsonParser json, TargetTable top) throws IOException, Rejection {
    heapBytes = 0;
    return read(json, new Row(top, null, "", -1));
  }

  private Row read(JsonParser json, Row row) throws IOException, Rejection {
    new ObjectReader(row).readFields(json);

    return row;
  }

  /** Reads the fields of one object. */
  private final class ObjectReader {
    private final Row row;

    private final RivalFields rivals;

    private @Nullable HeldFaults held;
    private boolean marked;

    ObjectReader(Row row) {
      this.row = row;
      rivals = new RivalFields(row.values.length, fields.settings.ignoresUnknownFields);
    }

    void readFields(JsonParser json) throws IOException, Rejection {
      int depth = json.getParsingContext().getNestingDepth();
      boolean empty = true;
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        FieldMeaning meaning = fields.meaning(row.target, name);
        json.nextToken();
        empty &= meaning.equals(FieldMeaning.IGNORED);
        try {
          readField(json, name, meaning);
        } catch (Rejection e) {
          hold(meaning, e);
          while (json.getParsingContext().getNestingDepth() > depth) {
            json.nextToken();
          }
        }
      }
      if (marked) {
        row.markDeleted();
      }
      if (held != null) {
        held.check(row);
      }
      if (empty && (row.parent != null || !fields.mapping.needsNoField())) {
        throw new Rejection(row.problem(EMPTY_RECORD));
      }
    }

    private void hold(FieldMeaning meaning, Rejection fault) throws Rejection {
      boolean mayBeOverridden =
          meaning.closeness != FieldNames.Closeness.EXACT && fields.settings.ignoresUnknownFields;
      if (deleteWhen == null && !mayBeOverridden) {
        throw fault;
      }
      held = held == null ? new HeldFaults() : held;
      held.hold(meaning.column, fault);
    }

    private void readField(JsonParser json, String name, FieldMeaning meaning)
        throws IOException, Rejection {
      if (meaning.marksDeletes) {

        marked |= !values.isNullMarker(json) && requireNonNull(deleteWhen).matches(json);
      }
      if (meaning.column != null && isClosest(name, meaning, meaning.column)) {
        readColumn(json, meaning.column);
      } else if (meaning.table != null) {
        readChildren(json, row, name, meaning.table);
      } else if (meaning.refusal != null) {
        throw new Rejection(row.problem(meaning.refusal));
      } else {
        json.skipChildren();
      }
    }

    /** The closest field replaces the value or the fault of any earlier one for its column. */
    private boolean isClosest(String name, FieldMeaning meaning, Column column) throws Rejection {
      try {
        if (!rivals.isClosest(name, meaning, row.given)) {
          return false;
        }
      } catch (Rejection e) {
        throw new Rejection(row.problem(e.problem()));
      }
      if (row.has(column)) {
        row.forget(column);
      }
      if (held != null) {
        held.cancel(column);
      }
      return true;
    }

    private void readColumn(JsonParser json, Column column) throws IOException, Rejection {
      Object value;
      try {
        value = values.read(json, column.type());
        if (column.type().isDate() && row.target.decidesDelete(column)) {
          values.requireOneMoment(value, json.currentToken(), json.getText());
        }
      } catch (Rejection e) {
        Problem problem = e.problem();
        throw new Rejection(
            row.problem(
                problem.withText("Column " + column + problem.path() + ": " + problem.text())));
      }
      // An empty cell of a flat file is a value left out, where Column Values can fill it.
      if (value != null
          || row.target.columnValueOf(column) == null
          || json.currentToken() != JsonToken.VALUE_STRING
          || values.isNullMarker(json)) {
        row.give(column, value);
      }
    }
  }

  private void readChildren(JsonParser json, Row parent, String field, TargetTable target)
      throws IOException, Rejection {
    JsonToken token = json.currentToken();
    if (token == JsonToken.VALUE_NULL
        || (token == JsonToken.VALUE_STRING && json.getTextLength() == 0)) {
      return;
    }
    for (Row.Children earlier : parent.children()) {
      if (earlier.target.equals(target)) {
        throw new Rejection(parent.problem(RivalFields.repeated(field)));
      }
    }
    Row.Children children = parent.addChildren(target);
    if (token == JsonToken.START_ARRAY) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        children.rows.add(readChild(json, new Row(target, parent, field, children.rows.size())));
      }
    } else if (!values.isNullMarker(json)) {
      children.rows.add(readChild(json, new Row(target, parent, field, -1)));
    }
  }

  private Row readChild(JsonParser json, Row row) throws IOException, Rejection {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      throw row.reject(
          ErrorCode.NOT_AN_OBJECT,
          "A row of "
              + row.target.table
              + " belongs here. Send an object, or an array of objects.");
    }
    heapBytes += LEAST_BYTES_PER_ROW + (long) LEAST_BYTES_PER_COLUMN * row.values.length;
    if (heapBytes > MOST_HEAP_BYTES) {
      throw row.reject(
          ErrorCode.RECORD_TOO_LARGE,
          "The record has more rows than this runtime's memory can hold at once. Split it into"
              + " smaller records, or give the runtime a larger heap.");
    }
    return read(json, row);
  }
}
