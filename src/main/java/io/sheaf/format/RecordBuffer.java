package io.sheaf.format;

import io.sheaf.operation.Rejection;
import java.io.OutputStream;
import java.util.Arrays;

/** One record as it is put together, up to the limit. */
public final class RecordBuffer extends OutputStream {
  private static final int SMALL = 8 << 10;

  private byte[] bytes = new byte[SMALL];
  private int length;

  /** Empties it, and lets go of the room that a large record took. */
  public void clear() {
    length = 0;
    if (bytes.length > RecordLimits.KEPT_BUFFER_BYTES) {
      bytes = new byte[SMALL];
    }
  }

  @Override
  public void write(int value) throws RecordLimits.Overflow {
    makeRoom(1);
    bytes[length++] = (byte) value;
  }

  @Override
  public void write(byte[] source, int offset, int count) throws RecordLimits.Overflow {
    makeRoom(count);
    System.arraycopy(source, offset, bytes, length, count);
    length += count;
  }

  int length() {
    return length;
  }

  byte[] array() {
    return bytes;
  }

  /** Adds a line end, unless the record is empty or has one. */
  public void endLine() {
    if (length > 0 && bytes[length - 1] != '\n' && bytes[length - 1] != '\r') {
      bytes[length++] = '\n';
    }
  }

  public void giveTo(RecordFormat.Sink sink, RecordValues values, RecordPosition place)
      throws Rejection {
    if (length > 0) {
      sink.accept(bytes, 0, length, values, place);
    }
  }

  /** Leaves one byte spare, for a line end that does not count towards the limit. */
  private void makeRoom(int count) throws RecordLimits.Overflow {
    long needed = (long) length + count;
    if (needed > RecordLimits.RECORD_BYTES) {
      throw new RecordLimits.Overflow();
    }
    if (needed >= bytes.length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(2 * needed, RecordLimits.RECORD_BYTES + 1));
    }
  }
}
