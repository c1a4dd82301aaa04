package io.sheaf.value;

import java.time.DateTimeException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a text was not read as a date, and which Date Format would read it. */
final class DateAdvice {
  private static final Pattern THREE_NUMBERS =
      Pattern.compile("(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4}|\\d{2})(?![\\d/.]).*");
  private static final Pattern DAY_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");
  private static final Pattern WORD = Pattern.compile("\\d[-/. ]+\\p{L}{3}");

  /** A file can hold a million such dates, and the patterns to try are few. */
  private static final Map<String, DateFormat> FORMATS = new ConcurrentHashMap<>();

  private DateAdvice() {}

  /** Whether only the order of day and month keeps the text from being a date. */
  static boolean lacksOnlyItsOrder(String text) {
    return TextCursor.isDigit(text.charAt(0)) && !orders(text).isEmpty();
  }

  /** A sentence that goes on from the quoted text. */
  static String on(String text, @Nullable DateFormat given) {
    List<String> orders = orders(text);
    List<String> fitting = orders.isEmpty() ? counts(text) : orders;
    String cause;
    if (given != null) {
      cause = "does not match " + ValueFields.DATE_FORMAT + ", which is " + given + ".";
    } else if (orders.size() > 1) {
      cause = "is ambiguous: its form does not say which number is the day.";
    } else {
      cause =
          fitting.isEmpty()
              ? "is not a date in a form that Sheaf reads."
              : "is in a form that is read only by a pattern, since other dates in it could mean"
                  + " two things.";
    }
    if (fitting.isEmpty()) {
      return cause
          + beyondPatterns(text)
          + " Write it like 2026-03-04T05:06:07"
          + (given == null ? ", or give its pattern in " + ValueFields.DATE_FORMAT : "")
          + ".";
    }
    String patterns = String.join(" or ", fitting);
    return cause
        + (given == null
            ? " Set " + ValueFields.DATE_FORMAT + " to " + patterns + "."
            : " It would match " + patterns + ".");
  }

  /** A sentence, with a leading space, on what no pattern could read; empty for other texts. */
  private static String beyondPatterns(String text) {
    if (DAY_NUMBER.matcher(text).matches()) {
      return " If it is a spreadsheet's day number, format its column as a date before saving. If"
          + " it counts days from 1970, set "
          + ValueFields.DATE_FORMAT
          + " to EPOCH_DAYS.";
    }
    return WORD.matcher(text).find()
        ? " Months and weekdays must be English, and a zone an offset or a region."
        : "";
  }

  /** For an impossible date: a sentence, with a leading space, on the patterns that would fit. */
  static String otherOrders(String text) {
    List<String> orders = text.matches("\\d+") ? counts(text) : orders(text);
    if (orders.isEmpty()) {
      return DAY_NUMBER.matcher(text).matches() ? beyondPatterns(text) : "";
    }
    return " It would be one with "
        + ValueFields.DATE_FORMAT
        + " set to "
        + String.join(" or ", orders)
        + ".";
  }

  private static List<String> orders(String text) {
    Matcher date = THREE_NUMBERS.matcher(text);
    if (!date.matches()) {
      return Collections.emptyList();
    }
    String year = date.group(4).length() == 2 ? "yy" : "yyyy";
    return fitting(
        text,
        Stream.of("dd/MM/" + year, "MM/dd/" + year, "yy/MM/dd")
            .map(pattern -> pattern.replace("/", date.group(2))));
  }

  private static List<String> counts(String text) {
    if (text.matches("\\d{6}|\\d{8}")) {
      return fitting(
          text, Stream.of("yyyyMMdd", "ddMMyyyy", "MMddyyyy", "yyMMdd", "ddMMyy", "MMddyy"));
    }
    if (text.matches("\\d{9,10}(\\.\\d+)?")) {
      boolean mayBeHour = text.matches("(19|20)\\d{8}");
      return fitting(
          text, mayBeHour ? Stream.of("yyyyMMddHH", "EPOCH_SECONDS") : Stream.of("EPOCH_SECONDS"));
    }
    if (text.matches("\\d{15,16}")) {
      return Collections.singletonList("EPOCH_MICROS");
    }
    return text.matches("\\d{12,13}")
        ? Collections.singletonList("EPOCH_MILLIS")
        : Collections.emptyList();
  }

  private static List<String> fitting(String text, Stream<String> patterns) {
    return patterns
        .filter(pattern -> fits(text, FORMATS.computeIfAbsent(pattern, DateFormat::of)))
        .collect(Collectors.toList());
  }

  private static boolean fits(String text, DateFormat format) {
    try {
      return format.read(text) != null || format.readWithTime(text) != null;
    } catch (DateTimeException e) {
      return false;
    }
  }
}
