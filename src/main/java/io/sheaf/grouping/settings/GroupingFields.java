package io.sheaf.grouping.settings;

import io.sheaf.format.Envelope;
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
  /** What the documents hold. */
  public enum InputFormat implements Choice {
    JSON("JSON: an object, an array or JSON Lines"),
    CSV("Flat file: CSV or any delimited text"),
    XML("XML"),
    RAW("Raw: each document is one record, left unread");

    private final String label;

    InputFormat(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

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

  /** What the outputs hold. */
  public enum OutputFormat implements Choice {
    SAME("Same as the input"),
    JSON("JSON array; flat file rows become objects"),
    JSON_LINES("JSON Lines: one object a line");

    private final String label;

    OutputFormat(String label) {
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
      Field.choice("inputFormat", "Input Format", InputFormat.class)
          .withHelp("What the documents hold. One document may hold records of many keys.");
  public static final Field<KeySource> KEY_SOURCE =
      Field.choice("keySource", "Key Source", KeySource.class)
          .withHelp("Whether the key stands in each record, or in properties of its document.");
  public static final Field<List<String>> KEY =
      paths("key", "Key")
          .withHelp(
              "What records are grouped by, comma-separated: JSON paths (order/id), XML paths"
                  + " (Head/No, @id, Party[Role='AG']/Id), column names or numbers from 1, or"
                  + " property names. ../ reads from around the record. Blank in Batch makes each"
                  + " record its own group.");

  public static final Field<KeyMatch> KEY_MATCH =
      Field.choice("keyMatch", "Key Match", KeyMatch.class)
          .withHelp(
              "Whether keys that systems spell differently, such as 0042 and 42, or ACME and Acme,"
                  + " are one key.");
  public static final Field<String> RECORD_PATH =
      Field.text("recordPath", "Record Path")
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.XML))
          .withHelp(
              "The path to the records: a JSON array (data/items) or an XML element (Orders/Order)."
                  + " Blank means the document itself.");
  public static final Field<Envelope> ENVELOPE =
      Field.choice("envelope", "Envelope", Envelope.class)
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.XML))
          .withHelp(
              "What becomes of all that lies around the records at Record Path. With KEEP, a"
                  + " request of 13,000 claims becomes smaller requests that each have its"
                  + " header.");
  public static final Field<OnMissingKey> ON_MISSING_KEY =
      Field.choice("onMissingKey", "On Missing Key", OnMissingKey.class)
          .withHelp(
              "What to do with a record in which a part of the key is absent, null or empty.");
  public static final Field<OutputFormat> OUTPUT_FORMAT =
      Field.choice("outputFormat", "Output Format", OutputFormat.class)
          .shownWhenAny(INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.CSV))
          .withHelp(
              "What the outputs hold. As JSON, a flat file's rows become objects of strings, named"
                  + " by the header.");
  public static final Field<String> WRAPPER =
      Field.text("wrapper", "Wrapper")
          .shownWhenAny(
              INPUT_FORMAT, Arrays.asList(InputFormat.JSON, InputFormat.CSV, InputFormat.XML))
          .withHelp(
              "The path of JSON fields or XML elements that holds the records in each output, such"
                  + " as data/items. Blank means the path that Record Path came through; else a"
                  + " bare JSON array, or the XML element records.");

  public static final Field<Long> MAX_RECORDS =
      Field.integer("maxRecords", "Maximum Records", 10_000, 0, Long.MAX_VALUE)
          .withHelp("The most records in a batch; 0 for no limit. A group is never split.");
  public static final Field<Long> MAX_BYTES =
      Field.integer("maxBytes", "Maximum Bytes", 0, 0, Long.MAX_VALUE)
          .withHelp(
              "The most bytes in a batch, counting the whole output document; 0 for no limit. A"
                  + " group is never split.");
  public static final Field<Packing> PACKING =
      Field.choice("packing", "Packing", Packing.class)
          .withHelp("How whole groups are shared out among batches.");
  public static final Field<Long> BATCHES =
      Field.integer("batches", "Number of Batches", 4, 1, Integer.MAX_VALUE)
          .shownWhen(PACKING, Packing.BALANCED)
          .withHelp(
              "The number of Flow Control units. If so many batches would pass Maximum"
                  + " Records or Maximum Bytes, a multiple of it is made.");
  public static final Field<OversizeGroup> OVERSIZE_GROUP =
      Field.choice("oversizeGroup", "Oversize Group", OversizeGroup.class)
          .withHelp(
              "What to do with a group that passes Maximum Records or Maximum Bytes by itself.");

  private GroupingFields() {}

  public static List<Field<?>> ofGroup() {
    return form();
  }

  public static List<Field<?>> ofBatch() {
    return form(MAX_RECORDS, MAX_BYTES, PACKING, BATCHES, OVERSIZE_GROUP);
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
    Collections.addAll(fields, INPUT_FORMAT, KEY_SOURCE, KEY, RECORD_PATH, ENVELOPE);
    Collections.addAll(fields, batching);
    Collections.addAll(
        fields,
        OUTPUT_FORMAT,
        BusinessDocumentFields.CHILD_FIELD,
        BusinessDocumentFields.PARENT_FIELDS,
        BusinessDocumentFields.SORT_BY,
        BusinessDocumentFields.KEEP,
        KEY_MATCH,
        ON_MISSING_KEY,
        WRAPPER);
    fields.addAll(FlatFileFields.all());
    Collections.addAll(
        fields, BusinessDocumentFields.SORT_DATE_FORMAT, BusinessDocumentFields.SORT_DECIMAL_MARK);
    return fields;
  }
}
