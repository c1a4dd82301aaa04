package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.NamePath;
import io.sheaf.format.ValuePath;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds a record's values at paths such as {@code order/id} or {@code ../ORG_ID}. For {@code ../},
 * give this to the reader's constructor too.
 */
public final class JsonKeyPaths {
  private final JsonValue[] values;
  private final JsonValueFinder inRecord;
  private final EnclosingObject[] around;

  public JsonKeyPaths(ValuePath... paths) {
    values = Arrays.stream(paths).map(JsonValue::new).toArray(JsonValue[]::new);
    inRecord = finderAt(0);
    around =
        Arrays.stream(values)
            .mapToInt(JsonValue::levelsUp)
            .filter(level -> level > 0)
            .distinct()
            .mapToObj(level -> new EnclosingObject(level, finderAt(level)))
            .toArray(EnclosingObject[]::new);
  }

  /** Refuses a field's paths at which no record could have a value. */
  public static void check(
      Settings settings, Field<?> field, List<String> paths, String recordPath) {
    NamePath.check(settings, field, paths, NamePath::parse, NamePath.parse(recordPath).size());
  }

  /**
   * Reads the record on which the reader stands, and ends it.
   *
   * @throws Rejection also where a value is an object or an array, or occurs twice
   */
  public void read(JsonRecordReader reader) throws Rejection {
    read(reader, JsonValueFinder.NO_LISTENER);
  }

  /** The same, telling a listener the name of each of the record's own fields. */
  public void read(JsonRecordReader reader, Consumer<String> fieldNames) throws Rejection {
    inRecord.read(reader, fieldNames);
    for (EnclosingObject object : around) {
      object.readFor(reader);
    }
    for (JsonValue value : values) {
      value.checkSingle(reader);
    }
  }

  /** The kind of a value; null if the record lacks it. */
  public @Nullable JsonToken token(int index) {
    return values[index].token();
  }

  /** A value, numbers as typed; null if it is absent or JSON's null. */
  public @Nullable String text(int index) {
    return values[index].text();
  }

  JsonValue value(int index) {
    return values[index];
  }

  boolean looksAround() {
    return around.length > 0;
  }

  private JsonValueFinder finderAt(int levelsUp) {
    return new JsonValueFinder(
        Arrays.stream(values)
            .filter(value -> value.levelsUp() == levelsUp)
            .collect(Collectors.toList()));
  }
}
