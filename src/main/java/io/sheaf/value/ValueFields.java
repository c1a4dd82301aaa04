package io.sheaf.value;

import io.sheaf.operation.Field;
import java.util.Arrays;
import java.util.List;

/** The fields that say how documents spell values. */
public final class ValueFields {
  public static final Field<String> DATE_FORMAT =
      Field.text("dateFormat", "Date Format")
          .withHelp(
              "Needed only if the documents have dates that could mean two things, such as "
                  + "03/04/2026, or that are counted from 1970. Give a java.time pattern such as "
                  + "dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.");
  public static final Field<DecimalMark> DECIMAL_MARK =
      Field.choice("decimalMark", "Decimal Mark", DecimalMark.class)
          .withHelp(
              "Only for numbers that come as text: what stands before their decimals. It "
                  + "settles whether 1,250 is 1250 or 1.25.");
  public static final Field<BinaryFormat> BINARY_FORMAT =
      Field.choice("binaryFormat", "Binary Format", BinaryFormat.class)
          .withHelp(
              "Only for RAW and BLOB values: how documents and results spell them. Choose "
                  + "hex for values copied from Oracle's tools, such as 0A1B2C.");
  public static final Field<FetchedDates> FETCHED_DATES =
      Field.choice("fetchedDates", "Fetched Dates", FetchedDates.class)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "How dates are written in outputs. Choose For maps if a map reads them, and "
                  + "import again: each is then like 2026-03-04T05:06:07.123+0100, and a date in "
                  + "the profile.");
  public static final Field<String> NULL_VALUE =
      Field.text("nullValue", "Null Marker")
          .withHelp(
              "A text that stands for NULL, or for no children, such as #NULL. Use it to "
                  + "clear a value through a map, which leaves out empty fields.");

  private ValueFields() {}

  /**
   * Those of every operation that reads values. One that needs Null Marker or Fetched Dates adds
   * it.
   */
  public static List<Field<?>> all() {
    return Arrays.asList(DATE_FORMAT, DECIMAL_MARK, BINARY_FORMAT);
  }
}
