package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.work.PlannedRecord;

/** Stores each record whole or not at all, many records to a commit. */
final class CommitByRecord<P> implements CommitPolicy<P> {
  private final WindowWriter<P> writer;
  private final RecordWindow<P> window;
  private final int batchCount;
  private int documentsWaiting;

  CommitByRecord(WindowWriter<P> writer, int batchCount) {
    this.writer = writer;
    this.window = new RecordWindow<>(batchCount);
    this.batchCount = batchCount;
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    while (document.hasNext()) {
      PlannedRecord<P> record = document.next();
      if (record.problem() != null) {
        record.reject(record.problem());
      } else {
        window.add(record);
        if (window.isFull()) {
          finish();
        }
      }
    }
    // Rejected documents count too, since their results wait for those before them.
    if (++documentsWaiting >= batchCount) {
      finish();
    }
  }

  @Override
  public void finish() {
    documentsWaiting = 0;
    writer.commitAll(
        window.take(),
        WindowWriter.Unit.RECORD,
        fault -> {
          PlannedRecord<?> record = requireNonNull(fault.record);
          if (fault.kind == Fault.Kind.IN_DOUBT) {
            record.doubt(fault.problem);
          } else {
            record.reject(fault.problem);
          }
        });
  }
}
