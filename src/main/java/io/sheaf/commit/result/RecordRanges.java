package io.sheaf.commit.result;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.BitSet;
import java.util.StringJoiner;

/** Tells a set of record numbers as ranges that include both ends. */
final class RecordRanges {
  /** Keeps a message to some tens of kilobytes. */
  private static final int MOST_IN_MESSAGE = 2000;

  private RecordRanges() {}

  static void write(JsonGenerator json, String field, BitSet records) throws IOException {
    json.writeArrayFieldStart(field);
    for (int first = records.nextSetBit(0), end; first >= 0; first = records.nextSetBit(end)) {
      end = records.nextClearBit(first);
      json.writeArray(new int[] {first, end - 1}, 0, 2);
    }
    json.writeEndArray();
  }

  /** Such as "records 1-3, 10". The last range, which a failure leaves, is never left out. */
  static String describe(BitSet records) {
    StringJoiner text =
        new StringJoiner(", ", records.cardinality() == 1 ? "record " : "records ", "");
    int ranges = 0;
    int omitted = 0;
    for (int first = records.nextSetBit(0), end; first >= 0; first = records.nextSetBit(end)) {
      end = records.nextClearBit(first);
      if (++ranges > MOST_IN_MESSAGE && end < records.length()) {
        omitted += end - first;
        continue;
      }
      if (omitted > 0) {
        text.add(omitted + " more that only the payload lists");
      }
      text.add(first + (end - 1 == first ? "" : "-" + (end - 1)));
    }
    return text.toString();
  }
}
