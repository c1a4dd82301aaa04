package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.RecordLimits;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Finds several values in one pass over an object. */
final class JsonValueFinder {
  static final Consumer<String> NO_LISTENER = name -> {};

  private final JsonValue[] values;
  private final boolean anyMovesUp;

  /** A bit for the length of each step, modulo 64, which rules out most names. */
  private final long stepLengths;

  /** For each depth, where the field now open begins. */
  private final long[] fieldStarts = new long[RecordLimits.DEPTH + 1];

  JsonValueFinder(List<JsonValue> values) {
    this.values = values.toArray(new JsonValue[0]);
    anyMovesUp = values.stream().anyMatch(value -> value.path.movesUp());
    stepLengths =
        values.stream()
            .flatMap(value -> Arrays.stream(value.steps))
            .mapToLong(step -> 1L << step.length())
            .reduce(0, (a, b) -> a | b);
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
      if ((stepLengths & (1L << name.length())) != 0 && visit(name, depth)) {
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
    JsonToken token = json.nextToken();
    for (JsonValue value : values) {
      if (value.takes(depth)) {
        value.token = token;
        value.text = token == JsonToken.VALUE_NULL || token.isStructStart() ? null : json.getText();
        if (value.path.movesUp()) {
          value.name = name;
          value.fieldStarts = Arrays.copyOf(fieldStarts, depth + 1);
          value.start = json.currentTokenLocation().getByteOffset();
          value.end = 0;
        }
      }
    }
    descend(json, depth + 1);
    for (int i = 0; anyMovesUp && i < values.length; i++) {
      if (values[i].end == 0 && values[i].steps.length == depth + 1) {
        values[i].end = json.currentLocation().getByteOffset();
      }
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
