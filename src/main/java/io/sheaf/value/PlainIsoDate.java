package io.sheaf.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** A shortcut for the usual dates, 2026-03-04 and 2026-03-04T05:06:07, that needs no scanner. */
final class PlainIsoDate {
  private static final String SHAPE = "0000-00-00T00:00:00";
  private static final int DAY_LENGTH = SHAPE.indexOf('T');

  private PlainIsoDate() {}

  /** Null for any other text, and for a date that needs a closer look. */
  static @Nullable LocalDateTime parse(String text) {
    if (!hasShape(text)) {
      return null;
    }
    int year = pair(text, 0) * 100 + pair(text, 2);
    try {
      LocalDate day = LocalDate.of(year, pair(text, 5), pair(text, 8));
      LocalDateTime time =
          text.length() == DAY_LENGTH
              ? day.atStartOfDay()
              : day.atTime(pair(text, 11), pair(text, 14), pair(text, 17));
      return year == 0 ? null : time;
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static boolean hasShape(String text) {
    if (text.length() != DAY_LENGTH && text.length() != SHAPE.length()) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      char expected = SHAPE.charAt(i);
      if (expected == '0'
          ? !TextCursor.isDigit(c)
          : c != expected && !(expected == 'T' && c == ' ')) {
        return false;
      }
    }
    return true;
  }

  private static int pair(String text, int start) {
    return (text.charAt(start) - '0') * 10 + text.charAt(start + 1) - '0';
  }
}
