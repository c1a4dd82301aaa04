package io.sheaf.commit.document;

import io.sheaf.commit.work.PlannedRecord;
import java.util.ArrayList;
import java.util.List;

/** Planned records that wait to be written together, bounded in number, rows and memory. */
public final class RecordWindow<P> {
  public static final long MOST_HEAP_BYTES = 24L << 20;

  /** Each table costs a window its round trips, so child rows get room of their own. */
  private static final long ROWS_PER_RECORD = 10;

  private final int mostRecords;
  private List<PlannedRecord<P>> records = new ArrayList<>();
  private long rows;
  private long heapBytes;

  public RecordWindow(int mostRecords) {
    this.mostRecords = mostRecords;
  }

  public void add(PlannedRecord<P> record) {
    records.add(record);
    rows += record.rows();
    heapBytes += record.heapBytes();
  }

  public boolean isFull() {
    return records.size() >= mostRecords
        || rows >= ROWS_PER_RECORD * mostRecords
        || heapBytes >= MOST_HEAP_BYTES;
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
