package io.sheaf.write.plan;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.sql.BoundSql;
import java.sql.SQLException;

/** The values for one execution of a statement, and whom to blame if that fails. */
public interface BoundRow extends BoundSql.Row {
  PlannedRecord<?> record();

  RunFailure failure(SQLException error);
}
