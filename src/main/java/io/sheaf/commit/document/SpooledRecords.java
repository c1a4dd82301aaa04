package io.sheaf.commit.document;

import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A queue of records' bytes, each after its place, that does not grow the heap. */
public final class SpooledRecords implements Closeable {
  private final Spool spool = new Spool();
  private final ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);
  private long readPosition;

  public void add(String place, byte[] bytes, int offset, int count) {
    byte[] placeBytes = place.getBytes(StandardCharsets.UTF_8);
    append(placeBytes, 0, placeBytes.length);
    append(bytes, offset, count);
  }

  private void append(byte[] bytes, int offset, int count) {
    spool.append(length.putInt(0, count).array(), 0, Integer.BYTES);
    spool.append(bytes, offset, count);
  }

  public String nextPlace() {
    return new String(nextRecord(), StandardCharsets.UTF_8);
  }

  /** Call it after {@link #nextPlace}. */
  public byte[] nextRecord() {
    spool.read(readPosition, length.array(), 0, Integer.BYTES);
    byte[] bytes = new byte[length.getInt(0)];
    spool.read(readPosition + Integer.BYTES, bytes, 0, bytes.length);
    readPosition += Integer.BYTES + bytes.length;
    return bytes;
  }

  /** Starts reading again from the first record. */
  public void rewind() {
    readPosition = 0;
  }

  public void clear() {
    if (spool.size() > 0) {
      spool.truncate(0);
      readPosition = 0;
    }
  }

  @Override
  public void close() {
    spool.close();
  }
}
