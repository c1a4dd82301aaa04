package io.sheaf.grouping.settings;

import io.sheaf.format.InputFormat;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.value.DecimalMark;
import io.sheaf.value.ValueFields;
import java.util.Arrays;
import java.util.List;

/** The fields of GROUP and BATCH that order a group's records, thin them out and nest them. */
public final class BusinessDocumentFields {
  /** Which records of each group come out. */
  public enum Keep implements Choice {
    ALL("All records"),
    FIRST("The first record of each group, after sorting"),
    LAST("The last record of each group, after sorting");

    private final String label;

    Keep(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  private static final List<InputFormat> READ =
      Arrays.asList(InputFormat.JSON, InputFormat.CSV, InputFormat.XML);
  private static final List<InputFormat> AS_JSON = Arrays.asList(InputFormat.JSON, InputFormat.CSV);

  public static final Field<String> CHILD_FIELD =
      Field.text("childField", "Child Field")
          .shownWhenAny(GroupingFields.INPUT_FORMAT, AS_JSON)
          .withHelp(
              "Makes each group one JSON object, with its key at the top and its records in"
                  + " an array of this name, such as PO_LINES. For a flat file, also set Output "
                  + "Format to JSON.");

  public static final Field<List<String>> PARENT_FIELDS =
      GroupingFields.paths("parentFields", "Parent Fields")
          .shownWhenAny(GroupingFields.INPUT_FORMAT, AS_JSON)
          .withHelp(
              "Only with Child Field: the fields or columns that go to the top with the "
                  + "key, such as Vendor, Order Date. The records of a group must agree on them.");

  public static final Field<List<String>> SORT_BY =
      GroupingFields.paths("sortBy", "Sort By")
          .shownWhenAny(GroupingFields.INPUT_FORMAT, READ)
          .withHelp(
              "The fields or columns that order the records in each group, comma-separated;"
                  + " blank keeps the input's order. Each may add TEXT, NUMBER or DATE, and then "
                  + "DESC, as in version NUMBER DESC.");

  public static final Field<Keep> KEEP =
      Field.choice("keep", "Keep", Keep.class)
          .withHelp(
              "Which records of each group come out. To keep only the latest, sort by a "
                  + "time or a version, and choose the last.");

  public static final Field<String> SORT_DATE_FORMAT =
      ValueFields.DATE_FORMAT
          .shownWhenAny(GroupingFields.INPUT_FORMAT, READ)
          .withHelp(
              "Only for Sort By, where a date could mean two things, as 03/04/2026 does. "
                  + "Give a java.time pattern such as dd/MM/yyyy.");
  public static final Field<DecimalMark> SORT_DECIMAL_MARK =
      ValueFields.DECIMAL_MARK
          .shownWhenAny(GroupingFields.INPUT_FORMAT, READ)
          .withHelp(
              "Only for Sort By: what stands before the decimals of a number that comes as "
                  + "text. It settles whether 1,250 is 1250 or 1.25.");

  private BusinessDocumentFields() {}
}
