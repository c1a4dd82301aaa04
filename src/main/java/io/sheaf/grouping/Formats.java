package io.sheaf.grouping;

import io.sheaf.format.NamePath;
import io.sheaf.format.RawFormat;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonFormat;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.format.json.JsonOutput;
import io.sheaf.format.xml.XmlFormat;
import io.sheaf.format.xml.XmlPath;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.settings.GroupingFields.InputFormat;
import io.sheaf.grouping.settings.GroupingFields.OutputFormat;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes the format that the settings describe, refusing those that contradict it. */
final class Formats {
  private final Settings settings;
  private final List<ValuePath> paths;
  private final boolean groupEach;
  private final InputFormat input;
  private final OutputFormat output;
  private final String recordPath;
  private final String wrapper;
  private final boolean nests;

  private Formats(Settings settings, List<ValuePath> paths, boolean groupEach) {
    this.settings = settings;
    this.paths = paths;
    this.groupEach = groupEach;
    input = settings.get(GroupingFields.INPUT_FORMAT);
    output = settings.get(GroupingFields.OUTPUT_FORMAT);
    recordPath = settings.get(GroupingFields.RECORD_PATH);
    wrapper = settings.get(GroupingFields.WRAPPER);
    nests = !settings.get(BusinessDocumentFields.CHILD_FIELD).isEmpty();
  }

  /**
   * Notes wrong settings. The format can be made once they have been checked.
   *
   * @param paths the values to be found in each record
   * @param groupEach whether each output holds one group
   */
  static Supplier<RecordFormat> of(Settings settings, List<ValuePath> paths, boolean groupEach) {
    Formats formats = new Formats(settings, paths, groupEach);
    formats.checkCombination();
    formats.checkPaths(GroupingFields.KEY);
    formats.checkPaths(BusinessDocumentFields.SORT_BY);
    formats.checkPaths(BusinessDocumentFields.PARENT_FIELDS);
    switch (formats.input) {
      case CSV:
        RecordFormat flatFiles =
            FlatFileFormat.create(
                settings, paths, formats.output == OutputFormat.SAME ? null : formats.jsonOutput());
        return () -> flatFiles;
      case XML:
        return formats.xml();
      case RAW:
        return RawFormat::new;
      default:
        return () -> new JsonFormat(formats.recordPath, paths, formats.jsonOutput());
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
        nests && input != InputFormat.JSON && output == OutputFormat.SAME,
        BusinessDocumentFields.CHILD_FIELD,
        convertible
            ? "It needs JSON output. Set Output Format (outputFormat) to JSON."
            : "It needs JSON output, which " + input + " input cannot become. Leave it blank.");
  }

  private void checkPaths(Field<?> field) {
    List<String> texts =
        paths.stream()
            .filter(path -> path.isOf(field))
            .map(ValuePath::text)
            .collect(Collectors.toList());
    switch (input) {
      case CSV:
        refuseIf(
            texts.stream().anyMatch(text -> text.startsWith("../")),
            field,
            "Nothing stands around a flat file's rows. Name a column, without ../ before it.");
        break;
      case XML:
        XmlPath.check(settings, field, texts, recordPath);
        break;
      case RAW:
        boolean isKey = field.equals(GroupingFields.KEY);
        refuseIf(
            !texts.isEmpty(),
            isKey ? GroupingFields.KEY_SOURCE : field,
            "RAW documents are not read"
                + (isKey ? ", so their key must come from PROPERTY." : ". Leave it blank."));
        break;
      default:
        JsonKeyPaths.check(settings, field, texts, recordPath);
    }
  }

  private JsonOutput jsonOutput() {
    if (output == OutputFormat.JSON_LINES) {
      return JsonOutput.lines();
    }
    if (nests) {
      // Parents are not what Record Path held, so it does not wrap them.
      return groupEach ? JsonOutput.value(wrapper) : JsonOutput.array(wrapper);
    }
    return JsonOutput.array(wrapper.isEmpty() ? recordPath : wrapper);
  }

  private Supplier<RecordFormat> xml() {
    String elementsOnly = "Give element names separated by slashes, such as Orders/Order.";
    refuseIf(!XmlFormat.isElementPath(recordPath), GroupingFields.RECORD_PATH, elementsOnly);
    refuseIf(!XmlFormat.isElementPath(wrapper), GroupingFields.WRAPPER, elementsOnly);
    return () -> new XmlFormat(recordPath, paths, wrapper);
  }

  private void refuseIf(boolean wrong, Field<?> field, String reason) {
    if (wrong) {
      settings.refuse(field, reason);
    }
  }
}
