package io.sheaf.grouping.settings;

import io.sheaf.format.Envelope;
import io.sheaf.format.InputFormat;
import io.sheaf.format.NamePath;
import io.sheaf.format.OutputFormat;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.format.xml.XmlFormat;
import io.sheaf.format.xml.XmlPath;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** What the documents hold, and what the outputs are to hold. */
public final class FormatSettings {
  private static final Pattern JSON_TEXT = Pattern.compile("^\\[|[{}\"']");

  public final InputFormat input;
  public final OutputFormat output;
  public final String recordPath;
  public final Envelope envelope;
  public final String wrapper;
  public final String childField;

  private final Settings settings;

  /** Notes fields that contradict each other; the caller checks them. */
  public FormatSettings(Settings settings) {
    this.settings = settings;
    input = settings.get(GroupingFields.INPUT_FORMAT);
    output = settings.get(GroupingFields.OUTPUT_FORMAT);
    recordPath = settings.get(GroupingFields.RECORD_PATH);
    wrapper = settings.get(GroupingFields.WRAPPER);
    childField = settings.get(BusinessDocumentFields.CHILD_FIELD);
    envelope = settings.get(GroupingFields.ENVELOPE);
    checkCombination();
    if (envelope != Envelope.DROP) {
      checkEnvelope();
    }
    refuseIf(
        JSON_TEXT.matcher(wrapper).find(),
        GroupingFields.WRAPPER,
        "Give only names separated by slashes, such as data/items, without braces or quotes.");
    if (input == InputFormat.XML) {
      refuseIf(
          wrapper.contains(":"),
          GroupingFields.WRAPPER,
          "A prefix needs a namespace, which only the inputs can give. Leave it blank to keep their"
              + " elements, or leave out the prefix.");
      String elementsOnly = "Give element names separated by slashes, such as Orders/Order.";
      refuseIf(!XmlFormat.isElementPath(recordPath), GroupingFields.RECORD_PATH, elementsOnly);
      refuseIf(!XmlFormat.isElementPath(wrapper), GroupingFields.WRAPPER, elementsOnly);
    }
  }

  /** Whether each group becomes one object, with its records as children. */
  public boolean nests() {
    return !childField.isEmpty();
  }

  /** Refuses a path at which no record of this format could have a value. */
  public void check(ValuePath path) {
    Field<?> field = path.setting();
    List<String> texts = Collections.singletonList(path.text());
    switch (input) {
      case CSV:
        refuseIf(
            path.text().startsWith("../"),
            field,
            "Nothing stands around a flat file's rows. Name a column, without ../ before it.");
        break;
      case XML:
        XmlPath.check(settings, field, texts, recordPath);
        break;
      case RAW:
        if (path.isKey()) {
          settings.refuse(
              GroupingFields.KEY_SOURCE,
              "RAW documents are not read, so their key must come from PROPERTY.");
        } else {
          settings.refuse(field, "RAW documents are not read. Leave it blank.");
        }
        break;
      default:
        JsonKeyPaths.check(settings, field, texts, recordPath);
    }
  }

  private void checkCombination() {
    boolean nested = input == InputFormat.JSON || input == InputFormat.XML;
    boolean convertible = input == InputFormat.JSON || input == InputFormat.CSV;
    boolean wrappable = output == OutputFormat.SAME ? nested : output == OutputFormat.JSON;
    refuseIf(
        !nested && !recordPath.isEmpty(),
        GroupingFields.RECORD_PATH,
        "Only JSON and XML have one. Leave it blank.");
    refuseIf(
        !convertible && output != OutputFormat.SAME,
        GroupingFields.OUTPUT_FORMAT,
        input + " input cannot become JSON. Choose SAME.");
    refuseIf(
        !wrappable && !wrapper.isEmpty(),
        GroupingFields.WRAPPER,
        "Only a JSON array or XML can have one. Leave it blank.");
    refuseIf(
        NamePath.parse(wrapper).size() > 64,
        GroupingFields.WRAPPER,
        "It may be 64 levels deep at most.");
    refuseIf(
        nests() && input != InputFormat.JSON && output == OutputFormat.SAME,
        BusinessDocumentFields.CHILD_FIELD,
        convertible
            ? "It needs JSON output. Set " + GroupingFields.OUTPUT_FORMAT + " to JSON."
            : "It needs JSON output, which " + input + " input cannot become. Leave it blank.");
  }

  private void checkEnvelope() {
    if (input != InputFormat.JSON && input != InputFormat.XML) {
      settings.refuse(GroupingFields.ENVELOPE, "Only JSON and XML have one. Choose DROP.");
      return;
    }
    // An XML path begins with the root, which may be the record itself.
    int levelsAround = NamePath.parse(recordPath).size() - (input == InputFormat.XML ? 1 : 0);
    refuseIf(
        levelsAround <= 0,
        GroupingFields.ENVELOPE,
        "Nothing lies around a record that is the whole document. Set "
            + GroupingFields.RECORD_PATH
            + " to the records inside it, or choose DROP.");
    String onlyWithDrop = "It goes only with " + GroupingFields.ENVELOPE + " DROP. ";
    refuseIf(!wrapper.isEmpty(), GroupingFields.WRAPPER, onlyWithDrop + "Leave it blank.");
    refuseIf(nests(), BusinessDocumentFields.CHILD_FIELD, onlyWithDrop + "Leave it blank.");
    refuseIf(
        output == OutputFormat.JSON_LINES,
        GroupingFields.OUTPUT_FORMAT,
        "JSON Lines have no place for an envelope. Choose SAME, or set "
            + GroupingFields.ENVELOPE
            + " to DROP.");
  }

  private void refuseIf(boolean wrong, Field<?> field, String reason) {
    if (wrong) {
      settings.refuse(field, reason);
    }
  }
}
