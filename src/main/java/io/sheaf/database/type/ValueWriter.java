package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.FetchedDates;
import java.io.IOException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Writes a column's values in the forms that {@link ValueParser} reads back. */
public final class ValueWriter {
  private final ZoneId zone;
  private final BinaryFormat binaryFormat;
  private final FetchedDates fetchedDates;

  /** The zone is the one in which instants that keep no offset are shown. */
  ValueWriter(ZoneId zone, BinaryFormat binaryFormat, FetchedDates fetchedDates) {
    this.fetchedDates = fetchedDates;
    this.zone = zone;
    this.binaryFormat = binaryFormat;
  }

  public void write(JsonGenerator json, ColumnType type, @Nullable Object value)
      throws IOException {
    if (value == null) {
      json.writeNull();
    } else {
      type.codec().write(json, value, this);
    }
  }

  /** Numbers have every digit and no exponent, CHAR no padding, dates the ISO form. */
  public String text(ColumnType type, Object value) {
    return type.codec().text(value, this);
  }

  BinaryFormat binaryFormat() {
    return binaryFormat;
  }

  FetchedDates fetchedDates() {
    return fetchedDates;
  }

  ZoneId zone() {
    return zone;
  }
}
