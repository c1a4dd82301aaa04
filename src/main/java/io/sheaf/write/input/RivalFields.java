package io.sheaf.write.input;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Column;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Of two fields of one object that mean one column, the one that spells it less nearly is unknown.
 */
final class RivalFields {
  private final int columns;
  private final boolean ignoresUnknownFields;

  /** By column index, the field that gave the column; null until a field is not exact. */
  private @Nullable String @Nullable [] fields;

  RivalFields(int columns, boolean ignoresUnknownFields) {
    this.columns = columns;
    this.ignoresUnknownFields = ignoresUnknownFields;
  }

  /**
   * Whether the field is the closest to its column so far, and so replaces any earlier value.
   *
   * @param given the columns that earlier fields have given
   */
  boolean isClosest(String field, FieldMeaning meaning, BitSet given) throws Rejection {
    Column column = requireNonNull(meaning.column);
    boolean isGiven = given.get(column.index());
    if (fields == null) {
      if (meaning.closeness == FieldNames.Closeness.EXACT && !isGiven) {
        return true;
      }
      fields = new String[columns];
    }
    String earlier = fields[column.index()];
    if (earlier == null && isGiven) {
      earlier = column.name();
    }
    if (earlier != null && !beats(field, earlier, column)) {
      return false;
    }
    fields[column.index()] = field;
    return true;
  }

  private boolean beats(String field, String earlier, Column column) throws Rejection {
    int order =
        FieldNames.closeness(field, column.name())
            .compareTo(FieldNames.closeness(earlier, column.name()));
    if (order == 0) {
      throw new Rejection(repeated(column.name()));
    }
    if (!ignoresUnknownFields) {
      throw new Rejection(
          ErrorCode.UNKNOWN_FIELD,
          ValueMessages.quoted(order < 0 ? earlier : field)
              + " is unknown: it and "
              + ValueMessages.quoted(order < 0 ? field : earlier)
              + " would give "
              + column
              + " twice. Rename or remove one of them.");
    }
    return order < 0;
  }

  static Problem repeated(String name) {
    return new Problem(
        ErrorCode.REPEATED_FIELD,
        name + " is given twice, perhaps in different letter case. Keep one.");
  }
}
