package io.sheaf.value;

import io.sheaf.operation.Field;
import java.util.Arrays;
import java.util.List;

/** The fields that say how documents spell values. */
public final class ValueFields {
  public static final Field<String> DATE_FORMAT = dateFormat("");
  public static final Field<DecimalMark> DECIMAL_MARK = decimalMark("");
  public static final Field<BinaryFormat> BINARY_FORMAT =
      Field.choice("binaryFormat", "Binary Format", BinaryFormat.class)
          .withHelp(
              "How RAW and BLOB values are spelled, both in documents and in results. Oracle's"
                  + " tools show them as hex.");
  public static final Field<FetchedDates> FETCHED_DATES =
      Field.choice("fetchedDates", "Fetched Dates", FetchedDates.class)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "For maps, every date is like 2026-03-04T05:06:07.123+0100 and the profile types it"
                  + " as a date, so a map needs no function. Import again after changing this.");
  public static final Field<String> NULL_VALUE =
      Field.text("nullValue", "Null Marker")
          .withHelp(
              "A text that means NULL, or no children, such as #NULL. Boomi's maps leave"
                  + " out empty fields, and an absent field keeps the stored value or takes the"
                  + " default.");

  private ValueFields() {}

  /** A new Date Format field, for a form that begins its help with a sentence of its own. */
  public static Field<String> dateFormat(String helpStart) {
    return Field.text("dateFormat", "Date Format")
        .withHelp(
            helpStart
                + "A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS,"
                + " EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it,"
                + " such as 03/04/2026.");
  }

  /** As {@link #dateFormat}, for Decimal Mark. */
  public static Field<DecimalMark> decimalMark(String helpStart) {
    return Field.choice("decimalMark", "Decimal Mark", DecimalMark.class)
        .withHelp(
            helpStart
                + "What stands before the decimals of a number sent as text. It settles whether"
                + " 1,250 is 1250 or 1.25. JSON numbers always have a point.");
  }

  /**
   * Those of every operation that reads values. One that needs Null Marker or Fetched Dates adds
   * it.
   */
  public static List<Field<?>> all() {
    return Arrays.asList(DATE_FORMAT, DECIMAL_MARK, BINARY_FORMAT);
  }
}
