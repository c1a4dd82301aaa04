package io.sheaf.format;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;

/** A value that is wanted from each record: where it stands, and which setting asks for it. */
public final class ValuePath {
  private static final String KEY = "Key (key)";

  private final String text;
  private final String setting;
  private final boolean movesUp;

  private ValuePath(String text, String setting, boolean movesUp) {
    this.text = text;
    this.setting = setting;
    this.movesUp = movesUp;
  }

  public static ValuePath key(String text) {
    return new ValuePath(text, KEY, false);
  }

  public static ValuePath of(String text, Field<?> field) {
    return new ValuePath(text, nameOf(field), false);
  }

  /** The same value, taken out of the record to become a field of its parent. */
  public ValuePath movingUp() {
    return new ValuePath(text, setting, true);
  }

  /** The path or column, as the user wrote it. */
  public String text() {
    return text;
  }

  /** Such as "Sort By (sortBy)". */
  public String setting() {
    return setting;
  }

  public boolean isKey() {
    return setting.equals(KEY);
  }

  public boolean isOf(Field<?> field) {
    return setting.equals(nameOf(field));
  }

  public boolean movesUp() {
    return movesUp;
  }

  /**
   * The rejection of a record in which this is not one value.
   *
   * @param fault such as "is an array"
   * @param hint a further sentence, or empty
   */
  public Rejection ambiguous(String fault, RecordPosition record, String hint) {
    return new Rejection(
        new Problem(
            ErrorCode.AMBIGUOUS_KEY,
            "",
            record.place(),
            (isKey() ? "The key '" : "The value '")
                + text
                + "' "
                + fault
                + " in the record at "
                + record.position()
                + ". Make "
                + setting
                + " name a single value."
                + (hint.isEmpty() ? "" : " " + hint)));
  }

  private static String nameOf(Field<?> field) {
    return field.label() + " (" + field.id() + ")";
  }
}
