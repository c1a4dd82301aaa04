package io.sheaf.grouping.store;

import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.nio.ByteBuffer;

/**
 * Records in the order in which they were added. Each lies in a spool behind its group and its
 * length, so the heap holds nothing for it.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is allocated on the heap.
public final class RecordLog implements Closeable {
  private static final int HEADER = 2 * Integer.BYTES;
  private static final int BUFFER = 64 << 10;

  private final Spool spool = new Spool();
  private final ByteBuffer header = ByteBuffer.allocate(HEADER);

  /** The position of the next record. */
  public long end() {
    return spool.size();
  }

  /** Adds a record that is made of part of one array, and all of another, and gives its length. */
  public int add(int group, byte[] bytes, int offset, int length, byte[] more) {
    header.putInt(0, group).putInt(Integer.BYTES, length + more.length);
    spool.append(header.array(), 0, HEADER);
    spool.append(bytes, offset, length);
    spool.append(more, 0, more.length);
    return length + more.length;
  }

  public void truncate(long earlierEnd) {
    spool.truncate(earlierEnd);
  }

  /** Reads the records in a range. */
  public Cursor cursor(long from, long to) {
    return new Cursor(from, to);
  }

  /** An arrangement that takes over this log's space, as a cursor moves the records into it. */
  public Arrangement arrangement(long totalBytes) {
    return new Arrangement(spool, totalBytes);
  }

  @Override
  public void close() {
    spool.close();
  }

  /** Goes through records, reading the spool in large pieces. */
  public final class Cursor {
    private final long limit;
    private final ByteBuffer buffer;
    private long bufferStart;
    private long bufferEnd;
    private long position;
    private int group;
    private int length;

    private Cursor(long from, long to) {
      limit = to;
      buffer = ByteBuffer.allocate((int) Math.min(BUFFER, to - from));
      position = from;
    }

    /** Moves to the next record, if there is one before a position. */
    public boolean next(long end) {
      long start = position + length;
      if (start == end) {
        return false;
      }
      if (start + HEADER > bufferEnd) {
        load(start);
      }
      group = buffer.getInt((int) (start - bufferStart));
      length = buffer.getInt((int) (start - bufferStart) + Integer.BYTES);
      position = start + HEADER;
      return true;
    }

    public int group() {
      return group;
    }

    public int length() {
      return length;
    }

    public byte[] bytes() {
      byte[] bytes = new byte[length];
      if (position + length > bufferEnd) {
        spool.read(position, bytes, 0, length);
      } else {
        System.arraycopy(buffer.array(), (int) (position - bufferStart), bytes, 0, length);
      }
      return bytes;
    }

    /** Puts the record's first bytes in an arrangement, which may overwrite all before them. */
    public void moveTo(Arrangement arrangement, long destination, int count) {
      int done = 0;
      while (done < count) {
        long from = position + done;
        if (from == bufferEnd) {
          load(from);
        }
        int piece = (int) Math.min(count - done, bufferEnd - from);
        arrangement.reuseUpTo(from);
        arrangement.put(buffer.array(), (int) (from - bufferStart), piece, destination + done);
        done += piece;
      }
    }

    private void load(long start) {
      bufferStart = start;
      bufferEnd = Math.min(limit, start + buffer.capacity());
      spool.read(start, buffer.array(), 0, (int) (bufferEnd - start));
    }
  }
}
