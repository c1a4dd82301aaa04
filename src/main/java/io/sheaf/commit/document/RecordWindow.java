package io.sheaf.commit.document;

import io.sheaf.commit.work.PlannedRecord;
import java.util.ArrayList;
import java.util.List;

/** Planned records that wait to be written together, bounded in rows and in memory. */
public final class RecordWindow<P> {
  public static final long MOST_HEAP_BYTES = 24L << 20;

  private final int mostRows;
  private List<PlannedRecord<P>> records = new ArrayList<>();
  private long rows;
  private long heapBytes;

  public RecordWindow(int mostRows) {
    this.mostRows = mostRows;
  }

  public void add(PlannedRecord<P> record) {
    records.add(record);
    rows += record.rows();
    heapBytes += record.heapBytes();
  }

  public boolean isFull() {
    return rows >= mostRows || heapBytes >= MOST_HEAP_BYTES;
  }

  /** Empties the window. */
  public List<PlannedRecord<P>> take() {
    List<PlannedRecord<P>> taken = records;
    records = new ArrayList<>();
    rows = 0;
    heapBytes = 0;
    return taken;
  }
}
