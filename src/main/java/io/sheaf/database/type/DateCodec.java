package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.value.FetchedDates;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps, with a zone or without. */
final class DateCodec extends Codec {

  /** The one mask of a date in an imported profile. It would read six decimals as milliseconds. */
  private static final DateTimeFormatter BOOMI =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);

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
    return type.hasZone()
        ? DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(withOffset(value, writer.zone()))
        : iso((LocalDateTime) value);
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    json.writeString(
        writer.fetchedDates() == FetchedDates.BOOMI
            ? BOOMI.format(withOffset(value, writer.zone()))
            : text(value, writer));
  }

  /** With the stored offset, or else the zone's. */
  private OffsetDateTime withOffset(Object value, ZoneId zone) {
    if (!type.hasZone()) {
      // Unlike atZone, this keeps a time that the clocks skip.
      LocalDateTime local = (LocalDateTime) value;
      return local.atOffset(zone.getRules().getOffset(local));
    }
    OffsetDateTime time = (OffsetDateTime) value;
    if (type.kind() == ColumnType.Kind.TIMESTAMP_TZ) {
      return time;
    }
    // No mask has room for the year 10000, or for the seconds of an offset before standard time.
    OffsetDateTime shown = time.atZoneSameInstant(zone).toOffsetDateTime();
    return shown.getYear() > 9999 || shown.getOffset().getTotalSeconds() % 60 != 0
        ? time.withOffsetSameInstant(ZoneOffset.UTC)
        : shown;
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
