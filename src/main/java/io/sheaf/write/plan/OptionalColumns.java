package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.type.ColumnType;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import java.util.BitSet;

/**
 * Says which columns a statement may name although a row leaves them out. That is so where nothing
 * can tell the difference. Rows that differ only in those columns share a batch.
 */
final class OptionalColumns {
  private OptionalColumns() {}

  /** By column index. */
  static BitSet of(TargetTable target, Command.Kind kind) {
    BitSet optional = new BitSet();
    boolean inserts = kind != Command.Kind.UPDATE;
    boolean updates = kind == Command.Kind.UPDATE || kind == Command.Kind.MERGE;
    Constraints constraints = target.rules.constraints;
    // A view hides its table's defaults and triggers.
    if (target.table.isView()
        || (updates && constraints.triggers().stream().anyMatch(Trigger::seesUpdatedColumns))) {
      return optional;
    }
    for (Column column : target.table.columns()) {
      // On Oracle, setting a referenced column can lock the referring table, even to its own value.
      optional.set(
          column.index(),
          isPlain(target, column)
              && !(updates && column.type().isLarge())
              && (!inserts || hasKnownDefault(target, column))
              && !(updates && target.isReferenced(column)));
    }
    return optional;
  }

  private static boolean isPlain(TargetTable target, Column column) {
    ColumnValue value = target.columnValueOf(column);
    // On Oracle, a NULL between long LOBs would split their batch.
    return !column.type().isLob()
        && column.type().kind() != ColumnType.Kind.UNSUPPORTED
        && column.isWritable()
        && !target.generated.contains(column)
        && (value == null || value.isKnownWhenPlanned() || value.parentColumn() != null);
  }

  private static boolean hasKnownDefault(TargetTable target, Column column) {
    return column.source() == Column.Source.NONE
        || column.constantDefault() != null
        || target.columnValueOf(column) != null;
  }
}
