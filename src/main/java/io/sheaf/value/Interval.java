package io.sheaf.value;

import java.math.BigDecimal;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A length of time. Months, days and the rest are kept apart, since none is a fixed number of the
 * next.
 */
public final class Interval {
  private static final int MONTHS_PER_YEAR = 12;
  private static final int DAYS_PER_WEEK = 7;
  private static final int NANO_DIGITS = 9;
  private static final String COUNT = "([-+]?\\d{1,12})";
  private static final String SECONDS = "(\\d{1,15}(?:[.,]\\d{1,30})?)";
  private static final String CLOCK = "(\\d{1,12}):([0-5]?\\d):([0-5]?\\d(?:[.,]\\d{1,30})?)";

  private static final Pattern ISO =
      Pattern.compile(
          "(?i)([-+]?)P(?!$)(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?!$)(?:#H)?(?:#M)?(?:([-+]?)"
                  .replace("#", COUNT)
              + SECONDS
              + "S)?)?");
  private static final Pattern SQL_MONTHS = Pattern.compile("([-+]?)(\\d{1,9})-(0?\\d|1[01])");
  private static final Pattern SQL_DAYS = Pattern.compile("([-+]?)(?:(\\d{1,9}) )?" + CLOCK);
  private static final Pattern IN_WORDS =
      Pattern.compile(
          "(?!$)(?:# years? ?)?(?:# mons? ?)?(?:# days? ?)?(?:([-+]?)".replace("#", COUNT)
              + CLOCK
              + ")?");

  private final long months;
  private final long days;
  private final Duration time;

  public Interval(long months, long days, Duration time) {
    this.months = months;
    this.days = days;
    this.time = time;
  }

  /**
   * Reads ISO 8601, SQL's {@code +01-02} and {@code +03 04:05:06.7}, and PostgreSQL's {@code 1 year
   * 2 mons 3 days 04:05:06}; null for any other text.
   */
  public static @Nullable Interval parse(String text) {
    Matcher m = ISO.matcher(text);
    if (m.matches()) {
      Duration time =
          Duration.ofHours(count(m, 6))
              .plusMinutes(count(m, 7))
              .plus(seconds(m.group(9)).multipliedBy(sign(m, 8)));
      return new Interval(months(m, 2), count(m, 4) * DAYS_PER_WEEK + count(m, 5), time)
          .times(sign(m, 1));
    }
    if (m.usePattern(SQL_MONTHS).matches()) {
      return new Interval(months(m, 2), 0, Duration.ZERO).times(sign(m, 1));
    }
    if (m.usePattern(SQL_DAYS).matches()) {
      return new Interval(0, count(m, 2), clock(m, 3)).times(sign(m, 1));
    }
    return m.usePattern(IN_WORDS).matches()
        ? new Interval(months(m, 1), count(m, 3), clock(m, 5).multipliedBy(sign(m, 4)))
        : null;
  }

  /** As {@link #parse}, for a fetched text. */
  public static Interval ofDatabase(String text) throws SQLException {
    // H2 gives a whole literal: INTERVAL '1-2' YEAR TO MONTH.
    int quote = text.indexOf('\'');
    Interval interval = parse(quote < 0 ? text : text.substring(quote + 1, text.lastIndexOf('\'')));
    if (interval == null) {
      throw new SQLDataException(
          "An interval is in a form that Sheaf cannot read. Select it as text.", "22006");
    }
    return interval;
  }

  public long months() {
    return months;
  }

  public long days() {
    return days;
  }

  public Duration time() {
    return time;
  }

  /** The same with days of 24 hours, so that its time is under a day and has their sign. */
  public Interval inWholeDays() {
    Duration all = time.plusDays(days);
    long wholeDays = all.abs().toDays() * (all.isNegative() ? -1 : 1);
    return new Interval(months, wholeDays, all.minusDays(wholeDays));
  }

  /** Its months as SQL writes them: {@code -1-2}. */
  public String sqlMonths() {
    return (months < 0 ? "-" : "")
        + Math.abs(months) / MONTHS_PER_YEAR
        + "-"
        + Math.abs(months) % MONTHS_PER_YEAR;
  }

  /** Its days and time as SQL writes them: {@code -3 04:05:06.700000000}. */
  public String sqlDays() {
    Duration all = time.plusDays(days);
    Duration length = all.abs();
    return String.format(
        Locale.ROOT,
        "%s%d %02d:%02d:%02d.%09d",
        all.isNegative() ? "-" : "",
        length.toDays(),
        length.toHours() % 24,
        length.toMinutes() % 60,
        length.get(ChronoUnit.SECONDS) % 60,
        length.get(ChronoUnit.NANOS));
  }

  /** ISO 8601 with a sign for each unit: {@code P-1Y-2M3D}. */
  public String isoBySignedUnits() {
    StringBuilder iso = new StringBuilder("P");
    unit(iso, months / MONTHS_PER_YEAR, 'Y');
    unit(iso, months % MONTHS_PER_YEAR, 'M');
    unit(iso, days, 'D');
    if (!time.isZero() || iso.length() == 1) {
      int sign = time.isNegative() ? -1 : 1;
      Duration length = time.abs();
      unit(iso.append('T'), sign * length.toHours(), 'H');
      unit(iso, sign * (length.toMinutes() % 60), 'M');
      BigDecimal seconds =
          BigDecimal.valueOf(sign * length.minusMinutes(length.toMinutes()).toNanos(), NANO_DIGITS);
      if (seconds.signum() != 0 || time.isZero()) {
        iso.append(seconds.stripTrailingZeros().toPlainString()).append('S');
      }
    }
    return iso.toString();
  }

  /** ISO 8601 as XML Schema has it, with one sign in front, unless the units' signs differ. */
  @Override
  public String toString() {
    boolean anyBelow = months < 0 || days < 0 || time.isNegative();
    boolean anyAbove = months > 0 || days > 0 || time.compareTo(Duration.ZERO) > 0;
    return anyBelow && !anyAbove ? "-" + times(-1).isoBySignedUnits() : isoBySignedUnits();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Interval
        && months == ((Interval) other).months
        && days == ((Interval) other).days
        && time.equals(((Interval) other).time);
  }

  @Override
  public int hashCode() {
    return Objects.hash(months, days, time);
  }

  private Interval times(int sign) {
    return new Interval(months * sign, days * sign, time.multipliedBy(sign));
  }

  private static void unit(StringBuilder iso, long count, char letter) {
    if (count != 0) {
      iso.append(count).append(letter);
    }
  }

  private static int sign(Matcher m, int group) {
    return "-".equals(m.group(group)) ? -1 : 1;
  }

  private static long count(Matcher m, int group) {
    return m.group(group) == null ? 0 : Long.parseLong(m.group(group));
  }

  private static long months(Matcher m, int yearsGroup) {
    return count(m, yearsGroup) * MONTHS_PER_YEAR + count(m, yearsGroup + 1);
  }

  private static Duration clock(Matcher m, int hoursGroup) {
    return Duration.ofHours(count(m, hoursGroup))
        .plusMinutes(count(m, hoursGroup + 1))
        .plus(seconds(m.group(hoursGroup + 2)));
  }

  private static Duration seconds(@Nullable String text) {
    BigDecimal seconds = text == null ? BigDecimal.ZERO : new BigDecimal(text.replace(',', '.'));
    return Duration.ofSeconds(
        seconds.longValue(),
        seconds.remainder(BigDecimal.ONE).movePointRight(NANO_DIGITS).longValue());
  }
}
