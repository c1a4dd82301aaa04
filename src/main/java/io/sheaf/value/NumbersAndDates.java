package io.sheaf.value;

import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads texts that belong to no column, by Date Format and Decimal Mark, for one call. */
public final class NumbersAndDates {
  private final NumberParser numbers;
  private final DateParser dates;

  /** Notes wrong fields in the settings; the caller checks them. */
  public NumbersAndDates(Settings settings) {
    numbers = new NumberParser(settings.get(ValueFields.DECIMAL_MARK));
    dates = new DateParser(ZoneOffset.UTC, settings.parse(ValueFields.DATE_FORMAT, DateFormat::of));
  }

  public NumberParser numbers() {
    return numbers;
  }

  /** It takes a time without an offset as UTC. */
  public DateParser dates() {
    return dates;
  }

  /**
   * A BigDecimal, an Instant, or else the text itself. Null for a date of only zeros.
   *
   * @throws Rejection if it is a number or a date in doubt
   */
  public @Nullable Object numberOrDate(String text) throws Rejection {
    String bare = Spaces.strip(text);
    if (bare.isEmpty()) {
      return text;
    }
    Object value = dates.momentByFormat(bare);
    if (value == null) {
      value = numbers.parseIfNumber(bare);
    }
    if (value != null || dates.isNoDate(bare)) {
      return value;
    }
    value = dates.moment(bare);
    return value == null ? text : value;
  }
}
