package io.sheaf.grouping;

import io.sheaf.grouping.store.Arrangement;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.RecordLog;
import io.sheaf.grouping.store.RecordOrder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each record its place among the bytes of all batches, which lie end to end. */
final class Placement {
  private final Groups groups;
  private final @Nullable RecordOrder order;
  private final int[] batchOf;
  private final Arrangement arrangement;
  private final long[] batchStarts;

  /** For each batch, where its next group goes. */
  private final long[] nextInBatch;

  /**
   * For each group with a key, where its records begin. For one that stays in input order, this
   * advances to where its next record goes.
   */
  private final long[] nextInGroup;

  /** For each group that is nested, where its children end, without the last comma. */
  private final long[] childrenEnds;

  Placement(GroupedRecords records, int[] batchOf, List<OutputBatch> batches) {
    this.batchOf = batchOf;
    groups = records.groups();
    order = records.order();
    batchStarts = new long[batches.size()];
    long total = 0;
    for (int batch = 0; batch < batchStarts.length; batch++) {
      batchStarts[batch] = total;
      total += batches.get(batch).bytes();
    }
    arrangement = records.log().arrangement(total);
    nextInBatch = batchStarts.clone();
    nextInGroup = new long[groups.haveKeys() ? groups.size() : 0];
    Nesting nesting = records.nesting();
    childrenEnds = new long[nesting == null ? 0 : nextInGroup.length];
    for (int group = 0; group < nextInGroup.length; group++) {
      nextInGroup[group] = reserve(group);
      if (nesting != null) {
        putParent(group, nesting);
      }
    }
  }

  /** Moves the record on which a cursor stands to its place. False if it is dropped instead. */
  boolean place(RecordLog.Cursor record) {
    int group = record.group();
    int length = record.length();
    if (!groups.haveKeys()) {
      record.moveTo(arrangement, reserve(group), length);
      return true;
    }
    long offset = order == null ? RecordOrder.IN_TURN : order.nextOffset(group);
    if (offset == RecordOrder.DROPPED) {
      return false;
    }
    long destination = nextInGroup[group];
    if (offset == RecordOrder.IN_TURN) {
      nextInGroup[group] += length;
    } else {
      destination += offset;
    }
    if (childrenEnds.length > 0) {
      length = (int) Math.min(length, childrenEnds[group] - destination);
    }
    record.moveTo(arrangement, destination, length);
    return true;
  }

  /** Writes a batch's first bytes, once all records are placed. */
  void copy(int batch, long length, OutputStream out) throws IOException {
    arrangement.copyTo(batchStarts[batch], length, out);
  }

  /** Takes a group's room in its batch, and says where that begins. */
  private long reserve(int group) {
    long start = nextInBatch[batchOf[group]];
    nextInBatch[batchOf[group]] += groups.bytes(group);
    return start;
  }

  private void putParent(int group, Nesting nesting) {
    childrenEnds[group] = nextInGroup[group] + groups.bytes(group);
    if (nesting.hasFrame(group)) {
      byte[] head = nesting.head(group);
      byte[] tail = nesting.tail(group);
      arrangement.put(head, 0, head.length, nextInGroup[group]);
      nextInGroup[group] += head.length;
      childrenEnds[group] -= tail.length;
      arrangement.put(tail, 0, tail.length, childrenEnds[group]);
    }
  }
}
