package io.sheaf.grouping;

import io.sheaf.format.RecordFormat;
import io.sheaf.format.ValuePath;
import io.sheaf.format.csv.ColumnNames;
import io.sheaf.format.csv.CsvColumns;
import io.sheaf.format.csv.CsvDialect;
import io.sheaf.format.csv.CsvFormat;
import io.sheaf.format.csv.CsvOptions;
import io.sheaf.format.csv.CsvToJsonFormat;
import io.sheaf.format.csv.FlatFileFields;
import io.sheaf.format.csv.Trailer;
import io.sheaf.format.json.JsonOutput;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.operation.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the flat-file format that the settings describe, refusing those that contradict it. */
final class FlatFileFormat {
  private FlatFileFormat() {}

  /** The output is null where rows stay rows. */
  static RecordFormat create(
      Settings settings, List<ValuePath> paths, @Nullable JsonOutput output) {
    CsvOptions options =
        new CsvOptions(
            new CsvDialect(
                settings.get(FlatFileFields.CHARSET),
                settings.get(FlatFileFields.DELIMITER),
                settings.get(FlatFileFields.TEXT_QUALIFIER),
                settings.get(FlatFileFields.ESCAPE_CHARACTER)),
            settings.get(FlatFileFields.HAS_HEADER),
            settings.get(FlatFileFields.COLUMN_NAMES),
            settings.get(FlatFileFields.SHORT_ROWS),
            trailer(settings),
            settings.get(FlatFileFields.RECORD_START));
    checkDelimiter(settings);
    CsvColumns columns = new CsvColumns(paths, options);
    for (ValuePath path : paths) {
      String fault = columns.fault(path);
      if (fault != null) {
        settings.refuse(path.setting(), fault);
      }
    }
    if (output == null) {
      return new CsvFormat(options, columns);
    }
    checkJsonOutput(settings);
    return new CsvToJsonFormat(options, columns, output);
  }

  private static Trailer trailer(Settings settings) {
    int rows = settings.get(FlatFileFields.TRAILER_ROWS).intValue();
    String start = settings.get(FlatFileFields.TRAILER_START);
    Trailer trailer = new Trailer(rows, start);
    if (rows == 0 && !start.isEmpty() && !trailer.isNone()) {
      settings.refuse(
          FlatFileFields.TRAILER_START,
          "Say in " + FlatFileFields.TRAILER_ROWS + " how many rows the trailer has.");
    }
    return trailer;
  }

  private static void checkDelimiter(Settings settings) {
    String delimiter = settings.get(FlatFileFields.DELIMITER).orElse("");
    String escape = settings.get(FlatFileFields.ESCAPE_CHARACTER);
    if (settings.get(FlatFileFields.TEXT_QUALIFIER).isIn(delimiter)) {
      settings.refuse(
          FlatFileFields.DELIMITER,
          "It holds the " + FlatFileFields.TEXT_QUALIFIER + ". Change one of them.");
    }
    if (!escape.isEmpty() && delimiter.contains(escape)) {
      settings.refuse(
          FlatFileFields.DELIMITER,
          "It holds the " + FlatFileFields.ESCAPE_CHARACTER + ". Change one of them.");
    }
    ColumnNames names = settings.get(FlatFileFields.COLUMN_NAMES);
    if (!hasColumns(settings)
        && (settings.get(FlatFileFields.HAS_HEADER) ? names.renames() : !names.isEmpty())) {
      settings.refuse(
          FlatFileFields.COLUMN_NAMES,
          "With Delimiter none, rows have no columns to name. Leave it blank.");
    }
  }

  private static void checkJsonOutput(Settings settings) {
    if (!hasColumns(settings)) {
      settings.refuse(
          GroupingFields.OUTPUT_FORMAT,
          "With Delimiter none, rows have no columns to make fields of. Choose SAME.");
    } else if (!settings.get(FlatFileFields.RECORD_START).isEmpty()) {
      settings.refuse(
          GroupingFields.OUTPUT_FORMAT,
          "With "
              + FlatFileFields.RECORD_START
              + ", a record is rows of several kinds. Choose SAME, and convert them with a map.");
    } else if (!settings.get(FlatFileFields.HAS_HEADER)
        && settings.get(FlatFileFields.COLUMN_NAMES).isEmpty()) {
      settings.refuse(
          GroupingFields.OUTPUT_FORMAT,
          "JSON needs field names. Give " + FlatFileFields.COLUMN_NAMES + ", or choose SAME.");
    }
  }

  private static boolean hasColumns(Settings settings) {
    return !settings.get(FlatFileFields.DELIMITER).equals(Optional.of(CsvDialect.NO_DELIMITER));
  }
}
