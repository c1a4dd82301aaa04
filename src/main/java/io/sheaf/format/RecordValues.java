package io.sheaf.format;

import org.jspecify.annotations.Nullable;

/** What one record holds at each {@link ValuePath}, by that path's index. */
public interface RecordValues {
  RecordValues NONE = index -> null;

  /** Null where the record lacks the value. */
  @Nullable String text(int index);

  /** Whether the record has the field, be it only with a null. */
  default boolean has(int index) {
    return text(index) != null;
  }

  /** Whether the value is a JSON number, whose mark is always the point. */
  default boolean isNumber(int index) {
    return false;
  }

  /** The name of the value's JSON field or column; null where the record lacks that. */
  default @Nullable String name(int index) {
    return null;
  }

  /** For a value that moves up, its JSON as typed; null where it is to be a string of its text. */
  default byte @Nullable [] json(int index) {
    return null;
  }
}
