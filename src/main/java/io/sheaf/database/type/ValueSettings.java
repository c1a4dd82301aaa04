package io.sheaf.database.type;

import io.sheaf.operation.Settings;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.DateFormat;
import io.sheaf.value.DateParser;
import io.sheaf.value.DecimalMark;
import io.sheaf.value.FetchedDates;
import io.sheaf.value.NumberParser;
import io.sheaf.value.ValueFields;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The fields of {@link ValueFields}, read and checked before there is a connection. */
public final class ValueSettings {
  private final @Nullable DateFormat dateFormat;
  private final DecimalMark decimalMark;
  private final BinaryFormat binaryFormat;
  private final String nullMarker;
  private final FetchedDates fetchedDates;

  /** Notes wrong fields in the settings; the caller checks them. */
  public ValueSettings(Settings settings) {
    dateFormat = settings.parse(ValueFields.DATE_FORMAT, DateFormat::of);
    decimalMark = settings.get(ValueFields.DECIMAL_MARK);
    binaryFormat = settings.get(ValueFields.BINARY_FORMAT);
    nullMarker = settings.get(ValueFields.NULL_VALUE);
    fetchedDates = settings.get(ValueFields.FETCHED_DATES);
  }

  /** A parser for one call. The zone is that of columns that hold none. */
  public ValueParser parser(ZoneId zone) {
    return new ValueParser(
        new DateParser(zone, dateFormat), new NumberParser(decimalMark), binaryFormat, nullMarker);
  }

  public ValueWriter writer(ZoneId zone) {
    return new ValueWriter(zone, binaryFormat, fetchedDates);
  }
}
