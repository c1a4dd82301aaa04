package io.sheaf.format;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import org.jspecify.annotations.Nullable;

/** A value that is wanted from each record: where it stands, and which setting asks for it. */
public final class ValuePath {
  private final String text;
  private final Field<?> field;
  private boolean key;
  private boolean movesUp;
  private @Nullable String preferredName;

  private ValuePath(String text, Field<?> field) {
    this.text = text;
    this.field = field;
  }

  public static ValuePath of(String text, Field<?> field) {
    return new ValuePath(text, field);
  }

  /** A part of the records' key. */
  public static ValuePath key(String text, Field<?> field) {
    ValuePath path = new ValuePath(text, field);
    path.key = true;
    return path;
  }

  /** The same value, taken out of the record to become a field of its parent. */
  public ValuePath movingUp() {
    ValuePath path = key ? key(text, field) : of(text, field);
    path.movesUp = true;
    return path;
  }

  /** The same, but a field or column that has this other name, ignoring case, comes first. */
  public ValuePath preferring(String name) {
    ValuePath path = of(text, field);
    path.preferredName = name;
    return path;
  }

  public @Nullable String preferredName() {
    return preferredName;
  }

  /** The path or column, as the user wrote it. */
  public String text() {
    return text;
  }

  /** The setting that asks for it. */
  public Field<?> setting() {
    return field;
  }

  public boolean isKey() {
    return key;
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
                + field
                + " name a single value."
                + (hint.isEmpty() ? "" : " " + hint)));
  }
}
