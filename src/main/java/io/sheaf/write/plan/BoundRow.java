package io.sheaf.write.plan;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.sql.BoundSql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values for one execution of a statement, and whom to blame if that fails. */
public interface BoundRow extends BoundSql.Row {
  PlannedRecord<?> record();

  RunFailure failure(SQLException error);

  static List<@Nullable Object[]> valuesOf(List<? extends BoundRow> rows) {
    List<@Nullable Object[]> values = new ArrayList<>(rows.size());
    for (BoundRow row : rows) {
      values.add(row.values());
    }
    return values;
  }
}
