package io.sheaf.write.execute;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.catalog.Column;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.plan.RowAction;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a stored row, or of its link, which an action on a row above it has come to. */
final class OwnedRow implements BoundRow {
  final RowAction owner;
  final TargetTable target;
  private final @Nullable Object[] values;

  OwnedRow(RowAction owner, TargetTable target, @Nullable Object[] values) {
    this.owner = owner;
    this.target = target;
    this.values = values;
  }

  /** A copy with other values in these columns. */
  OwnedRow with(List<Column> columns, Object[] others) {
    @Nullable Object[] copy = values.clone();
    for (int i = 0; i < others.length; i++) {
      copy[columns.get(i).index()] = others[i];
    }
    return new OwnedRow(owner, target, copy);
  }

  @Override
  public PlannedRecord<?> record() {
    return owner.record();
  }

  @Override
  public @Nullable Object[] values() {
    return values;
  }

  @Override
  public BitSet given() {
    return owner.given();
  }

  @Override
  public RunFailure failure(SQLException error) {
    return owner.failure(error);
  }
}
