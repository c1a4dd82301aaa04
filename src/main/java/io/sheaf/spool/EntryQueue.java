package io.sheaf.spool;

import java.io.Closeable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A queue of byte arrays and texts that does not grow the heap. For one thread. */
public final class EntryQueue implements Closeable {
  private final Spool spool = new Spool();
  private final ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);
  private long readPosition;

  public void add(byte[] bytes, int offset, int count) {
    spool.append(length.putInt(0, count).array(), 0, Integer.BYTES);
    spool.append(bytes, offset, count);
  }

  public void add(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    add(bytes, 0, bytes.length);
  }

  /** The first entry that has not been taken yet. */
  public byte[] next() {
    spool.read(readPosition, length.array(), 0, Integer.BYTES);
    byte[] bytes = new byte[length.getInt(0)];
    spool.read(readPosition + Integer.BYTES, bytes, 0, bytes.length);
    readPosition += Integer.BYTES + bytes.length;
    return bytes;
  }

  public String nextText() {
    return new String(next(), StandardCharsets.UTF_8);
  }

  /** Starts taking again from the first entry. */
  public void rewind() {
    readPosition = 0;
  }

  public void clear() {
    spool.truncate(0);
    readPosition = 0;
  }

  @Override
  public void close() {
    spool.close();
  }
}
