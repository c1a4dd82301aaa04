package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.value.Interval;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Intervals, as ISO 8601 text. They are bound and fetched as text, which every driver can do. */
final class IntervalCodec extends Codec {

  IntervalCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    boolean monthsOnly = type.kind() == ColumnType.Kind.INTERVAL_YM;
    String example = " Write it like " + (monthsOnly ? "P1Y6M." : "P2DT3H30M.");
    Interval interval = Interval.parse(text);
    if (interval == null) {
      throw invalid(text, "is not an interval." + example);
    }
    if (monthsOnly && (interval.days() != 0 || !interval.time().isZero())) {
      throw invalid(
          text, "has days or a time, and the type holds only years and months." + example);
    }
    if (type.kind() != ColumnType.Kind.INTERVAL_DS) {
      return interval;
    }
    if (interval.months() != 0) {
      throw invalid(text, "has years or months, which are no fixed number of days." + example);
    }
    return interval.inWholeDays();
  }

  @Override
  Object cut(Object value) {
    if (type.scale() == ColumnType.FLOATING) {
      return value;
    }
    Interval interval = (Interval) value;
    Duration length = interval.time().abs();
    int nanos = (int) length.get(ChronoUnit.NANOS);
    Duration cut = length.minusNanos(nanos - type.cutNanos(nanos));
    return new Interval(
        interval.months(), interval.days(), interval.time().isNegative() ? cut.negated() : cut);
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    statement.setString(index, driver.intervalText((Interval) value, type));
  }

  @Override
  int nullType() {
    return Types.VARCHAR;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    String text = row.getString(index);
    return text == null ? null : Interval.ofDatabase(text);
  }
}
