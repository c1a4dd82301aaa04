package io.sheaf.value;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates without the JVM's zone or locale, and without guessing. */
public final class DateParser {
  private static final int LAST_YEAR = 9999;
  private static final int FIRST_LIKELY_YEAR = 1900;
  private static final int LAST_YEAR_OF_MEAN_TIME = 1972;
  private static final Pattern ZEROS =
      Pattern.compile("0+(\\.0+)?|0+([-/.])0+\\2[0T :.,]+Z?|0{8}[ T][0:.]+");

  private static final Pattern BLANKED = Pattern.compile("([-/.]) {2,}\\1");
  private static final Pattern COMPACT =
      Pattern.compile("(19\\d\\d|20\\d\\d|9999)(0[1-9]|1[0-2])[0-3]\\d(\\d{6})?");

  /** Oracle's first day, in 4712 BC, which E-Business Suite's APIs give and take as G_MISS_DATE. */
  private static final LocalDateTime FIRST_DAY = LocalDateTime.of(-4711, 1, 1, 0, 0);

  private final ZoneId zone;
  private final @Nullable DateFormat format;

  /** The zone is that of columns that hold none. The format, if any, is tried first. */
  public DateParser(ZoneId zone, @Nullable DateFormat format) {
    this.zone = zone;
    this.format = format;
  }

  public ZoneId zone() {
    return zone;
  }

  /** Whether it is a date of only zeros or blanks, which SAP and MySQL write for none. */
  public boolean isNoDate(String text, JsonToken token) {
    if (!text.isEmpty() && text.charAt(0) < '0') {
      return BLANKED.matcher(text).matches();
    }
    if (!text.startsWith("0") || (token != JsonToken.VALUE_STRING && format == null)) {
      return false;
    }
    boolean is1970 = format != null && format.isCount() && text.length() < "00000000".length();
    return !is1970 && ZEROS.matcher(text).matches();
  }

  public boolean isNoDate(String text) {
    return isNoDate(text, JsonToken.VALUE_STRING);
  }

  /** For a column without a zone. */
  public LocalDateTime local(String text, JsonToken token) throws Rejection {
    if (text.equals("-4711-01-01") || text.equals("-4711-01-01T00:00:00")) {
      return FIRST_DAY;
    }
    WrittenDate date = parse(text, token);
    LocalDateTime local =
        date.zone != null && date.hasTime && !hasZonesOldOffset(date)
            ? inZone(date.local, date.zone, text).atZoneSameInstant(zone).toLocalDateTime()
            : date.local;
    checkYear(local.getYear(), text);
    return local;
  }

  /** Before standard time, a zone's offset had seconds, which most masks leave out. */
  private boolean hasZonesOldOffset(WrittenDate date) {
    return date.local.getYear() <= LAST_YEAR_OF_MEAN_TIME
        && ZoneOffset.ofTotalSeconds(
                zone.getRules().getOffset(date.local).getTotalSeconds() / 60 * 60)
            .equals(date.zone)
        && zone.getRules().getTransition(date.local) == null;
  }

  /** Whether a text that has a {@link #moment} gives it whatever the zone. */
  public boolean hasOffset(String text) {
    WrittenDate date = read(text, JsonToken.VALUE_STRING);
    return date != null && date.zone != null && date.hasTime;
  }

  /** Whether the zone's clocks show this time twice, as they are put back. */
  public boolean occursTwice(LocalDateTime local) {
    return zone.getRules().getValidOffsets(local).size() > 1;
  }

  /** Refuses the text of a time that {@link #occursTwice} if it said which of the two it is. */
  public void refuseOffset(String text, JsonToken token) throws Rejection {
    WrittenDate date = parse(text, token);
    if (date.zone != null && date.hasTime) {
      throw invalid(
          text,
          "falls in the hour that "
              + zone
              + " repeats, and its column holds no offset, so as a key or a version it would be"
              + " taken for another time. Set Time Zone (timeZone) to UTC, or use a column with a"
              + " time zone.");
    }
  }

  /** For a column with a zone. */
  public OffsetDateTime withOffset(String text, JsonToken token) throws Rejection {
    WrittenDate date = parse(text, token);
    checkYear(date.local.getYear(), text);
    return inZone(date.local, date.zone == null ? zone : date.zone, text);
  }

  /** The moment of a text that Date Format explains; null for any other. */
  public @Nullable Instant momentByFormat(String text) {
    try {
      return format == null ? null : moment(format.read(text));
    } catch (DateTimeException e) {
      return null;
    }
  }

  /**
   * The moment of any text that is a date; null for any other.
   *
   * @throws Rejection if it is a date that needs Date Format
   */
  public @Nullable Instant moment(String text) throws Rejection {
    Instant moment;
    try {
      moment = moment(read(text, JsonToken.VALUE_STRING));
    } catch (DateTimeException e) {
      moment = null;
    }
    if (moment == null && DateAdvice.lacksOnlyItsOrder(text)) {
      throw invalid(text, DateAdvice.on(text, format));
    }
    return moment;
  }

  private @Nullable Instant moment(@Nullable WrittenDate date) {
    return date == null
        ? null
        : date.local.atZone(date.zone != null && date.hasTime ? date.zone : zone).toInstant();
  }

  private WrittenDate parse(String text, JsonToken token) throws Rejection {
    WrittenDate date;
    try {
      date = read(text, token);
    } catch (DateTimeException e) {
      Throwable reason = e.getCause() == null ? e : e.getCause();
      throw invalid(
          text,
          "is not a possible date. " + reason.getMessage() + "." + DateAdvice.otherOrders(text));
    }
    if (date == null) {
      throw invalid(text, DateAdvice.on(text, format));
    }
    // Date Format holds for all columns, also for one that has SAP's dates.
    if (format != null
        && (format.isCount() || date.local.getYear() < FIRST_LIKELY_YEAR)
        && COMPACT.matcher(text).matches()) {
      throw invalid(
          text,
          "looks like yyyyMMdd, but is "
              + date.local.toLocalDate()
              + " by "
              + ValueFields.DATE_FORMAT
              + ", which is "
              + format
              + ". Write it like 2026-03-04T05:06:07.");
    }
    return date;
  }

  /** A JSON number is read only by Date Format. */
  private @Nullable WrittenDate read(String text, JsonToken token) {
    WrittenDate date = format == null ? null : format.read(text);
    if (date != null || token != JsonToken.VALUE_STRING) {
      return date;
    }
    String narrow = text.charAt(0) > '~' ? FullWidth.narrow(text) : text;
    if (format != null && !format.agreesWithDayFirst()) {
      date = format.readWithTime(text);
      if (date != null || DateScanner.assumesDayFirst(narrow)) {
        return date;
      }
    }
    date = DateScanner.scan(narrow);
    return date == null && format != null ? format.readWithTime(text) : date;
  }

  private static OffsetDateTime inZone(LocalDateTime local, ZoneId zone, String text)
      throws Rejection {
    if (zone instanceof ZoneOffset) {
      return local.atOffset((ZoneOffset) zone);
    }
    List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
    if (offsets.size() != 1) {
      throw invalid(
          text,
          (offsets.isEmpty() ? "does not occur" : "occurs twice")
              + " in "
              + zone
              + ", where the clocks change then. Give the time with its offset.");
    }
    return local.atOffset(offsets.get(0));
  }

  private static void checkYear(int year, String text) throws Rejection {
    if (year < 1 || year > LAST_YEAR) {
      throw invalid(text, "lies outside the years 1 to " + LAST_YEAR + ".");
    }
  }
}
