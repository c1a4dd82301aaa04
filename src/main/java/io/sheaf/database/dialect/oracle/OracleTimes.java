package io.sheaf.database.dialect.oracle;

import io.sheaf.database.type.ColumnType;
import io.sheaf.value.Interval;
import java.nio.ByteBuffer;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Times and intervals inside objects and collections, as the bytes that the driver documents. As
 * {@code java.sql.Timestamp} they would pass through the JVM's zone, whose clocks may skip them.
 */
final class OracleTimes {
  private static final int DATE_BYTES = 7;
  private static final int TIMESTAMP_BYTES = 11;

  // Each field is stored with a number added, so that none is negative.
  private static final int YEAR_EXCESS = 100;
  private static final int ZONE_HOUR_EXCESS = 20;
  private static final int EXCESS = 60;
  private static final int WIDE_EXCESS = Integer.MIN_VALUE;

  private OracleTimes() {}

  static boolean carries(ColumnType type) {
    return type.isDate() || type.isInterval();
  }

  static Object toDatum(ColumnType type, Object value) throws SQLException {
    switch (type.kind()) {
      case DATE:
        return OracleReflection.datum(
            "DATE", Arrays.copyOf(bytes((LocalDateTime) value), DATE_BYTES));
      case TIMESTAMP_TZ:
        return OracleReflection.datum("TIMESTAMPTZ", bytes((OffsetDateTime) value));
      case INTERVAL_YM:
        long months = ((Interval) value).months();
        return OracleReflection.datum(
            "INTERVALYM",
            ByteBuffer.allocate(5)
                .putInt(leading(months / 12))
                .put((byte) (months % 12 + EXCESS))
                .array());
      case INTERVAL_DS:
        return OracleReflection.datum("INTERVALDS", bytes(((Interval) value).inWholeDays()));
      default:
        return OracleReflection.datum("TIMESTAMP", bytes((LocalDateTime) value));
    }
  }

  /** The holder is the driver's object or collection that the datum came from. */
  static Object fromDatum(ColumnType type, Object datum, Object holder) throws SQLException {
    if (type.hasZone()) {
      return OracleReflection.offsetDateTime(
          datum, OracleReflection.get(holder, "getJavaSqlConnection"));
    }
    ByteBuffer bytes = ByteBuffer.wrap((byte[]) OracleReflection.get(datum, "getBytes"));
    if (type.isDate()) {
      int year = (next(bytes) - YEAR_EXCESS) * 100 + next(bytes) - YEAR_EXCESS;
      return OracleYears.toIso(
          LocalDateTime.of(
              year,
              next(bytes),
              next(bytes),
              next(bytes) - 1,
              next(bytes) - 1,
              next(bytes) - 1,
              bytes.hasRemaining() ? bytes.getInt() : 0));
    }
    int leading = bytes.getInt() - WIDE_EXCESS;
    if (type.kind() == ColumnType.Kind.INTERVAL_YM) {
      return new Interval(leading * 12L + next(bytes) - EXCESS, 0, Duration.ZERO);
    }
    return new Interval(
        0,
        leading,
        Duration.ofHours(next(bytes) - EXCESS)
            .plusMinutes(next(bytes) - EXCESS)
            .plusSeconds(next(bytes) - EXCESS)
            .plusNanos(bytes.getInt() - WIDE_EXCESS));
  }

  private static byte[] bytes(LocalDateTime isoTime) {
    LocalDateTime time = OracleYears.fromIso(isoTime);
    return ByteBuffer.allocate(TIMESTAMP_BYTES)
        .put((byte) (time.getYear() / 100 + YEAR_EXCESS))
        .put((byte) (time.getYear() % 100 + YEAR_EXCESS))
        .put((byte) time.getMonthValue())
        .put((byte) time.getDayOfMonth())
        .put((byte) (time.getHour() + 1))
        .put((byte) (time.getMinute() + 1))
        .put((byte) (time.getSecond() + 1))
        .putInt(time.get(ChronoField.NANO_OF_SECOND))
        .array();
  }

  private static byte[] bytes(OffsetDateTime time) {
    int minutes = time.getOffset().getTotalSeconds() / 60;
    return ByteBuffer.allocate(TIMESTAMP_BYTES + 2)
        .put(bytes(time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime()))
        .put((byte) (minutes / 60 + ZONE_HOUR_EXCESS))
        .put((byte) (minutes % 60 + EXCESS))
        .array();
  }

  private static byte[] bytes(Interval interval) throws SQLException {
    long nanos = interval.time().toNanos();
    long seconds = TimeUnit.NANOSECONDS.toSeconds(nanos);
    return ByteBuffer.allocate(11)
        .putInt(leading(interval.days()))
        .put((byte) (seconds / 3600 + EXCESS))
        .put((byte) (seconds / 60 % 60 + EXCESS))
        .put((byte) (seconds % 60 + EXCESS))
        .putInt((int) (nanos % 1_000_000_000) + WIDE_EXCESS)
        .array();
  }

  private static int leading(long yearsOrDays) throws SQLException {
    if (Math.abs(yearsOrDays) > 999_999_999) {
      throw new SQLDataException(
          "An interval has more than nine digits of years or days.", "22015");
    }
    return (int) yearsOrDays + WIDE_EXCESS;
  }

  private static int next(ByteBuffer bytes) {
    return Byte.toUnsignedInt(bytes.get());
  }
}
