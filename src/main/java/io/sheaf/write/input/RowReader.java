package io.sheaf.write.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.FieldNames;
import io.sheaf.value.NumberParser;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.DeleteWhen;
import java.io.IOException;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Reads a record's tokens straight into rows of typed values. */
public final class RowReader {
  /** The least that a planned row takes, so that no record is refused that could be written. */
  private static final int LEAST_BYTES_PER_ROW = 160;

  private static final int LEAST_BYTES_PER_COLUMN = 4;
  private static final long MOST_HEAP_BYTES = Runtime.getRuntime().maxMemory() / 4 * 3;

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

  public NumberParser numbers() {
    return values.numbers();
  }

  private Row read(JsonParser json, Row row) throws IOException, Rejection {
    new ObjectReader(row).readFields(json);
    if (row.deletes) {
      row.keepOnly(row.target::decidesDelete);
    }
    return row;
  }

  /** Reads the fields of one object. */
  private final class ObjectReader {
    private final Row row;

    /** By column index, the field that gave the column, unless that spelled it exactly. */
    private @Nullable String @Nullable [] looseFields;

    private @Nullable HeldFaults held;

    ObjectReader(Row row) {
      this.row = row;
    }

    void readFields(JsonParser json) throws IOException, Rejection {
      int depth = json.getParsingContext().getNestingDepth();
      boolean empty = !row.target.table.columns().isEmpty() || fields.settings.query == null;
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
      if (held != null) {
        held.check(row);
      }
      if (empty) {
        throw row.reject(
            ErrorCode.EMPTY_RECORD,
            "The object has no field to write. Give it its fields, or leave it out.");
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
        row.deletes |=
            json.currentToken().isScalarValue()
                && json.currentToken() != JsonToken.VALUE_NULL
                && requireNonNull(deleteWhen).matches(json.getText());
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

    /** Of two fields for one column, the one that spells it less nearly is unknown. */
    private boolean isClosest(String name, FieldMeaning meaning, Column column) throws Rejection {
      boolean exact = meaning.closeness == FieldNames.Closeness.EXACT;
      if (looseFields == null) {
        if (exact && !row.has(column)) {
          return true;
        }
        looseFields = new String[row.values.length];
      }
      String earlier = looseFields[column.index()];
      earlier = earlier == null && row.has(column) ? column.name() : earlier;
      int order =
          earlier == null
              ? -1
              : meaning.closeness.compareTo(FieldNames.closeness(earlier, column.name()));
      if (order == 0) {
        throw repeated(row, column.name());
      }
      if (earlier != null && !fields.settings.ignoresUnknownFields) {
        throw row.reject(
            ErrorCode.UNKNOWN_FIELD,
            ValueParser.quoted(order < 0 ? earlier : name)
                + " is unknown: it and "
                + ValueParser.quoted(order < 0 ? name : earlier)
                + " would give "
                + column
                + " twice. Rename or remove one of them.");
      }
      if (order < 0) {
        looseFields[column.index()] = name;
        row.forget(column);
        if (held != null) {
          held.cancel(column);
        }
      }
      return order < 0;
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
    if (parent.children.isEmpty()) {
      parent.children = new ArrayList<>(2);
    } else if (parent.children.stream().anyMatch(other -> other.target.equals(target))) {
      throw repeated(parent, field);
    }
    Row.Children children = new Row.Children(target);
    parent.children.add(children);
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

  private static Rejection repeated(Row row, String name) {
    return row.reject(
        ErrorCode.REPEATED_FIELD,
        name + " is given twice, perhaps in different letter case. Keep one.");
  }
}
