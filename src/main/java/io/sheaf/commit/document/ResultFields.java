package io.sheaf.commit.document;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.RecordValues;
import io.sheaf.format.NamePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies from each record what Result Fields is to repeat in its result. */
final class ResultFields {
  private final List<String> paths;
  private final List<List<String>> steps = new ArrayList<>();
  private final RecordValues values;
  private final BitSet seen = new BitSet();

  ResultFields(List<String> paths) {
    this.paths = paths;
    paths.forEach(path -> steps.add(NamePath.parse(path)));
    values = new RecordValues(CommitFields.RESULT_FIELDS, paths);
  }

  /** A JSON object of the values that the record has, nested as their paths are. */
  String of(byte[] bytes, int offset, int length) throws Rejection {
    JsonKeyPaths found = read(bytes, offset, length);
    ObjectNode input = JsonNodeFactory.instance.objectNode();
    for (int i = 0; i < steps.size(); i++) {
      JsonToken token = found.token(i);
      if (token != null) {
        seen.set(i);
        put(input, steps.get(i), token, found.text(i));
      }
    }
    return input.toString();
  }

  private JsonKeyPaths read(byte[] bytes, int offset, int length) throws Rejection {
    try {
      return values.read(bytes, offset, length);
    } catch (Rejection e) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_KEY,
          "The record has an object, an array or several values at "
              + String.join(" or ", paths)
              + ". Name only single values in "
              + CommitFields.RESULT_FIELDS
              + ".");
    }
  }

  private static void put(
      ObjectNode input, List<String> path, JsonToken token, @Nullable String text) {
    ObjectNode holder = input;
    for (String step : path.subList(0, path.size() - 1)) {
      holder = holder.withObjectProperty(step);
    }
    String name = path.get(path.size() - 1);
    if (text == null || token == JsonToken.VALUE_STRING) {
      holder.put(name, text);
    } else {
      // A number keeps the digits that it came with.
      holder.putRawValue(name, new RawValue(text));
    }
  }

  /** For the log: the paths that no record has had. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (int i = seen.nextClearBit(0); i < paths.size(); i = seen.nextClearBit(i + 1)) {
      warnings.add(
          "No record had the field " + paths.get(i) + " of " + CommitFields.RESULT_FIELDS + ".");
    }
    return warnings;
  }
}
