package io.sheaf.write.input;

import io.sheaf.database.catalog.Column;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.write.mapping.TargetTable;
import org.jspecify.annotations.Nullable;

/** What a field of a record is: a column, a table's rows, or neither, and then why. */
final class FieldMeaning {
  /** A field that is passed over, as Unknown Fields says, or that only keys a receipt. */
  static final FieldMeaning IGNORED = nothing();

  /** A field that is known but not stored, such as one that ALWAYS in Column Values overrides. */
  static final FieldMeaning UNSTORED = nothing();

  final @Nullable Column column;

  /** How nearly the field spells the column. */
  final FieldNames.Closeness closeness;

  final @Nullable TargetTable table;

  /** Why a record must not have it; null if it may. */
  final @Nullable Problem refusal;

  /** Whether it is the field of Delete When, which may be a column too. */
  final boolean marksDeletes;

  private FieldMeaning(
      @Nullable Column column,
      FieldNames.Closeness closeness,
      @Nullable TargetTable table,
      @Nullable Problem refusal) {
    this.column = column;
    this.closeness = closeness;
    this.table = table;
    this.refusal = refusal;
    marksDeletes = false;
  }

  private FieldMeaning(FieldMeaning unmarked) {
    column = unmarked.column;
    closeness = unmarked.closeness;
    table = unmarked.table;
    refusal = unmarked.refusal;
    marksDeletes = true;
  }

  private static FieldMeaning nothing() {
    return new FieldMeaning(null, FieldNames.Closeness.EXACT, null, null);
  }

  static FieldMeaning column(Column column, String field) {
    return new FieldMeaning(column, FieldNames.closeness(field, column.name()), null, null);
  }

  static FieldMeaning rowsOf(TargetTable table) {
    return new FieldMeaning(null, FieldNames.Closeness.EXACT, table, null);
  }

  static FieldMeaning refused(ErrorCode code, String text) {
    return new FieldMeaning(null, FieldNames.Closeness.EXACT, null, new Problem(code, text));
  }

  FieldMeaning markingDeletes() {
    return new FieldMeaning(this);
  }
}
