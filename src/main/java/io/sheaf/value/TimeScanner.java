package io.sheaf.value;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Scans what can follow a date: a time of day, and an offset or a zone. */
final class TimeScanner {
  private static final int NANO_DIGITS = 9;
  private static final int NOON = 12;
  private static final int END_OF_DAY = 24;

  /** Oracle writes their names in capitals. */
  private static final class Regions {
    static final Map<String, String> IDS = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
      // A name without a slash, such as CET, is also used for a fixed offset.
      ZoneId.getAvailableZoneIds().stream()
          .filter(id -> id.contains("/"))
          .forEach(id -> IDS.put(id, id));
    }
  }

  private final TextCursor in;
  private boolean hasTime;
  private boolean hasSeconds;
  private int hour;
  private int minute;
  private int second;
  private int nano;
  private boolean hasOffset;
  private int offsetHours;
  private int offsetMinutes;
  private @Nullable ZoneId region;

  TimeScanner(TextCursor in) {
    this.in = in;
  }

  /** As {@link #afterDate}, after one like 2026-03-04, to which XML Schema may add an offset. */
  void afterIsoDate() {
    if (in.peek() == '-' && in.peek("-05".length()) == ':' && in.peek("-05:00".length()) == '\0') {
      zone();
    } else {
      afterDate();
    }
  }

  /** Scans to the end of the text. */
  void afterDate() {
    if (in.atEnd()) {
      return;
    }
    if (in.skip('T') || in.skip('t') || in.skip('_')) {
      time();
    } else if (in.skip(':') || in.skip('-')) {
      // Without seconds, 20260304-1030 could be a time or an offset.
      timeWithSeconds();
    } else if (in.skipSpacesAnd(",")) {
      boolean announced = in.skipWord("at") || (in.peek(1) == ' ' && in.skip('-'));
      in.skipSpaces();
      if (announced || in.digitsAhead() > 0) {
        time();
      }
    }
    zone();
  }

  void timeWithSeconds() {
    time();
    in.require(hasSeconds);
  }

  void time() {
    hasTime = true;
    boolean compact = TextCursor.isDigit(in.peek(1)) && TextCursor.isDigit(in.peek(2));
    hour = in.shortNumber();
    char separator = in.peek() == '.' ? '.' : ':';
    boolean hasMinutes = compact || in.skip(separator);
    minute = hasMinutes ? in.number(2) : 0;
    hasSeconds = compact ? in.digitsAhead() > 0 : in.skip(separator);
    if (hasSeconds) {
      second = in.number(2);
      // In 050607250 the milliseconds have no mark.
      if (in.skip('.') || in.skip(',') || (compact && in.digitsAhead() == 3)) {
        fraction();
      }
    }
    // 10.30 could be decimal hours.
    in.require(halfOfDay() || hasSeconds || (hasMinutes && separator == ':'));
  }

  void zone() {
    in.skipSpaces();
    if (in.atEnd()) {
      return;
    }
    hasOffset = in.skipWord("Z") || in.skipWord("UTC") || in.skipWord("GMT") || in.skipWord("UT");
    if (in.peek() == '+' || in.peek() == '-') {
      offset();
    } else if (!hasOffset && Character.isLetter(in.peek())) {
      String id = Regions.IDS.get(in.rest());
      if (id != null) {
        region = ZoneId.of(id);
        in.advance(id.length());
      }
    }
    in.skipSpaces();
    // Java and JavaScript add the zone's name, which the offset makes needless.
    if (hasOffset
        && ((in.peek() == '[' && in.text.endsWith("]"))
            || (in.peek() == '(' && in.text.endsWith(")")))) {
      in.advance(in.rest().length());
    }
  }

  /**
   * What was scanned, on a day.
   *
   * @throws DateTimeException if the time or the offset is impossible
   */
  WrittenDate on(LocalDate day) {
    boolean endOfDay = hour == END_OF_DAY && minute == 0 && second == 0 && nano == 0;
    return new WrittenDate(
        endOfDay ? day.plusDays(1).atStartOfDay() : day.atTime(hour, minute, second, nano),
        hasTime,
        hasOffset ? ZoneOffset.ofHoursMinutes(offsetHours, offsetMinutes) : region);
  }

  private void fraction() {
    int digits = in.digitsAhead();
    in.require(digits > 0);
    for (int i = 0; i < NANO_DIGITS; i++) {
      nano = nano * 10 + (i < digits ? in.peek(i) - '0' : 0);
    }
    in.advance(digits);
  }

  private boolean halfOfDay() {
    in.skipSpaces();
    if (in.atEnd()) {
      return false;
    }
    if (in.skipWord("AM") || in.skipWord("A.M.")) {
      in.require(hour <= NOON);
      hour %= NOON;
      return true;
    }
    if (in.skipWord("PM") || in.skipWord("P.M.")) {
      in.require(hour > 0 && hour < END_OF_DAY);
      hour = hour % NOON + NOON;
      return true;
    }
    return false;
  }

  private void offset() {
    int sign = in.peek() == '-' ? -1 : 1;
    in.advance(1);
    hasOffset = true;
    offsetHours = sign * in.shortNumber();
    offsetMinutes = in.skip(':') || in.digitsAhead() > 0 ? sign * in.number(2) : 0;
  }
}
