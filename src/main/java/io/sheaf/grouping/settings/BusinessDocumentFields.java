package io.sheaf.grouping.settings;

import io.sheaf.grouping.settings.GroupingFields.InputFormat;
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
              "Makes each group one JSON object, with its records in an array of this name, such as"
                  + " PO_LINES. The key's fields move up into that object.");

  public static final Field<List<String>> PARENT_FIELDS =
      GroupingFields.paths("parentFields", "Parent Fields")
          .shownWhenAny(GroupingFields.INPUT_FORMAT, AS_JSON)
          .withHelp(
              "With Child Field: further fields or columns that move up, comma-separated. A group's"
                  + " records must agree on them. ../NAME brings one in from around the records.");

  public static final Field<List<String>> SORT_BY =
      GroupingFields.paths("sortBy", "Sort By")
          .shownWhenAny(GroupingFields.INPUT_FORMAT, READ)
          .withHelp(
              "Paths or columns that order the records inside each group, comma-separated. Each may"
                  + " add its kind (TEXT, NUMBER or DATE) and DESC: version NUMBER DESC. Blank"
                  + " keeps input order.");

  public static final Field<Keep> KEEP =
      Field.choice("keep", "Keep", Keep.class)
          .withHelp(
              "Which records of each group come out. With Sort By on a time or a version, LAST"
                  + " keeps the latest and drops the others.");

  private static final String ONLY_FOR_SORTING = "Used only by Sort By. ";
  public static final Field<String> SORT_DATE_FORMAT =
      ValueFields.dateFormat(ONLY_FOR_SORTING).shownWhenAny(GroupingFields.INPUT_FORMAT, READ);
  public static final Field<DecimalMark> SORT_DECIMAL_MARK =
      ValueFields.decimalMark(ONLY_FOR_SORTING).shownWhenAny(GroupingFields.INPUT_FORMAT, READ);

  private BusinessDocumentFields() {}
}
