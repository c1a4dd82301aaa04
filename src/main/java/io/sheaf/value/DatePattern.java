package io.sheaf.value;

import io.sheaf.operation.SettingException;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Date Format that is a java.time pattern. */
final class DatePattern extends DateFormat {
  private static final Pattern TOKEN = Pattern.compile("(?s)(?:'[^']*')+|p*([a-zA-Z])\\1*|.");
  private static final Pattern NUMERIC = Pattern.compile("[yudDHhKkmsSnNA]+|MM?");

  private static final Pattern MONTH_FOR_MINUTE = Pattern.compile("[Hh][:.]?MM");

  /**
   * For trying out a pattern. Its day, month and short year differ, and each is valid as any of
   * them.
   */
  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.of(2011, 10, 12, 15, 45, 56, 0, ZoneId.of("Europe/Paris"));

  private final String pattern;
  private final DateTimeFormatter formatter;
  private final boolean agreesWithDayFirst;

  private DatePattern(String pattern, DateTimeFormatter formatter) {
    this.pattern = pattern;
    this.formatter = formatter;
    agreesWithDayFirst = !isMisreadUnaided(formatter.format(SAMPLE));
  }

  static DatePattern compile(String pattern) {
    try {
      DateTimeFormatter formatter = formatterOf(pattern);
      TemporalAccessor sample = formatter.parse(formatter.format(SAMPLE));
      boolean partOfTime =
          Arrays.stream(ChronoField.values())
              .anyMatch(field -> field.isTimeBased() && sample.isSupported(field));
      if (sample.query(TemporalQueries.localDate()) == null
          || (partOfTime && sample.query(TemporalQueries.localTime()) == null)) {
        throw new DateTimeException("It does not give a whole date and time");
      }
      String unquoted = pattern.replaceAll("'[^']*'", "");
      if (unquoted.contains("D") && unquoted.contains("M")) {
        throw new DateTimeException("DD is the day of the year, and dd the day of the month");
      }
      if (MONTH_FOR_MINUTE.matcher(unquoted).find()) {
        throw new DateTimeException("It has the month in place of the minute");
      }
      return new DatePattern(pattern, formatter);
    } catch (IllegalArgumentException | IllegalStateException | DateTimeException e) {
      throw new SettingException(
          "'"
              + pattern
              + "' is not a usable java.time pattern. "
              + e.getMessage()
              + ". Write it like dd/MM/yyyy HH:mm:ss: MM is the month, mm the minute, HH the hour"
              + " from 0 to 23. Or give EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.",
          e);
    }
  }

  @Override
  boolean agreesWithDayFirst() {
    return agreesWithDayFirst;
  }

  @Override
  boolean isCount() {
    return false;
  }

  @Override
  @Nullable WrittenDate read(String text) {
    if (matchedLength(formatter, text) < text.length()) {
      return null;
    }
    TemporalAccessor fields = formatter.parse(text);
    LocalTime time = fields.query(TemporalQueries.localTime());
    ZoneOffset offset = fields.query(TemporalQueries.offset());
    return new WrittenDate(
        LocalDate.from(fields).atTime(time == null ? LocalTime.MIDNIGHT : time),
        time != null,
        offset != null ? offset : fields.query(TemporalQueries.zoneId()));
  }

  @Override
  @Nullable WrittenDate readWithTime(String text) {
    int length = matchedLength(formatter, text);
    if (length <= 0) {
      return null;
    }
    TextCursor rest = new TextCursor(text, length);
    TimeScanner time = new TimeScanner(rest);
    time.afterDate();
    WrittenDate day = rest.matchedAll() ? read(text.substring(0, length)) : null;
    return day == null || day.hasTime || day.zone != null ? null : time.on(day.local.toLocalDate());
  }

  @Override
  public String toString() {
    return pattern;
  }

  private static boolean isMisreadUnaided(String sample) {
    try {
      WrittenDate unaided = DateScanner.scan(sample);
      return unaided != null && !unaided.local.toLocalDate().equals(SAMPLE.toLocalDate());
    } catch (DateTimeException e) {
      return false;
    }
  }

  private static int matchedLength(DateTimeFormatter formatter, String text) {
    ParsePosition position = new ParsePosition(0);
    return formatter.parseUnresolved(text, position) == null ? -1 : position.getIndex();
  }

  /** As java.time does, but short years follow the RR rule, and a leading zero may be missing. */
  private static DateTimeFormatter formatterOf(String pattern) {
    List<String> tokens = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(pattern); token.find(); ) {
      tokens.add(token.group());
    }
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      boolean delimited = !isNumeric(tokens, i, -1) && !isNumeric(tokens, i, 1);
      if (token.matches("yy|uu") || (delimited && token.matches("[yu]"))) {
        builder.appendValueReduced(
            ChronoField.YEAR, 2, token.length() == 2 ? 2 : 4, DateScanner.firstShortYear());
      } else {
        builder.appendPattern(
            delimited && token.matches("dd|MM|HH|hh") ? token.substring(1) : token);
      }
    }
    return builder
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter(Locale.ENGLISH)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  /** Whether digits stand next to a token, on the side that the step gives. */
  private static boolean isNumeric(List<String> tokens, int index, int step) {
    for (int i = index + step; i >= 0 && i < tokens.size(); i += step) {
      if (!tokens.get(i).equals("[") && !tokens.get(i).equals("]")) {
        return NUMERIC.matcher(tokens.get(i)).matches();
      }
    }
    return false;
  }
}
