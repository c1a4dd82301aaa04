package io.sheaf.grouping.settings;

import io.sheaf.format.Envelope;
import io.sheaf.format.FormatFields;
import io.sheaf.format.InputFormat;
import io.sheaf.format.OutputFormat;
import io.sheaf.format.csv.FlatFileFields;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of GROUP and BATCH. */
public final class GroupingFields {
  /** Where a record's key is found. */
  public enum KeySource implements Choice {
    CONTENT("Content: fields or columns of each record"),
    PROPERTY("Dynamic document properties");

    private final String label;

    KeySource(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** When two keys are the same. */
  public enum KeyMatch implements Choice {
    EXACT("Exact text"),
    LOOSE("Loose: ignoring case, surrounding spaces and leading zeros");

    private final String label;

    KeyMatch(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What happens to a record whose key is absent, null or empty. */
  public enum OnMissingKey implements Choice {
    REJECT("Reject the document"),
    COLLECT("Collect such records in one group of their own");

    private final String label;

    OnMissingKey(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** How groups are shared out among batches. */
  public enum Packing implements Choice {
    IN_ORDER("In order: fill a batch, then start the next"),
    FEWEST("Fewest: pack tightly, largest groups first"),
    BALANCED("Balanced: batches of even size, for Flow Control");

    private final String label;

    Packing(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What happens to a group that passes the threshold by itself. */
  public enum OversizeGroup implements Choice {
    ALONE("Alone: a batch of its own, marked oversize"),
    FAIL("Fail the step before any output");

    private final String label;

    OversizeGroup(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /**
   * One of a list of paths. A comma in a quoted condition, as in [Name='A, B'], does not end it.
   */
  private static final Pattern PATH =
      Pattern.compile("(?:\\[[^\\[\\]=,]+=\\s*(?:'[^']*'|\"[^\"]*\")\\s*\\]|[^,])++");

  public static final Field<InputFormat> INPUT_FORMAT =
      FormatFields.INPUT_FORMAT.withHelp(
          "What the documents hold. Each object, row or element is a record, and one "
              + "document may have records of many keys.");
  public static final Field<KeySource> KEY_SOURCE =
      Field.choice("keySource", "Key Source", KeySource.class)
          .withHelp(
              "Whether Key names fields of each record, or dynamic document properties such"
                  + " as fileName. Raw documents need properties.");
  public static final Field<List<String>> KEY =
      paths("key", "Key")
          .withHelp(
              "The fields or columns to group by, comma-separated, such as Order No, or "
                  + "order/id for a nested field. In Batch, blank makes each record a group of "
                  + "its own.");

  public static final Field<KeyMatch> KEY_MATCH =
      Field.choice("keyMatch", "Key Match", KeyMatch.class)
          .withHelp(
              "Whether keys that systems spell differently, such as 0042 and 42, or ACME and Acme,"
                  + " are one key.");
  public static final Field<String> RECORD_PATH =
      FormatFields.RECORD_PATH
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.XML))
          .withHelp(
              "Where the records are in each document: a JSON array such as data/items, or "
                  + "an XML element such as Orders/Order. Blank means the top of the document.");
  public static final Field<Envelope> ENVELOPE =
      FormatFields.ENVELOPE
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.XML))
          .withHelp(
              "Only with a Record Path: what becomes of all that lies around the records, "
                  + "such as a request's header. Keep copies it into each output.");
  public static final Field<OnMissingKey> ON_MISSING_KEY =
      Field.choice("onMissingKey", "On Missing Key", OnMissingKey.class)
          .withHelp(
              "What to do with a record in which a part of the key is absent, null or empty.");
  public static final Field<OutputFormat> OUTPUT_FORMAT =
      FormatFields.OUTPUT_FORMAT
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.CSV))
          .withHelp(
              "What the outputs hold. Choose JSON to send a flat file on to Insert: each "
                  + "row becomes an object, with the header's names.");
  public static final Field<String> WRAPPER =
      Field.text("wrapper", "Wrapper")
          .shownWhenAny(
              INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.CSV, InputFormat.XML))
          .withHelp(
              "The JSON fields or XML elements to put around the records of each output, "
                  + "such as data/items. Blank means those of Record Path, if there is one.");

  public static final Field<Long> MAX_RECORDS =
      Field.integer("maxRecords", "Maximum Records", 10_000, 0, Long.MAX_VALUE)
          .withHelp(
              "The most records in a batch, or 0 for no limit. A group is never split, so a"
                  + " batch may have fewer.");
  public static final Field<Long> MAX_BYTES =
      Field.integer("maxBytes", "Maximum Bytes", 0, 0, Long.MAX_VALUE)
          .withHelp(
              "The largest size of a batch's whole document, such as 5000000 for 5 MB, or 0"
                  + " for no limit. A group is never split.");
  public static final Field<Packing> PACKING =
      Field.choice("packing", "Packing", Packing.class)
          .withHelp(
              "How the groups are shared out among batches. Choose Balanced where a Flow "
                  + "Control step sends the batches in parallel.");
  public static final Field<Long> BATCHES =
      Field.integer("batches", "Number of Batches", 4, 1, Integer.MAX_VALUE)
          .shownWhen(PACKING, Packing.BALANCED)
          .withHelp(
              "How many batches to make, such as the number of units in Flow Control. If "
                  + "they would pass Maximum Records or Maximum Bytes, a multiple of this number "
                  + "is made.");
  public static final Field<OversizeGroup> OVERSIZE_GROUP =
      Field.choice("oversizeGroup", "Oversize Group", OversizeGroup.class)
          .withHelp(
              "What to do with a group that passes Maximum Records or Maximum Bytes by itself.");

  private GroupingFields() {}

  public static List<Field<?>> ofGroup() {
    return form();
  }

  public static List<Field<?>> ofBatch() {
    return form(MAX_RECORDS, MAX_BYTES, OVERSIZE_GROUP, PACKING, BATCHES);
  }

  /** A comma-separated list of paths or columns. */
  public static Field<List<String>> paths(String id, String label) {
    return Field.parsed(
        id,
        label,
        "",
        text -> {
          List<String> paths = new ArrayList<>();
          Matcher path = PATH.matcher(text);
          while (path.find()) {
            paths.add(path.group().trim());
          }
          paths.removeIf(String::isEmpty);
          return paths;
        });
  }

  private static List<Field<?>> form(Field<?>... batching) {
    List<Field<?>> fields = new ArrayList<>();
    Collections.addAll(fields, INPUT_FORMAT, RECORD_PATH);
    Collections.addAll(fields, KEY, KEY_SOURCE, KEY_MATCH, ON_MISSING_KEY);
    Collections.addAll(fields, batching);
    Collections.addAll(
        fields,
        OUTPUT_FORMAT,
        BusinessDocumentFields.CHILD_FIELD,
        BusinessDocumentFields.PARENT_FIELDS,
        ENVELOPE,
        WRAPPER);
    Collections.addAll(
        fields,
        BusinessDocumentFields.SORT_BY,
        BusinessDocumentFields.KEEP,
        BusinessDocumentFields.SORT_DATE_FORMAT,
        BusinessDocumentFields.SORT_DECIMAL_MARK);
    fields.addAll(FlatFileFields.all());
    return fields;
  }
}
