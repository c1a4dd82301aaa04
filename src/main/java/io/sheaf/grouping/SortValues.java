package io.sheaf.grouping;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import io.sheaf.value.DateFormat;
import io.sheaf.value.DateParser;
import io.sheaf.value.NumberParser;
import io.sheaf.value.Spaces;
import io.sheaf.value.ValueFields;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads sort values that are not blank, by Date Format and Decimal Mark. */
final class SortValues {
  /** The ways in which one value can be read. With neither, it is missing. */
  static final class Readings {
    final @Nullable Instant date;

    /** A BigDecimal, an Instant or a String. */
    final @Nullable Object other;

    Readings(@Nullable Instant date, @Nullable Object other) {
      this.date = date;
      this.other = other;
    }
  }

  static final Readings MISSING = new Readings(null, null);

  /** Three short numbers may be a version as well as a date. */
  private static final Pattern VERSION = Pattern.compile("\\d\\d?\\.\\d\\d?\\.\\d\\d?(?!\\d)");

  private final NumberParser numbers;
  private final DateParser dates;

  /** Notes wrong fields in the settings; the caller checks them. */
  SortValues(Settings settings) {
    numbers = new NumberParser(settings.get(ValueFields.DECIMAL_MARK));
    dates = new DateParser(ZoneOffset.UTC, settings.parse(ValueFields.DATE_FORMAT, DateFormat::of));
  }

  NumberParser numbers() {
    return numbers;
  }

  BigDecimal number(String text, JsonToken token) throws Rejection {
    BigDecimal number = ifNumber(Spaces.strip(text), token);
    if (number == null) {
      throw invalid(
          text,
          "is not a number. Correct it, or take NUMBER out of "
              + BusinessDocumentFields.SORT_BY
              + ".");
    }
    return number;
  }

  /** Null for a date of only zeros. */
  @Nullable Instant date(String text) throws Rejection {
    String bare = Spaces.strip(text);
    return dates.isNoDate(bare) ? null : dates.withOffset(bare, JsonToken.VALUE_STRING).toInstant();
  }

  /** A BigDecimal, an Instant, or else the text itself. Null for a date of only zeros. */
  @Nullable Object anything(String text, JsonToken token) throws Rejection {
    String bare = Spaces.strip(text);
    Object value = token.isNumeric() ? null : dates.momentByFormat(bare);
    if (value == null) {
      value = ifNumber(bare, token);
    }
    if (value != null || dates.isNoDate(bare)) {
      return value;
    }
    value = dates.moment(bare);
    return value == null ? text : value;
  }

  /**
   * As a date, as a number, or as both, like 20261231.
   *
   * @param path for the advice on a value that is neither
   */
  Readings dateOrNumber(String text, JsonToken token, String path) throws Rejection {
    String bare = Spaces.strip(text);
    Instant byFormat = dates.momentByFormat(bare);
    BigDecimal number = byFormat == null ? ifNumber(bare, token) : null;
    if (byFormat != null || dates.isNoDate(bare)) {
      return new Readings(byFormat, number);
    }
    if (number != null) {
      return new Readings(bare.length() < "yyyyMMdd".length() ? null : dates.moment(bare), number);
    }
    if (VERSION.matcher(bare).lookingAt()) {
      throw invalid(
          text,
          "could be a date or a version, and "
              + BusinessDocumentFields.KEEP
              + " drops records by it. Write '"
              + path
              + " DATE' or '"
              + path
              + " TEXT' in "
              + BusinessDocumentFields.SORT_BY
              + ".");
    }
    Instant date = dates.moment(bare);
    if (date == null) {
      throw invalid(
          text,
          "is neither a number nor a possible date, and "
              + BusinessDocumentFields.KEEP
              + " drops records by it. Correct it, set "
              + ValueFields.DATE_FORMAT
              + ", or write '"
              + path
              + " TEXT' in "
              + BusinessDocumentFields.SORT_BY
              + ".");
    }
    return new Readings(date, null);
  }

  /** For a text that reads as a date. */
  boolean hasOffset(String text) {
    return dates.hasOffset(Spaces.strip(text));
  }

  static boolean isLongerThanADay(String digits) {
    return Spaces.strip(digits).length() > "yyyyMMdd".length();
  }

  /** Whether it is zeros, which SAP writes for no date. */
  boolean isNoDate(String text) {
    return dates.isNoDate(Spaces.strip(text));
  }

  private @Nullable BigDecimal ifNumber(String bare, JsonToken token) throws Rejection {
    if (!token.isNumeric()) {
      return numbers.parseIfNumber(bare);
    }
    try {
      return new BigDecimal(bare);
    } catch (NumberFormatException exponentTooLarge) {
      return null;
    }
  }
}
