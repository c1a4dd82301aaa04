package io.sheaf.value;

import io.sheaf.operation.SettingException;
import java.time.DateTimeException;
import org.jspecify.annotations.Nullable;

/** A user's Date Format: a java.time pattern, or a count from 1970. */
public abstract class DateFormat {
  DateFormat() {}

  /**
   * Compiles the field's text.
   *
   * @throws SettingException if it is no pattern, or would lose part of what it reads
   */
  public static DateFormat of(String text) {
    DateFormat count = EpochCount.named(text);
    return count != null ? count : DatePattern.compile(text);
  }

  /**
   * Null if the text has another form.
   *
   * @throws DateTimeException if the form is right and the date impossible
   */
  abstract @Nullable WrittenDate read(String text);

  /** As {@link #read}, for a text that has a time where the pattern ends with the date. */
  @Nullable WrittenDate readWithTime(String text) {
    return null;
  }

  /** False for one like MM.dd.yyyy, whose near misses must not be read with the day first. */
  boolean agreesWithDayFirst() {
    return true;
  }

  abstract boolean isCount();
}
