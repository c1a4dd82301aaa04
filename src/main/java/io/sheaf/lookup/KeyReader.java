package io.sheaf.lookup;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.type.ColumnType;
import io.sheaf.fetch.KeyParser;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.lookup.settings.KeyColumns;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberParser;
import io.sheaf.value.ValueMessages;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads each record's key, and its date under Validity, as values of their columns' types. */
final class KeyReader {
  private final List<ValuePath> paths;
  private final JsonKeyPaths found;
  private final KeyColumns keys;
  private final List<Column> columns;
  private final KeyParser parser;
  private final Set<String> addedFields;
  private final BitSet foundPaths = new BitSet();
  private boolean hasAddedField;
  private @Nullable Object date;

  KeyReader(List<ValuePath> paths, JsonKeyPaths found, MatchedColumns matched, KeyParser parser) {
    this.paths = paths;
    this.found = found;
    this.parser = parser;
    keys = matched.keys;
    columns = new ArrayList<>(keys.columns());
    if (matched.validity != null) {
      columns.add(matched.validity.start);
    }
    addedFields = new HashSet<>(matched.addedFields());
  }

  /**
   * Reads the record on which the reader stands, and ends it.
   *
   * @return null if no row can be its match
   * @throws Rejection also if the record has a value in a field that a match would add
   */
  @Nullable Key read(JsonRecordReader reader) throws Rejection {
    hasAddedField = false;
    found.read(reader, name -> hasAddedField |= addedFields.contains(name));
    if (hasAddedField) {
      requireBlanks(reader);
    }
    Object[] values = new Object[keys.columns().size()];
    boolean canMatch = true;
    for (int part = 0; part < columns.size(); part++) {
      Object value = parse(part, reader);
      if (value == null) {
        canMatch = false;
      } else if (part < values.length) {
        values[part] = value;
      } else {
        date = value;
      }
    }
    return canMatch ? new Key(values, Keys.comparable(keys.columns(), values)) : null;
  }

  /** The date of the latest record that had a key; null without Validity. */
  @Nullable Object date() {
    return date;
  }

  /** A path that no record so far has had, not even as null; null if there is none. */
  @Nullable ValuePath neverFound() {
    int part = foundPaths.nextClearBit(0);
    return part < paths.size() ? paths.get(part) : null;
  }

  /** Whether the latest record has empty fields that the match is to fill. */
  boolean hasBlanks() {
    return hasAddedField;
  }

  private void requireBlanks(JsonRecordReader reader) throws Rejection {
    byte[] bytes = reader.buffer();
    InputStream record = new ByteArrayInputStream(bytes, reader.offset(), reader.length());
    for (FieldSpan field : FieldSpan.of(record, addedFields::contains)) {
      int value = reader.offset() + (int) field.valueStart;
      if (!field.isNull && !(bytes[value] == '"' && bytes[value + 1] == '"')) {
        String text =
            "The record already has the field "
                + ValueMessages.quoted(field.name)
                + ", which the look-up adds, and it is not empty. Choose another "
                + LookupFields.TARGET
                + ".";
        throw new Rejection(new Problem(ErrorCode.TARGET_EXISTS, "", reader.place(), text));
      }
    }
  }

  /** Ends a document. Gives the problem of a key that the document as a whole leaves in doubt. */
  @Nullable Problem endDocument() {
    NumberParser numbers = parser.values().numbers();
    try {
      numbers.endDocument();
      return null;
    } catch (Rejection e) {
      return e.problem();
    } finally {
      numbers.beginDocument();
    }
  }

  private @Nullable Object parse(int part, JsonRecordReader reader) throws Rejection {
    JsonToken token = found.token(part);
    String text = found.text(part);
    if (token != null) {
      foundPaths.set(part);
    }
    if (token == null || text == null) {
      return null;
    }
    try {
      ColumnType type = columns.get(part).type();
      Object value =
          paths.get(part).isKey()
              ? parser.parse(type, token, text)
              : parser.values().parse(type, token, text);
      if (parser.values().numbers().hasGuess()) {
        String place = reader.place();
        parser.values().numbers().placeGuess(problem -> placed(problem, part, place));
      }
      return value;
    } catch (Rejection e) {
      throw new Rejection(placed(e.problem(), part, reader.place()));
    }
  }

  private Problem placed(Problem problem, int part, String place) {
    ValuePath path = paths.get(part);
    String why =
        (path.isKey() ? "The key '" : "The date '")
            + path.text()
            + "' does not suit "
            + columns.get(part)
            + ": "
            + problem.text();
    return new Problem(problem.code(), "", place, why);
  }
}
