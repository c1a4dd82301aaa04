package io.sheaf.value;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Scans the date spellings that need no pattern, each with an optional time and zone.
 * DateTimeFormatter would cost more than the rest of a row.
 */
final class DateScanner {
  private static final Month[] MONTHS = Month.values();
  private static final DayOfWeek[] WEEKDAYS = DayOfWeek.values();
  private static final String SEPARATORS = "-/.,";
  private static final Pattern ODATA = Pattern.compile("/Date\\((-?\\d{1,16})([-+]\\d{4})?\\)/");

  private final TextCursor in;
  private final TimeScanner time;
  private boolean assumedDayFirst;
  private int year;
  private int month;
  private int day;
  private int weekday = -1;

  private DateScanner(String text) {
    this.in = new TextCursor(text, 0);
    this.time = new TimeScanner(in);
  }

  /**
   * Null if the text has another form. 04.03.2026 and 04-MAR-26 begin with their day.
   *
   * @throws DateTimeException if the form is right and the date impossible
   */
  static @Nullable WrittenDate scan(String text) {
    return text.startsWith("/") ? odata(text) : new DateScanner(text).scan();
  }

  /** Whether {@link #scan} reads the text only by taking its first number for the day. */
  static boolean assumesDayFirst(String text) {
    DateScanner scanner = new DateScanner(text);
    scanner.fields();
    return scanner.assumedDayFirst;
  }

  /** The first of the hundred years that two digits can mean, by Oracle's RR rule. */
  static int firstShortYear() {
    return (Year.now(ZoneOffset.UTC).getValue() + 50) / 100 * 100 - 50;
  }

  private void fields() {
    if (!TextCursor.isDigit(in.peek())) {
      weekday = in.name(WEEKDAYS);
      in.require(weekday < 0 || in.skipSpacesAnd(".,"));
    }
    int leadingDigits = in.digitsAhead();
    if (leadingDigits == 0) {
      fromMonth();
    } else if (leadingDigits <= 2) {
      fromDay();
    } else if (leadingDigits == 4) {
      fromYear();
    } else {
      compact(leadingDigits);
    }
  }

  private @Nullable WrittenDate scan() {
    fields();
    if (!in.matchedAll()) {
      return null;
    }
    LocalDate date = LocalDate.of(year, month, day);
    if (weekday >= 0 && WEEKDAYS[weekday] != date.getDayOfWeek()) {
      throw new DateTimeException(
          "That day is a " + date.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH));
    }
    return time.on(date);
  }

  private void fromYear() {
    year = in.number(4);
    if (skipUnit("年년")) {
      withUnits();
      return;
    }
    char separator = in.peek() == '/' || in.peek() == '.' ? in.peek() : '-';
    expect(separator);
    month = Character.isLetter(in.peek()) ? monthName() : in.shortNumber();
    expect(separator);
    day = in.shortNumber();
    if (separator == '.' && !TextCursor.isDigit(in.peek(1))) {
      in.skip('.');
    }
    if (separator == '-') {
      time.afterIsoDate();
    } else {
      time.afterDate();
    }
  }

  /** The rest of a Chinese, Japanese or Korean date, in which a word follows each number. */
  private void withUnits() {
    in.skipSpaces();
    month = in.shortNumber();
    in.require(skipUnit("月월"));
    in.skipSpaces();
    day = in.shortNumber();
    in.require(skipUnit("日일"));
    time.afterDate();
  }

  private boolean skipUnit(String spellings) {
    return spellings.indexOf(in.peek()) >= 0 && in.skip(in.peek());
  }

  private void compact(int digits) {
    year = in.number(4);
    month = in.number(2);
    day = in.number(2);
    if (in.digitsAhead() == 0) {
      time.afterDate();
    } else {
      // Twelve digits can also count milliseconds.
      in.require(digits > 12 || (year >= 1900 && year < 2100));
      time.time();
      time.zone();
    }
  }

  private void fromDay() {
    day();
    boolean dot = in.skip('.');
    in.skipSpaces();
    if (dot && in.digitsAhead() > 0) {
      assumedDayFirst = true;
      month = in.shortNumber();
      expect('.');
    } else {
      in.skipWord("of");
      in.skipSpacesAnd(SEPARATORS);
      month = monthName();
      in.skipSpacesAnd(SEPARATORS);
    }
    year();
    time.afterDate();
  }

  private void fromMonth() {
    month = monthName();
    if (month == 0) {
      return;
    }
    in.skipSpacesAnd(SEPARATORS);
    day();
    in.require(in.skipSpacesAnd(SEPARATORS));
    if (in.peek(2) == ':') {
      // C and Java put the year last: Wed Mar 4 05:06:07 UTC 2026.
      time.timeWithSeconds();
      time.zone();
      year = in.number(4);
    } else {
      year();
      time.afterDate();
    }
  }

  private void expect(char separator) {
    in.require(in.skip(separator));
    if (separator == '.') {
      in.skipSpaces();
    }
  }

  private void day() {
    day = in.shortNumber();
    if (!in.skipWord("th") && !in.skipWord("st") && !in.skipWord("nd")) {
      in.skipWord("rd");
    }
  }

  private int monthName() {
    int number = in.name(MONTHS) + 1;
    in.require(number > 0);
    return number;
  }

  private void year() {
    if (in.digitsAhead() != 2) {
      year = in.number(4);
      return;
    }
    assumedDayFirst = true;
    int first = firstShortYear();
    year = first + Math.floorMod(in.number(2) - first, 100);
  }

  /**
   * Without an offset it is OData's DateTime, which has no zone: SAP sends a day as its midnight.
   */
  private static @Nullable WrittenDate odata(String text) {
    Matcher date = ODATA.matcher(text);
    if (!date.matches()) {
      return null;
    }
    Instant instant = Instant.ofEpochMilli(Long.parseLong(date.group(1)));
    if (date.group(2) == null) {
      return new WrittenDate(LocalDateTime.ofInstant(instant, ZoneOffset.UTC), true, null);
    }
    // .NET writes hours and minutes beside UTC. OData counts minutes, and its writers disagree on
    // what to add them to. Real offsets are quarters of an hour, which tells most of them apart.
    int offset = Integer.parseInt(date.group(2));
    return offset == 0 || (offset % 15 != 0 && offset % 100 % 15 == 0)
        ? WrittenDate.of(instant, ZoneOffset.ofHoursMinutes(offset / 100, offset % 100))
        : null;
  }
}
