package io.sheaf.fetch;

import io.sheaf.operation.Problem;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The fetched rows of all levels, which several threads may add to. They can be more than the heap
 * holds, so the JSON of each row's columns lies in a spool, once. An entry in a second spool points
 * to that text, to the next row of its group and to its first children.
 */
public final class FetchedRows implements AutoCloseable {
  private static final int ENTRY_MEMORY = 2 << 20;

  // The places within an entry.
  private static final int NEXT = 0;
  private static final int START = Long.BYTES;
  private static final int LENGTH = 2 * Long.BYTES;
  private static final int CHILDREN = 3 * Long.BYTES;

  private final Spool text = new Spool();
  private final OutputStream toText = new SinkStream(text);
  private final Spool entries = new Spool(ENTRY_MEMORY);
  private final ByteBuffer pointer = ByteBuffer.allocate(Long.BYTES);

  /** Where a row's columns lie. */
  static final class Text {
    private final long start;
    private final long length;

    private Text(long start, long length) {
      this.start = start;
      this.length = length;
    }
  }

  /** Keeps the fields of the JSON object that a spool holds. */
  synchronized Text keep(Spool object) throws IOException {
    Text kept = new Text(text.size(), object.size() - 2);
    object.copyTo(1, kept.length, toText);
    return kept;
  }

  /** Adds a row to a group, with the complete groups of its children. */
  synchronized void add(RowGroup group, Text row, List<RowGroup> children) {
    if (group.failure() != null) {
      return;
    }
    ByteBuffer entry = ByteBuffer.allocate(CHILDREN + children.size() * Long.BYTES);
    entry.putLong(RowGroup.NONE).putLong(row.start).putLong(row.length);
    for (RowGroup each : children) {
      Problem failure = each.failure();
      if (failure != null) {
        group.fail(failure);
        return;
      }
      entry.putLong(each.first);
    }
    long position = entries.size();
    entries.append(entry.array(), 0, entry.capacity());
    if (group.last != RowGroup.NONE) {
      entries.overwrite(group.last + NEXT, pointer.putLong(0, position).array(), Long.BYTES);
    }
    group.add(position);
  }

  /** Writes a group's rows as objects, with commas between them. */
  public void write(RowGroup group, RowShape shape, OutputStream out) throws IOException {
    write(group.first, Long.MAX_VALUE, shape, out);
  }

  /** Writes the fields of a group's first row, without braces around them. */
  public synchronized void writeFields(RowGroup group, RowShape shape, OutputStream out)
      throws IOException {
    writeFields(entry(group.first, shape), shape, out);
  }

  synchronized void write(long first, long mostRows, RowShape shape, OutputStream out)
      throws IOException {
    long position = first;
    for (long count = 0; count < mostRows && position != RowGroup.NONE; count++) {
      if (count > 0) {
        out.write(',');
      }
      ByteBuffer entry = entry(position, shape);
      out.write('{');
      writeFields(entry, shape, out);
      out.write('}');
      position = entry.getLong(NEXT);
    }
  }

  /** The entry so many rows further on in its group. */
  synchronized long skip(long first, long rows) {
    long position = first;
    for (long count = 0; count < rows; count++) {
      entries.read(position + NEXT, pointer.array(), 0, Long.BYTES);
      position = pointer.getLong(0);
    }
    return position;
  }

  private void writeFields(ByteBuffer entry, RowShape shape, OutputStream out) throws IOException {
    text.copyTo(entry.getLong(START), entry.getLong(LENGTH), out);
    for (int i = 0; i < shape.children().size(); i++) {
      RowShape.Child child = shape.children().get(i);
      if (i > 0 || !shape.columns().isEmpty()) {
        out.write(',');
      }
      out.write(child.opening);
      write(entry.getLong(CHILDREN + i * Long.BYTES), Long.MAX_VALUE, child.shape, out);
      out.write(']');
    }
  }

  private ByteBuffer entry(long position, RowShape shape) {
    byte[] entry = new byte[CHILDREN + shape.children().size() * Long.BYTES];
    entries.read(position, entry, 0, entry.length);
    return ByteBuffer.wrap(entry);
  }

  /** Forgets the rows of all groups. */
  public synchronized void clear() {
    text.truncate(0);
    entries.truncate(0);
  }

  @Override
  public synchronized void close() {
    text.close();
    entries.close();
  }
}
