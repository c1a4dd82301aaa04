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
  private static final int TEXT_MEMORY = 4 << 20;
  private static final int ENTRY_MEMORY = 1 << 20;

  // The places within an entry.
  private static final int NEXT = 0;
  private static final int START = Long.BYTES;
  private static final int LENGTH = 2 * Long.BYTES;
  private static final int CHILDREN = 3 * Long.BYTES;

  /**
   * For the top rows, their children, and all below. Writing alternates between the levels, and a
   * file is quick only if it is read in order.
   */
  private final Level[] levels = {new Level(), new Level(), new Level()};

  private final ByteBuffer pointer = ByteBuffer.allocate(Long.BYTES);

  private static final class Level {
    final Spool text = new Spool(TEXT_MEMORY);
    final OutputStream toText = new SinkStream(text);
    final Spool entries = new Spool(ENTRY_MEMORY);
  }

  /** Where a row's columns lie. */
  static final class Text {
    private final Level level;
    private final long start;
    private final long length;

    private Text(Level level, long length) {
      this.level = level;
      this.start = level.text.size();
      this.length = length;
    }
  }

  /** Keeps the fields of the JSON object that a spool holds, for a row below so many levels. */
  synchronized Text keep(Spool object, int depth) throws IOException {
    Text kept = new Text(level(depth), object.size() - 2);
    object.copyTo(1, kept.length, kept.level.toText);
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
    Spool entries = row.level.entries;
    long position = entries.size();
    entries.append(entry.array(), 0, entry.capacity());
    if (group.last != RowGroup.NONE) {
      entries.overwrite(group.last + NEXT, pointer.putLong(0, position).array(), Long.BYTES);
    }
    group.add(position);
  }

  /** Writes a group's rows as objects, with commas between them. */
  public void write(RowGroup group, RowShape shape, OutputStream out) throws IOException {
    write(group.first, Long.MAX_VALUE, shape, 0, out);
  }

  /** Writes the fields of a group's first row, without braces around them. */
  public synchronized void writeFields(RowGroup group, RowShape shape, OutputStream out)
      throws IOException {
    writeFields(entry(group.first, shape, 0), shape, 0, out);
  }

  synchronized void write(long first, long mostRows, RowShape shape, int depth, OutputStream out)
      throws IOException {
    long position = first;
    for (long count = 0; count < mostRows && position != RowGroup.NONE; count++) {
      if (count > 0) {
        out.write(',');
      }
      ByteBuffer entry = entry(position, shape, depth);
      out.write('{');
      writeFields(entry, shape, depth, out);
      out.write('}');
      position = entry.getLong(NEXT);
    }
  }

  /** The entry so many top rows further on in its group. */
  synchronized long skip(long first, long rows) {
    long position = first;
    for (long count = 0; count < rows; count++) {
      level(0).entries.read(position + NEXT, pointer.array(), 0, Long.BYTES);
      position = pointer.getLong(0);
    }
    return position;
  }

  private void writeFields(ByteBuffer entry, RowShape shape, int depth, OutputStream out)
      throws IOException {
    level(depth).text.copyTo(entry.getLong(START), entry.getLong(LENGTH), out);
    for (int i = 0; i < shape.children().size(); i++) {
      RowShape.Child child = shape.children().get(i);
      if (i > 0 || !shape.columns().isEmpty()) {
        out.write(',');
      }
      out.write(child.opening);
      write(entry.getLong(CHILDREN + i * Long.BYTES), Long.MAX_VALUE, child.shape, depth + 1, out);
      out.write(']');
    }
  }

  private ByteBuffer entry(long position, RowShape shape, int depth) {
    byte[] entry = new byte[CHILDREN + shape.children().size() * Long.BYTES];
    level(depth).entries.read(position, entry, 0, entry.length);
    return ByteBuffer.wrap(entry);
  }

  private Level level(int depth) {
    return levels[Math.min(depth, levels.length - 1)];
  }

  /** Forgets the rows of all groups. */
  public synchronized void clear() {
    for (Level level : levels) {
      level.text.truncate(0);
      level.entries.truncate(0);
    }
  }

  @Override
  public synchronized void close() {
    for (Level level : levels) {
      level.text.close();
      level.entries.close();
    }
  }
}
