package io.sheaf.lookup.settings;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The columns that a key matches, and how their values compare. */
public final class KeyColumns {
  private static final Set<ColumnType.Kind> PADDED =
      EnumSet.of(ColumnType.Kind.CHAR, ColumnType.Kind.NCHAR);
  private static final Set<ColumnType.Kind> UNPADDED =
      EnumSet.of(ColumnType.Kind.VARCHAR, ColumnType.Kind.NVARCHAR);

  private final List<Column> columns;
  private final boolean ignoreCase;

  KeyColumns(List<Column> columns, boolean ignoreCase) {
    this.columns = columns;
    this.ignoreCase = ignoreCase;
  }

  public List<Column> columns() {
    return columns;
  }

  static boolean isPadded(Column column) {
    return PADDED.contains(column.type().kind());
  }

  /** What SQL compares, for a column or for a value of it. */
  public String compared(Column column, String sql) {
    if (!ignoreCase || !(isPadded(column) || UNPADDED.contains(column.type().kind()))) {
      return sql;
    }
    // Databases disagree on whether UPPER keeps a CHAR's padding.
    return isPadded(column) ? "UPPER(RTRIM(" + sql + "))" : "UPPER(" + sql + ")";
  }

  @Override
  public String toString() {
    return columns.toString();
  }
}
