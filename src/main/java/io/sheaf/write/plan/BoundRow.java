package io.sheaf.write.plan;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import java.sql.SQLException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The values for one execution of a statement, and whom to blame if that fails. */
public interface BoundRow {
  PlannedRecord<?> record();

  /** By column index. */
  @Nullable Object[] values();

  /** The columns that it gives. */
  BitSet given();

  RunFailure failure(SQLException error);
}
