package io.sheaf.format.csv;

import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns that settings such as Key ask for: by name, by number from 1, or by positions. */
public final class CsvColumns {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern POSITIONS = Pattern.compile("(\\d{1,9})(?: *- *(\\d{1,9}))?");

  private final List<ValuePath> paths;
  private final CsvOptions options;

  public CsvColumns(List<ValuePath> paths, CsvOptions options) {
    this.paths = paths;
    this.options = options;
  }

  /** Why no file can have such a column; null if one can. */
  public @Nullable String fault(ValuePath path) {
    String text = path.text();
    if (options.dialect.hasPositions) {
      int[] range = range(text);
      return range[0] >= 1 && range[0] <= range[1]
          ? null
          : "With Delimiter none, give character positions from 1, such as 5-14, not '"
              + text
              + "'.";
    }
    if (isNumber(text) && Integer.parseInt(text) == 0) {
      return "Columns are numbered from 1.";
    }
    if (options.columnNames.replaces(text)) {
      return FlatFileFields.COLUMN_NAMES + " renames " + text + ". Give its new name.";
    }
    if (options.hasHeader) {
      return null;
    }
    if (options.columnNames.isEmpty()) {
      return isNumber(text)
          ? null
          : "Without a header, columns have no names. Give their numbers, from 1, or name them in "
              + FlatFileFields.COLUMN_NAMES
              + ".";
    }
    return !indexesOf(path, options.columnNames.inOutput).isEmpty()
        ? null
        : FlatFileFields.COLUMN_NAMES + " has no column " + text + ".";
  }

  boolean isEmpty() {
    return paths.isEmpty();
  }

  /** The key's columns that are given by name. */
  List<String> keyNames() {
    return paths.stream()
        .filter(path -> path.isKey() && !isNumber(path.text()) && !options.dialect.hasPositions)
        .map(ValuePath::text)
        .collect(Collectors.toList());
  }

  /** The setting that gives the {@link #keyNames}, or else could name the columns. */
  Field<?> keySetting() {
    return paths.stream()
        .filter(ValuePath::isKey)
        .<Field<?>>map(ValuePath::setting)
        .findFirst()
        .orElse(FlatFileFields.COLUMN_NAMES);
  }

  private static int indexOf(ValuePath path, CsvHeader header) throws Rejection {
    List<Integer> found = indexesOf(path, header.names);
    if (found.size() != 1) {
      throw new Rejection(
          found.isEmpty() ? ErrorCode.KEY_COLUMN_NOT_FOUND : ErrorCode.AMBIGUOUS_KEY,
          String.format(
              "There is %s column %s in %s: %s. Give %s the name or number of one of its columns.",
              found.isEmpty() ? "no" : "more than one",
              path.text(),
              header.source(),
              header.excerpt(),
              path.setting()));
    }
    return found.get(0);
  }

  private static List<Integer> indexesOf(ValuePath path, List<String> names) {
    String preferred = path.preferredName();
    String column =
        preferred != null && !CsvHeader.indexesOf(preferred, names).isEmpty()
            ? preferred
            : path.text();
    return isNumber(column) && Integer.parseInt(column) <= names.size()
        ? Collections.singletonList(Integer.parseInt(column) - 1)
        : CsvHeader.indexesOf(column, names);
  }

  private static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** The first and the last position; zeros if the text gives none. */
  private static int[] range(String text) {
    Matcher range = POSITIONS.matcher(text);
    return range.matches()
        ? new int[] {
          Integer.parseInt(range.group(1)),
          Integer.parseInt(range.group(range.group(2) == null ? 1 : 2))
        }
        : new int[2];
  }

  private static @Nullable String slice(String row, int[] range) {
    int length = row.codePointCount(0, row.length());
    if (range[0] > length) {
      return null;
    }
    int start = row.offsetByCodePoints(0, range[0] - 1);
    return row.substring(
            start, row.offsetByCodePoints(start, Math.min(range[1], length) - range[0] + 1))
        .trim();
  }

  /** Where the columns stand in the rows of one layout. */
  final class Found {
    private final @Nullable List<String> fieldNames;
    private final int[] indexes = new int[paths.size()];
    private final int[][] ranges = new int[paths.size()][];

    Found(@Nullable CsvHeader header) throws Rejection {
      fieldNames = header == null ? null : header.fieldNames();
      for (int i = 0; i < paths.size(); i++) {
        String text = paths.get(i).text();
        if (options.dialect.hasPositions) {
          ranges[i] = range(text);
        } else {
          indexes[i] = header == null ? Integer.parseInt(text) - 1 : indexOf(paths.get(i), header);
        }
      }
    }

    /** The columns that leave a row's object for its parent. */
    BitSet movingUp() {
      BitSet columns = new BitSet();
      IntStream.range(0, indexes.length)
          .filter(i -> paths.get(i).movesUp())
          .forEach(i -> columns.set(indexes[i]));
      return columns;
    }

    RecordValues of(CsvRow row, CsvLayout.Alignment alignment) {
      return new RecordValues() {
        @Override
        public @Nullable String text(int index) {
          if (ranges[index] != null) {
            return slice(row.text(), ranges[index]);
          }
          return indexes[index] < alignment.size(row) ? alignment.cell(row, indexes[index]) : null;
        }

        @Override
        public @Nullable String name(int index) {
          return fieldNames == null ? null : fieldNames.get(indexes[index]);
        }
      };
    }
  }
}
