package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps, with a zone or without. */
final class DateCodec extends Codec {

  DateCodec(ColumnType type) {
    super(type);
  }

  @Override
  @Nullable Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    if (parser.dates().isNoDate(text, token)) {
      return null;
    }
    return type.hasZone()
        ? parser.dates().withOffset(text, token)
        : parser.dates().local(text, token);
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    statement.setObject(index, value);
  }

  @Override
  int nullType() {
    return type.hasZone() ? Types.TIMESTAMP_WITH_TIMEZONE : Types.TIMESTAMP;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    if (type.kind() == ColumnType.Kind.DAY) {
      LocalDate day = row.getObject(index, LocalDate.class);
      return day == null ? null : day.atStartOfDay();
    }
    return type.hasZone()
        ? row.getObject(index, OffsetDateTime.class)
        : row.getObject(index, LocalDateTime.class);
  }

  @Override
  String text(Object value, ValueWriter writer) {
    if (!type.hasZone()) {
      return iso((LocalDateTime) value);
    }
    OffsetDateTime time = (OffsetDateTime) value;
    boolean keepsOffset = type.kind() == ColumnType.Kind.TIMESTAMP_TZ;
    return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
        keepsOffset ? time : time.atZoneSameInstant(writer.zone()).toOffsetDateTime());
  }

  /** As ISO_LOCAL_DATE_TIME, which is several times slower. */
  private static String iso(LocalDateTime time) {
    String text = time.toString();
    if (time.get(ChronoField.NANO_OF_SECOND) == 0) {
      return time.get(ChronoField.SECOND_OF_MINUTE) == 0 ? text + ":00" : text;
    }
    int end = text.length();
    while (text.charAt(end - 1) == '0') {
      end--;
    }
    return text.substring(0, end);
  }
}
