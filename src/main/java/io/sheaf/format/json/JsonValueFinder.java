package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.WantedName;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Finds several values in one pass over an object. */
final class JsonValueFinder {
  static final Consumer<String> NO_LISTENER = name -> {};

  private final JsonValue[] values;
  private final boolean anyMovesUp;

  /** The first letters of all steps, which rule out most names. */
  private final long initials;

  /** For each depth, where the field now open begins. */
  private final long[] fieldStarts = new long[RecordLimits.DEPTH + 1];

  JsonValueFinder(List<JsonValue> values) {
    this.values = values.toArray(new JsonValue[0]);
    anyMovesUp = values.stream().anyMatch(JsonValue::movesUp);
    initials = values.stream().mapToLong(JsonValue::initials).reduce(0, (a, b) -> a | b);
  }

  /** Reads the object on which the reader stands, and ends it. A listener hears its own names. */
  void read(JsonRecordReader reader, Consumer<String> fieldNames) throws Rejection {
    for (JsonValue value : values) {
      value.clear();
    }
    try {
      readObject(reader.parser(), 0, fieldNames);
    } catch (IOException e) {
      throw reader.rejection(e);
    } catch (OutOfMemoryError e) {
      throw RecordLimits.shortOfMemory(reader.position());
    }
    reader.endRecord();
  }

  private void readObject(JsonParser json, int depth, Consumer<String> fieldNames)
      throws IOException {
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      fieldNames.accept(name);
      if ((initials & WantedName.initialOf(name)) != 0 && visit(name, depth)) {
        readField(json, name, depth);
      } else if (json.nextToken().isStructStart()) {
        json.skipChildren();
      }
    }
  }

  private boolean visit(String name, int depth) {
    boolean any = false;
    for (JsonValue value : values) {
      any |= value.visit(name, depth);
    }
    return any;
  }

  private void readField(JsonParser json, String name, int depth) throws IOException {
    if (anyMovesUp) {
      fieldStarts[depth] = json.currentTokenLocation().getByteOffset();
    }
    json.nextToken();
    for (JsonValue value : values) {
      value.offer(json, name, depth, fieldStarts);
    }
    descend(json, depth + 1);
    for (JsonValue value : values) {
      value.leave(json, depth);
    }
  }

  private void descend(JsonParser json, int depth) throws IOException {
    if (json.currentToken() == JsonToken.START_OBJECT) {
      readObject(json, depth, NO_LISTENER);
    } else if (json.currentToken() == JsonToken.START_ARRAY) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        descend(json, depth);
      }
    }
  }
}
