package io.sheaf.commit.result;

import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * What records add to their results, generated keys or a call's outputs, kept off the heap. The
 * records of a call are numbered through, and a record that runs again replaces its entry.
 */
final class ResultEntries implements Closeable {
  enum Kind {
    CONTENT,
    PLACEHOLDER
  }

  private static final int MEMORY = 1 << 20;

  /** An entry's position, its length, and whether it only keeps a place. */
  private static final int SLOT = 2 * Long.BYTES + 1;

  private final Spool texts = new Spool(MEMORY);
  private final Spool slots = new Spool(MEMORY);
  private final ByteBuffer slot = ByteBuffer.allocate(SLOT);
  private final byte[] emptySlot = new byte[SLOT];
  private final OutputStream appender = new SinkStream(texts);

  private long records;
  private long start;

  /** Numbers a document's records, and gives the first number. */
  long reserve(int count) {
    records += count;
    return records - count;
  }

  OutputStream begin() {
    start = texts.size();
    return appender;
  }

  /** Gives a record all that was written since {@link #begin}. */
  void end(long record, Kind kind) {
    while (slots.size() < record * SLOT) {
      slots.append(emptySlot, 0, SLOT);
    }
    slot.putLong(0, start)
        .putLong(Long.BYTES, texts.size() - start)
        .put(SLOT - 1, (byte) (kind == Kind.CONTENT ? 0 : 1));
    if (slots.size() == record * SLOT) {
      slots.append(slot.array(), 0, SLOT);
    } else {
      slots.overwrite(record * SLOT, slot.array(), SLOT);
    }
  }

  /** Whether the record has an entry that says something. */
  boolean hasContent(long record) {
    return load(record) && slot.get(SLOT - 1) == 0;
  }

  boolean has(long record) {
    return load(record);
  }

  /** Copies a record's entry, if it has one. */
  void copy(long record, OutputStream out) throws IOException {
    if (load(record)) {
      texts.copyTo(slot.getLong(0), slot.getLong(Long.BYTES), out);
    }
  }

  /** Likewise for an entry of one object, which gains a {@link Entries#STATUS}. */
  void copyWithStatus(long record, String status, OutputStream out) throws IOException {
    if (load(record)) {
      long withoutBrace = slot.getLong(Long.BYTES) - 1;
      texts.copyTo(slot.getLong(0), withoutBrace, out);
      String end = (withoutBrace > 1 ? ",\"" : "\"") + Entries.STATUS + "\":\"" + status + "\"}";
      out.write(end.getBytes(StandardCharsets.UTF_8));
    }
  }

  private boolean load(long record) {
    if (record * SLOT >= slots.size()) {
      return false;
    }
    slots.read(record * SLOT, slot.array(), 0, SLOT);
    return slot.getLong(Long.BYTES) > 0;
  }

  /** For when no document awaits its result. */
  void clear() {
    records = 0;
    texts.truncate(0);
    slots.truncate(0);
  }

  @Override
  public void close() {
    texts.close();
    slots.close();
  }
}
