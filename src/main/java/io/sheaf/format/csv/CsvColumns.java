package io.sheaf.format.csv;

import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.BitSet;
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
    if (options.hasPositions()) {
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
    if (options.hasHeader) {
      return null;
    }
    if (options.columnNames.isEmpty()) {
      return isNumber(text)
          ? null
          : "Without a header, columns have no names. Give their numbers, from 1, or name them in"
              + " Column Names (columnNames).";
    }
    return indexesOf(text, options.columnNames).length > 0
        ? null
        : "Column Names (columnNames) has no column " + text + ".";
  }

  boolean isEmpty() {
    return paths.isEmpty();
  }

  /** The key's columns that are given by name. */
  List<String> keyNames() {
    return paths.stream()
        .filter(path -> path.isKey() && !isNumber(path.text()) && !options.hasPositions())
        .map(ValuePath::text)
        .collect(Collectors.toList());
  }

  /** Finds the columns under a header, if there is one. */
  Found in(@Nullable CsvHeader header) throws Rejection {
    Found found = new Found(header);
    for (int i = 0; i < paths.size(); i++) {
      ValuePath path = paths.get(i);
      if (options.hasPositions()) {
        found.ranges[i] = range(path.text());
      } else {
        found.indexes[i] =
            header == null ? Integer.parseInt(path.text()) - 1 : indexOf(path, header);
      }
    }
    return found;
  }

  private static int indexOf(ValuePath path, CsvHeader header) throws Rejection {
    int[] found = indexesOf(path.text(), header.names);
    if (found.length != 1) {
      throw new Rejection(
          found.length == 0 ? ErrorCode.KEY_COLUMN_NOT_FOUND : ErrorCode.AMBIGUOUS_KEY,
          "There is "
              + (found.length == 0 ? "no" : "more than one")
              + " column "
              + path.text()
              + " in "
              + header.source()
              + ": "
              + header.excerpt()
              + ". Give "
              + path.setting()
              + " the name or number of one of its columns.");
    }
    return found[0];
  }

  private static int[] indexesOf(String column, List<String> names) {
    return isNumber(column) && Integer.parseInt(column) <= names.size()
        ? new int[] {Integer.parseInt(column) - 1}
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
    private final @Nullable CsvHeader header;
    private final int[] indexes = new int[paths.size()];
    private final int[][] ranges = new int[paths.size()][];

    private Found(@Nullable CsvHeader header) {
      this.header = header;
    }

    /** The columns that leave a row's object for its parent. */
    BitSet movingUp() {
      BitSet columns = new BitSet();
      IntStream.range(0, indexes.length)
          .filter(i -> paths.get(i).movesUp())
          .forEach(i -> columns.set(indexes[i]));
      return columns;
    }

    RecordValues of(List<String> cells) {
      return new RecordValues() {
        @Override
        public @Nullable String text(int index) {
          if (ranges[index] != null) {
            return slice(cells.get(0), ranges[index]);
          }
          return indexes[index] < cells.size() ? cells.get(indexes[index]) : null;
        }

        @Override
        public @Nullable String name(int index) {
          return header == null ? null : header.names.get(indexes[index]);
        }
      };
    }
  }
}
