package io.sheaf.write.input;

import io.sheaf.database.catalog.Column;
import io.sheaf.operation.Rejection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The faults in one object's fields that a later field can still cancel: a closer spelling of the
 * same column, or the flag of Delete When, after which only the key counts.
 */
final class HeldFaults {
  private static final int NO_COLUMN = -1;

  /** By column index, in the order of the fields. */
  private final Map<Integer, Rejection> faults = new LinkedHashMap<>();

  void hold(@Nullable Column column, Rejection fault) {
    faults.putIfAbsent(column == null ? NO_COLUMN : column.index(), fault);
  }

  void cancel(Column column) {
    faults.remove(column.index());
  }

  /** Throws the first fault that still counts, now that the object has ended. */
  void check(Row row) throws Rejection {
    for (Map.Entry<Integer, Rejection> fault : faults.entrySet()) {
      int index = fault.getKey();
      if (!row.deletes()
          || (index != NO_COLUMN
              && row.target.decidesDelete(row.target.table.columns().get(index)))) {
        throw fault.getValue();
      }
    }
  }
}
