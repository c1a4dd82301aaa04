package io.sheaf.write.input;

import io.sheaf.database.catalog.Column;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.value.FieldNames;
import io.sheaf.write.mapping.TargetTable;
import org.jspecify.annotations.Nullable;

/** What a field of a record is: a column, a table's rows, or neither, and then why. */
final class FieldMeaning {
  /** A field that is passed over, as Unknown Fields says, or that only keys a receipt. */
  static final FieldMeaning IGNORED = new FieldMeaning();

  /** A field whose column gets its value from an ALWAYS in Column Values. */
  static final FieldMeaning OVERRIDDEN = new FieldMeaning();

  @Nullable Column column;

  /** How nearly the field spells the column. */
  FieldNames.Closeness closeness = FieldNames.Closeness.EXACT;

  @Nullable TargetTable table;

  /** Whether it is the field of Delete When, which may be a column too. */
  boolean marksDeletes;

  /** Why a record must not have it; null if it may. */
  @Nullable Problem refusal;

  static FieldMeaning column(Column column, String field) {
    FieldMeaning meaning = new FieldMeaning();
    meaning.column = column;
    meaning.closeness = FieldNames.closeness(field, column.name());
    return meaning;
  }

  static FieldMeaning rowsOf(TargetTable table) {
    FieldMeaning meaning = new FieldMeaning();
    meaning.table = table;
    return meaning;
  }

  static FieldMeaning refused(ErrorCode code, String text) {
    FieldMeaning meaning = new FieldMeaning();
    meaning.refusal = new Problem(code, text);
    return meaning;
  }
}
