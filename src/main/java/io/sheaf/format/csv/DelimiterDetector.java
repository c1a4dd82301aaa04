package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a flat file's own delimiter, by trying each on its first rows. */
final class DelimiterDetector {
  private static final String BACKTICK = "`";
  private static final List<String> CANDIDATES = Arrays.asList(",", ";", "\t", "|", "*", BACKTICK);

  /** Too often text to be chosen unasked, and too often delimiters to be passed over. */
  private static final List<String> RARE = Arrays.asList("~", "^", "\u00A6", "\u0001", "\u001F");

  /** Those of Boomi's delimiters that values such as times are full of, but names are not. */
  private static final List<String> RARE_IN_NAMES = Arrays.asList(":", "+", "&");

  private static final Pattern UNDERLINED_COLUMNS = Pattern.compile("(?m)^ *+-{3,}+ ++-[- ]*+$");

  /** How well a delimiter fits, worst first. */
  private enum Fit {
    NONE,
    SPLITS_SOME_ROWS,
    LEAVES_ONLY_THE_NAMED_COLUMN,
    SPLITS_HEADER,
    SPLITS_ALL_BELOW_TITLES,
    SPLITS_ALL_ROWS,
    /** It makes Record Start a column of its own, or gives each row the columns of Column Names. */
    FITS_THE_SETTINGS
  }

  private final CsvOptions options;
  private final HeaderFinder headers;
  private final boolean needsCells;

  DelimiterDetector(CsvOptions options, HeaderFinder headers, boolean needsCells) {
    this.options = options;
    this.headers = headers;
    this.needsCells = needsCells;
  }

  /** The delimiter of the call's first file, if there is one yet, settles a tie. */
  String of(CsvSample sample, @Nullable String ofFirstFile) throws IOException, Rejection {
    if (options.delimiter.isPresent()) {
      return options.delimiter.get();
    }
    if (sample.declaredDelimiter != null && isFree(sample.declaredDelimiter)) {
      return sample.declaredDelimiter;
    }
    return bestFitting(sample, ofFirstFile);
  }

  private String bestFitting(CsvSample sample, @Nullable String ofFirstFile)
      throws IOException, Rejection {
    Fit best = Fit.NONE;
    // Delimiters that do not occur in the sample all fit equally, so only the first is tried.
    Fit ofAbsent = null;
    List<String> tied = new ArrayList<>();
    for (String candidate : CANDIDATES) {
      if (!isFree(candidate)) {
        continue;
      }
      boolean absent = !sample.text.contains(candidate);
      Fit fit = absent && ofAbsent != null ? ofAbsent : fit(sample, candidate);
      ofAbsent = absent ? fit : ofAbsent;
      if (fit.compareTo(best) > 0) {
        best = fit;
        tied.clear();
      }
      if (fit == best) {
        tied.add(candidate);
      }
    }
    if (needsCells && best.compareTo(Fit.SPLITS_SOME_ROWS) <= 0) {
      checkOtherSeparators(sample);
    }
    if (ofFirstFile != null && tied.contains(ofFirstFile)) {
      return ofFirstFile;
    }
    if (tied.size() == 1 || best == Fit.NONE || best == Fit.LEAVES_ONLY_THE_NAMED_COLUMN) {
      return tied.get(0);
    }
    throw inDoubt(
        tied.stream().map(DelimiterDetector::nameOf).collect(Collectors.joining(" or ")), ".");
  }

  /** Rejects a file that would be read as one column, although its rows show several. */
  private void checkOtherSeparators(CsvSample sample) throws IOException, Rejection {
    String orOneColumn = ", or to a comma if the file has one column.";
    List<String> others = new ArrayList<>(RARE);
    if (options.hasHeader) {
      others.addAll(RARE_IN_NAMES);
    }
    for (String other : others) {
      if (sample.text.contains(other)
          && isFree(other)
          && fit(sample, other).compareTo(Fit.SPLITS_ALL_BELOW_TITLES) >= 0) {
        throw inDoubt(nameOf(other), " to that" + orOneColumn);
      }
    }
    if (UNDERLINED_COLUMNS.matcher(sample.text).find()) {
      throw inDoubt("their widths, as the dashes show", " to none" + orOneColumn);
    }
  }

  private static String nameOf(String delimiter) {
    if (delimiter.equals("\t")) {
      return "tab";
    }
    char c = delimiter.charAt(0);
    return c < ' ' ? String.format(Locale.ROOT, "U+%04X", (int) c) : "'" + delimiter + "'";
  }

  private static Rejection inDoubt(String separators, String adviceEnd) {
    return new Rejection(
        ErrorCode.AMBIGUOUS_DELIMITER,
        "From line 1 on, the columns could be separated by "
            + separators
            + ". Set Delimiter (delimiter)"
            + adviceEnd);
  }

  private boolean isFree(String delimiter) {
    return delimiter.charAt(0) != options.escape && !options.qualifier.isIn(delimiter);
  }

  private Fit fit(CsvSample sample, String delimiter) throws IOException {
    List<CsvRow> first = headers.firstRows(sample, options.syntax(delimiter));
    int header = headers.rowsAbove(first);
    // A wrong delimiter breaks quoted fields. The rows before that count.
    int end = header == first.size() ? 0 : header;
    while (end < Math.min(first.size(), header + CsvSample.ROWS) && !first.get(end).isMalformed()) {
      end++;
    }
    List<CsvRow> rows = first.subList(0, end);
    long split = rows.stream().filter(row -> row.cells().size() > 1).count();
    // A backtick in a few rows is more likely an apostrophe.
    Fit fallback =
        split > (delimiter.equals(BACKTICK) ? (rows.size() - 1) / 2 : 0)
            ? Fit.SPLITS_SOME_ROWS
            : Fit.NONE;
    Fit fit = header >= rows.size() ? fallback : fit(rows.subList(header, rows.size()), fallback);
    // Titles that only their shape gives away may be the work of the wrong delimiter.
    return fit == Fit.SPLITS_ALL_ROWS && header > 0 && !headers.knowsNames()
        ? Fit.SPLITS_ALL_BELOW_TITLES
        : fit;
  }

  /** The rows begin with the header, if there is one. */
  private Fit fit(List<CsvRow> rows, Fit fallback) {
    int columns = rows.get(0).cells().size();
    if (options.hasDetailRows()
        && rows.stream().anyMatch(row -> row.cells().size() > 1 && options.startsRecord(row))) {
      return Fit.FITS_THE_SETTINGS;
    }
    int named = options.hasHeader ? 0 : options.columnNames.size();
    if (named > 0
        && rows.stream().allMatch(row -> row.cells().size() >= named && row.width() <= named)) {
      return columns == 1 ? Fit.LEAVES_ONLY_THE_NAMED_COLUMN : Fit.FITS_THE_SETTINGS;
    }
    // Without a header, rows may be of several kinds, each with its own number of columns.
    boolean even =
        rows.stream()
            .mapToInt(row -> row.cells().size())
            .allMatch(cells -> options.hasHeader ? cells == columns : cells > 1);
    if (columns == 1) {
      return even && headers.knowsNames() ? Fit.LEAVES_ONLY_THE_NAMED_COLUMN : fallback;
    }
    if (even) {
      return Fit.SPLITS_ALL_ROWS;
    }
    return options.hasHeader ? Fit.SPLITS_HEADER : fallback;
  }
}
