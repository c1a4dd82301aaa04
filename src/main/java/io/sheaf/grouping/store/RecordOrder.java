package io.sheaf.grouping.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/**
 * Decides which records of each group are kept, and where each lies in its group. It is told of the
 * records in input order, is settled, and is then asked about them in the same order.
 *
 * <p>A sort key is a whole number of longs, compared without sign. None is the start of another.
 */
public final class RecordOrder implements Undoable {
  public static final long DROPPED = -1;

  /** The record has the place that input order gives it. */
  public static final long IN_TURN = -2;

  /** For each record its length, and then its sort values. */
  private final RecordLog log = new RecordLog();

  private final byte[] length = new byte[Integer.BYTES];

  /** For each group, the number of its one kept record, or -1; empty if all are kept. */
  private long[] kept = {};

  private final BitSet sortedGroups = new BitSet();

  /**
   * For each record of a sorted group: its length above its key's number of longs, then the key.
   * Once sorted, the key's first long gives way to the record's offset in its group.
   */
  private final LongList entries = new LongList();

  private Function<ByteBuffer, byte[]> keyOf = values -> new byte[0];
  private long marked;
  private long nextRecord;
  private int nextEntry;

  public void add(int group, int recordLength, byte[] sortValues) {
    ByteBuffer.wrap(length).putInt(recordLength);
    log.add(group, length, 0, length.length, sortValues);
  }

  /** Says how a record's sort values make its key, before any are kept or sorted. */
  public void compareBy(Function<ByteBuffer, byte[]> newKeyOf) {
    keyOf = newKeyOf;
  }

  @Override
  public void mark() {
    marked = log.end();
  }

  @Override
  public void rollBack() {
    log.truncate(marked);
  }

  /**
   * Takes all but the first record out of each group. The spared one may be {@link Groups#NONE}.
   */
  public void keepFirst(Groups groups, int spared) {
    keepOne(groups, spared, (later, best) -> compare(later, best) < 0);
  }

  /** Likewise, all but the last. */
  public void keepLast(Groups groups, int spared) {
    keepOne(groups, spared, (later, best) -> compare(later, best) >= 0);
  }

  private void keepOne(Groups groups, int spared, BiPredicate<byte[], byte[]> replaces) {
    kept = new long[groups.size()];
    Arrays.fill(kept, -1);
    byte[][] best = new byte[kept.length][];
    RecordLog.Cursor records = log.cursor(0, log.end());
    for (long number = 0; records.next(log.end()); number++) {
      int group = records.group();
      if (group == spared || (best[group] == null && groups.records(group) == 1)) {
        continue;
      }
      byte[] loser = lengthAndKey(records);
      if (best[group] == null || replaces.test(loser, best[group])) {
        byte[] winner = loser;
        loser = best[group];
        best[group] = winner;
        kept[group] = number;
      }
      if (loser != null) {
        groups.remove(group, ByteBuffer.wrap(loser).getInt());
      }
    }
  }

  /** Sorts the groups that have several records. Ties stay in input order. */
  public void sort(Groups groups) {
    int[] ends = new int[groups.size()];
    int count = 0;
    for (int group = 0; group < ends.length; group++) {
      ends[group] = count;
      if (groups.records(group) > 1) {
        sortedGroups.set(group);
        count = Math.toIntExact(count + groups.records(group));
      }
    }
    int[] byGroup = new int[count];
    RecordLog.Cursor records = log.cursor(0, log.end());
    while (count > 0 && records.next(log.end())) {
      if (sortedGroups.get(records.group())) {
        byGroup[ends[records.group()]++] = entries.size();
        ByteBuffer record = ByteBuffer.wrap(lengthAndKey(records));
        entries.add(((long) record.getInt() << 32) | (record.remaining() / Long.BYTES));
        while (record.hasRemaining()) {
          entries.add(record.getLong());
        }
      }
    }
    sortedGroups.stream()
        .forEach(group -> sort(byGroup, group == 0 ? 0 : ends[group - 1], ends[group]));
  }

  /** The next record's offset in its group, or {@link #DROPPED} or {@link #IN_TURN}. */
  public long nextOffset(int group) {
    long number = nextRecord++;
    if (sortedGroups.get(group)) {
      int entry = nextEntry;
      nextEntry += 1 + (int) entries.get(entry);
      return entries.get(entry + 1);
    }
    return kept.length == 0 || kept[group] < 0 || kept[group] == number ? IN_TURN : DROPPED;
  }

  /** Once settled, tells each group's first kept record, by its number in input order. */
  public void forEachFirst(ObjLongConsumer<Integer> listener) {
    BitSet told = new BitSet();
    RecordLog.Cursor records = log.cursor(0, log.end());
    for (long number = 0; records.next(log.end()); number++) {
      long offset = nextOffset(records.group());
      if (offset == 0 || (offset == IN_TURN && !told.get(records.group()))) {
        told.set(records.group());
        listener.accept(records.group(), number);
      }
    }
    nextRecord = 0;
    nextEntry = 0;
  }

  @Override
  public void close() {
    log.close();
  }

  private byte[] lengthAndKey(RecordLog.Cursor record) {
    ByteBuffer values = ByteBuffer.wrap(record.bytes());
    int recordLength = values.getInt();
    byte[] key = keyOf.apply(values);
    byte[] both = new byte[Integer.BYTES + key.length];
    ByteBuffer.wrap(both).putInt(recordLength).put(key);
    return both;
  }

  private void sort(int[] byGroup, int from, int to) {
    Integer[] members = new Integer[to - from];
    Arrays.setAll(members, i -> byGroup[from + i]);
    Arrays.sort(members, this::compareEntries);
    long offset = 0;
    for (int entry : members) {
      entries.set(entry + 1, offset);
      offset += entries.get(entry) >>> 32;
    }
  }

  private int compareEntries(int first, int second) {
    int words = (int) entries.get(first);
    int order = 0;
    for (int i = 1; order == 0 && i <= words; i++) {
      order = Long.compareUnsigned(entries.get(first + i), entries.get(second + i));
    }
    return order;
  }

  /** Compares two keys, each behind its record's length. */
  private static int compare(byte[] first, byte[] second) {
    int order = 0;
    for (int i = Integer.BYTES; order == 0 && i < first.length; i++) {
      order = (first[i] & 0xFF) - (second[i] & 0xFF);
    }
    return order;
  }
}
