package io.sheaf.value;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Date Format that counts days, seconds or less from 1970. */
final class EpochCount extends DateFormat {
  private enum Unit {
    EPOCH_DAYS("86400"),
    EPOCH_SECONDS("1"),
    EPOCH_MILLIS("0.001"),
    EPOCH_MICROS("0.000001");

    final BigDecimal seconds;

    Unit(String seconds) {
      this.seconds = new BigDecimal(seconds);
    }
  }

  private static final Pattern COUNT =
      Pattern.compile("-?\\d{1,18}(\\.\\d{1,30})?([eE]\\+?\\d{1,2})?");
  private static final int MOST_DIGITS_OF_SECONDS = 16;
  private static final Instant FEBRUARY_1970 = Instant.parse("1970-02-01T00:00:00Z");

  private final Unit unit;

  private EpochCount(Unit unit) {
    this.unit = unit;
  }

  static @Nullable EpochCount named(String name) {
    for (Unit unit : Unit.values()) {
      if (unit.name().equalsIgnoreCase(name)) {
        return new EpochCount(unit);
      }
    }
    return null;
  }

  @Override
  @Nullable WrittenDate read(String text) {
    if (!COUNT.matcher(text).matches()) {
      return null;
    }
    BigDecimal count = new BigDecimal(text);
    BigDecimal seconds = count.multiply(unit.seconds);
    if (seconds.precision() - seconds.scale() > MOST_DIGITS_OF_SECONDS) {
      throw new DateTimeException("It is too large for " + unit);
    }
    if (unit == Unit.EPOCH_DAYS) {
      if (count.remainder(BigDecimal.ONE).signum() != 0) {
        throw new DateTimeException(unit + " counts whole days");
      }
      return WrittenDate.of(LocalDate.ofEpochDay(count.longValue()));
    }
    long nanos = seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue();
    Instant moment = Instant.ofEpochSecond(seconds.longValue(), nanos);
    if (count.signum() > 0 && moment.isBefore(FEBRUARY_1970)) {
      // Any recent date falls here when it is read in the next smaller unit.
      throw new DateTimeException(
          "As " + unit + " it falls in January 1970, so it counts a larger unit or is no count");
    }
    return WrittenDate.of(moment, ZoneOffset.UTC);
  }

  @Override
  boolean isCount() {
    return true;
  }

  @Override
  public String toString() {
    return unit.name();
  }
}
