package io.sheaf.format.json;

import static io.sheaf.name.FieldNames.Closeness.NONE;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.NamePath;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.ValuePath;
import io.sheaf.format.WantedName;
import io.sheaf.name.FieldNames.Closeness;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows one path through the names of an object, in document order, and holds what it found. The
 * path that is spelled most nearly wins; two that match equally well are ambiguous.
 */
final class JsonValue {
  private final ValuePath path;
  private final int levelsUp;
  private final WantedName[] steps;

  /** A name for the last step that wins over all others. */
  private final @Nullable String preferred;

  /** For each depth, how well the names above it match. */
  private final Closeness[] matched = new Closeness[RecordLimits.DEPTH + 2];

  private Closeness best = NONE;
  private boolean isRepeated;
  private @Nullable JsonToken token;
  private @Nullable String text;
  private @Nullable String name;

  /** For a value that moves up: where each step's field begins in the document. */
  private long[] fieldStarts = {};

  private long start;
  private long end;

  JsonValue(ValuePath path) {
    this.path = path;
    List<String> all = NamePath.parse(path.text());
    levelsUp = NamePath.levelsUp(all);
    steps = all.stream().skip(levelsUp).map(WantedName::new).toArray(WantedName[]::new);
    String whole = path.preferredName();
    preferred = whole == null ? null : NamePath.lastStep(whole);
    matched[0] = Closeness.EXACT;
  }

  boolean movesUp() {
    return path.movesUp();
  }

  long initials() {
    return Arrays.stream(steps).mapToLong(WantedName::initials).reduce(0, (a, b) -> a | b);
  }

  int levelsUp() {
    return levelsUp;
  }

  @Nullable JsonToken token() {
    return token;
  }

  @Nullable String text() {
    return text;
  }

  @Nullable String name() {
    return name;
  }

  long[] fieldStarts() {
    return fieldStarts;
  }

  long start() {
    return start;
  }

  long end() {
    return end;
  }

  /** Gives an object or an array its JSON as its text. */
  void setText(String json) {
    text = json;
  }

  void clear() {
    best = NONE;
    isRepeated = false;
    token = null;
    text = null;
    name = null;
  }

  /** Notes a name, the object's own being at depth 0, and says whether it is on the path. */
  boolean visit(String field, int depth) {
    Closeness match = NONE;
    if (depth < steps.length && matched[depth] != NONE) {
      match =
          depth + 1 == steps.length && isPreferred(field)
              ? matched[depth]
              : WantedName.lesser(matched[depth], steps[depth].closenessOf(field));
    }
    matched[depth + 1] = match;
    return match != NONE;
  }

  /** Takes the value on which the parser stands, if the name just visited is the best so far. */
  void offer(JsonParser json, String field, int depth, long[] openFields) throws IOException {
    Closeness match = matched[depth + 1];
    if (match == NONE || depth + 1 != steps.length) {
      return;
    }
    int order = Boolean.compare(isPreferred(field), isPreferred(name));
    order = order != 0 ? order : best.compareTo(match);
    if (order <= 0) {
      isRepeated |= order == 0;
      return;
    }
    isRepeated = false;
    best = match;
    name = field;
    token = json.currentToken();
    text = token == JsonToken.VALUE_NULL || token.isStructStart() ? null : json.getText();
    if (movesUp()) {
      fieldStarts = Arrays.copyOf(openFields, depth + 1);
      start = json.currentTokenLocation().getByteOffset();
      end = start;
    }
  }

  /** Notes that the parser has passed the value of a field at a depth. */
  void leave(JsonParser json, int depth) {
    if (movesUp() && end == start && depth + 1 == steps.length && name != null) {
      end = json.currentLocation().getByteOffset();
    }
  }

  private boolean isPreferred(@Nullable String field) {
    return preferred != null && preferred.equalsIgnoreCase(field);
  }

  void checkSingle(RecordPosition record) throws Rejection {
    if (name != null && end - start > RecordLimits.RECORD_BYTES) {
      throw RecordLimits.tooLarge(record.position());
    }
    if (isRepeated) {
      throw path.ambiguous("occurs more than once", record, "");
    }
    if (token != null && token.isStructStart() && (path.isKey() || !path.movesUp())) {
      throw path.ambiguous("is " + JsonErrors.describe(token), record, "");
    }
  }
}
