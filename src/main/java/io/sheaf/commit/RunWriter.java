package io.sheaf.commit;

import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The transaction, as the search for a fault needs it. */
interface RunWriter<P> {
  /**
   * Writes records on top of the work held, or none of them.
   *
   * @return null, or why the records were undone
   */
  @Nullable Fault write(List<PlannedRecord<P>> records, Packing packing, Ending ending);

  /** See {@link Transaction#finishDocument}. */
  @Nullable Fault finishDocument(PlannedRecord<P> anyRecord, @Nullable Fault fault);
}
