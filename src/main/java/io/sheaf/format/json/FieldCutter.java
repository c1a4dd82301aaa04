package io.sheaf.format.json;

import io.sheaf.format.RecordLimits;
import java.util.Arrays;
import java.util.List;

/** Copies a valid JSON record without the fields that move up, leaving all other bytes as typed. */
final class FieldCutter {
  private final JsonValue[] moving;
  private byte[] bytes = {};
  private int length;

  FieldCutter(List<JsonValue> moving) {
    this.moving = moving.toArray(new JsonValue[0]);
  }

  /** Takes the record that a reader has just ended. An object that is left empty goes too. */
  void cut(JsonRecordReader reader) {
    length = reader.length();
    if (bytes.length < length || bytes.length > RecordLimits.KEPT_BUFFER_BYTES) {
      bytes = new byte[length];
    }
    System.arraycopy(reader.buffer(), reader.offset(), bytes, 0, length);
    // From the back, so that the earlier positions stay true.
    Arrays.sort(moving, (a, b) -> Long.compare(b.start(), a.start()));
    long lastCut = -1;
    for (JsonValue value : moving) {
      // Two spellings of a name may have found one field.
      if (value.token() != null && value.start() != lastCut) {
        lastCut = value.start();
        cut(value, reader.start());
      }
    }
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  private void cut(JsonValue value, long recordStart) {
    int end = (int) (value.end() - recordStart);
    for (int depth = value.fieldStarts().length - 1; depth >= 0; depth--) {
      int start = (int) (value.fieldStarts()[depth] - recordStart);
      int before = previous(start);
      int after = next(end);
      if (bytes[after] == ',') {
        remove(start, next(after + 1));
        return;
      }
      if (bytes[before] == ',') {
        remove(previous(before) + 1, end);
        return;
      }
      if (depth == 0 || bytes[previous(before)] != ':') {
        remove(start, end);
        return;
      }
      end = after + 1;
    }
  }

  /** The first byte from a position on that is not white space. */
  private int next(int position) {
    int at = position;
    while ((bytes[at] & 0xFF) <= ' ') {
      at++;
    }
    return at;
  }

  /** The last such byte before a position. */
  private int previous(int position) {
    int at = position - 1;
    while ((bytes[at] & 0xFF) <= ' ') {
      at--;
    }
    return at;
  }

  private void remove(int from, int to) {
    System.arraycopy(bytes, to, bytes, from, length - to);
    length -= to - from;
  }
}
