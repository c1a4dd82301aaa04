package io.sheaf.grouping;

import io.sheaf.format.Envelope;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.OutputFormat;
import io.sheaf.format.RawFormat;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonFormat;
import io.sheaf.format.json.JsonOutput;
import io.sheaf.format.xml.XmlFormat;
import io.sheaf.grouping.settings.FormatSettings;
import io.sheaf.operation.Settings;
import java.util.List;
import java.util.function.Function;

/** Makes the format that the settings describe. */
final class Formats {
  private Formats() {}

  /**
   * Notes wrong settings. The format can be made once they have been checked.
   *
   * @param paths the values to be found in each record
   */
  static Function<EnvelopeSink, RecordFormat> of(
      Settings settings, FormatSettings format, List<ValuePath> paths, GroupsPerOutput groups) {
    paths.forEach(format::check);
    JsonOutput json = jsonOutput(format, groups);
    switch (format.input) {
      case CSV:
        RecordFormat flatFiles =
            FlatFileFormat.create(
                settings, paths, format.output == OutputFormat.SAME ? null : json);
        return envelopes -> flatFiles;
      case XML:
        return envelopes ->
            new XmlFormat(format.recordPath, paths, format.wrapper, format.envelope, envelopes);
      case RAW:
        return envelopes -> new RawFormat();
      default:
        return envelopes -> {
          JsonFormat records = new JsonFormat(format.recordPath, paths, json);
          return format.envelope == Envelope.DROP ? records : records.keepingEnvelopes(envelopes);
        };
    }
  }

  private static JsonOutput jsonOutput(FormatSettings format, GroupsPerOutput groups) {
    if (format.output == OutputFormat.JSON_LINES) {
      return JsonOutput.lines();
    }
    if (format.envelope != Envelope.DROP) {
      return JsonOutput.array("");
    }
    if (format.nests()) {
      // Parents are not what Record Path held, so it does not wrap them.
      return groups == GroupsPerOutput.ONE
          ? JsonOutput.value(format.wrapper)
          : JsonOutput.array(format.wrapper);
    }
    return JsonOutput.array(format.wrapper.isEmpty() ? format.recordPath : format.wrapper);
  }
}
