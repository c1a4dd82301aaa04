package io.sheaf.grouping.store;

import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.OutputStream;

/** Some bytes for each group, in a spool. What one document changed can be undone. */
public final class GroupBytes implements Undoable {
  /** An entry has its position above its length, which is less than twice a record's limit. */
  private static final int LENGTH_BITS = 26;

  private final Spool spool = new Spool();
  private final LongList entries = new LongList();

  /** Each older group that was changed since the mark, followed by its entry before that. */
  private final LongList changes = new LongList();

  private long markedBytes;
  private int markedGroups;

  /** The number of groups that have bytes. */
  public int size() {
    return entries.size();
  }

  /** Sets a known group's bytes, or the next one's. */
  public void set(int group, byte[] bytes) {
    set(group, bytes, 0, bytes.length);
  }

  void set(int group, byte[] bytes, int offset, int length) {
    long entry = (spool.size() << LENGTH_BITS) | length;
    spool.append(bytes, offset, length);
    if (group == entries.size()) {
      entries.add(entry);
      return;
    }
    if (group < markedGroups) {
      changes.add(group);
      changes.add(entries.get(group));
    }
    entries.set(group, entry);
  }

  public int length(int group) {
    return (int) (entries.get(group) & ((1 << LENGTH_BITS) - 1));
  }

  public byte[] get(int group) {
    byte[] bytes = new byte[length(group)];
    spool.read(entries.get(group) >>> LENGTH_BITS, bytes, 0, bytes.length);
    return bytes;
  }

  void copyTo(int group, OutputStream out) throws IOException {
    spool.copyTo(entries.get(group) >>> LENGTH_BITS, length(group), out);
  }

  @Override
  public void mark() {
    markedBytes = spool.size();
    markedGroups = entries.size();
    changes.truncate(0);
  }

  @Override
  public void rollBack() {
    for (int pair = changes.size() / 2 - 1; pair >= 0; pair--) {
      entries.set((int) changes.get(2 * pair), changes.get(2 * pair + 1));
    }
    entries.truncate(markedGroups);
    spool.truncate(markedBytes);
  }

  @Override
  public void close() {
    spool.close();
  }
}
