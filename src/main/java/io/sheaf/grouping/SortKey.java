package io.sheaf.grouping;

import io.sheaf.format.RecordLimits;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record's sort values as bytes that compare, without sign, as the values do: numbers,
 * then dates, then texts by code point. No key is the start of another.
 *
 * <p>What a value is may depend on later records. So each of its readings is written, behind its
 * length, and the key is made of the chosen ones at the end.
 */
final class SortKey {
  /** Where a missing value stands, in either direction. */
  enum Missing {
    FIRST,
    LAST
  }

  private static final int NEGATIVE = 1;
  private static final int ZERO = 2;
  private static final int POSITIVE = 3;
  private static final int DATE = 4;
  private static final int TEXT = 5;
  private static final int SMALL = 64;

  private byte[] bytes = new byte[SMALL];
  private int length;

  /** What every byte is XORed with: all ones reverse the order. */
  private int flip;

  void clear() {
    length = 0;
    if (bytes.length > RecordLimits.KEPT_BUFFER_BYTES) {
      bytes = new byte[SMALL];
    }
  }

  /** Makes a key of some readings, by their numbers, filled up to a whole number of longs. */
  static byte[] of(ByteBuffer readings, BitSet chosen) {
    byte[] key = new byte[readings.remaining() + Long.BYTES];
    int filled = 0;
    for (int reading = 0; readings.hasRemaining(); reading++) {
      int count = readings.getInt();
      readings.get(key, filled, count);
      filled += chosen.get(reading) ? count : 0;
    }
    Arrays.fill(key, filled, key.length, (byte) 0);
    return Arrays.copyOf(key, (filled + Long.BYTES - 1) / Long.BYTES * Long.BYTES);
  }

  /** Adds a BigDecimal, an Instant, a String, or null for a missing value. */
  void addReading(@Nullable Object value, boolean descending, Missing missing) {
    int start = length;
    putSigned(0, Integer.BYTES);
    flip = descending ? 0xFF : 0;
    if (value instanceof BigDecimal) {
      add((BigDecimal) value);
    } else if (value instanceof Instant) {
      add((Instant) value);
    } else if (value != null) {
      add((String) value);
    } else {
      flip = 0;
      put(missing == Missing.FIRST ? 0 : 0xFF);
    }
    ByteBuffer.wrap(bytes).putInt(start, length - start - Integer.BYTES);
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  private void add(BigDecimal number) {
    if (number.signum() == 0) {
      put(ZERO);
      return;
    }
    put(number.signum() < 0 ? NEGATIVE : POSITIVE);
    flip ^= number.signum() < 0 ? 0xFF : 0;
    String digits = number.unscaledValue().abs().toString();
    putSigned((long) digits.length() - number.scale(), 5);
    int end = digits.length();
    while (digits.charAt(end - 1) == '0') {
      end--;
    }
    for (int i = 0; i < end; i += 2) {
      put(1 + 10 * (digits.charAt(i) - '0') + (i + 1 < end ? digits.charAt(i + 1) - '0' : 0));
    }
    put(0);
  }

  private void add(Instant date) {
    put(DATE);
    putSigned(date.getEpochSecond(), 7);
    putSigned(date.getNano(), 4);
  }

  private void add(String text) {
    put(TEXT);
    // UTF-8 has no byte above 0xF4, so adding one frees 0 to end the text.
    for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
      put(next + 1);
    }
    put(0);
  }

  private void putSigned(long value, int count) {
    long unsigned = value + (1L << (count * Byte.SIZE - 1));
    for (int i = count - 1; i >= 0; i--) {
      put((int) (unsigned >>> (i * Byte.SIZE)));
    }
  }

  private void put(int value) {
    if (length == bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * length);
    }
    bytes[length++] = (byte) (value ^ flip);
  }
}
