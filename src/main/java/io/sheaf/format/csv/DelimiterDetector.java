package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a flat file's own delimiter: the one that fits the most of its first rows. With a header,
 * it must split that, and the consecutive rows under it count. A tie rejects the file.
 */
final class DelimiterDetector {
  private static final String USUAL = ",;\t|*`";

  /** Too often text to be chosen unasked, and too often delimiters to be passed over. */
  private static final String RARE = "~^\u00A6\u0001\u001F";

  /** Those of Boomi's delimiters that values such as times are full of, but names are not. */
  private static final String RARE_IN_NAMES = ":+&";

  private static final String OR_ONE_COLUMN = ", or to a comma if the file has one column.";
  private static final Pattern UNDERLINED_COLUMNS = Pattern.compile("(?m)^ *+-{3,}+ ++-[- ]*+$");

  private final CsvOptions options;
  private final HeaderFinder headers;
  private final String[] usual;

  /** Rows that are only passed on need no cells, and so no true delimiter. */
  private final boolean needsCells;

  DelimiterDetector(CsvOptions options, HeaderFinder headers, boolean needsCells) {
    this.options = options;
    this.headers = headers;
    this.needsCells = needsCells;
    usual = Arrays.stream(USUAL.split("")).filter(options.dialect::isFree).toArray(String[]::new);
  }

  CsvRows split(CsvSample sample) throws Rejection {
    String declared = sample.declaredDelimiter;
    String given =
        options.dialect.delimiter.orElse(
            declared != null && options.dialect.isFree(declared) ? declared : null);
    return given == null ? bestFitting(sample) : new CsvRows(sample, given, options, headers);
  }

  private CsvRows bestFitting(CsvSample sample) throws Rejection {
    CsvRows best = null;
    int most = 0;
    String tied = "";
    for (String delimiter : usual) {
      if (sample.text.indexOf(delimiter.charAt(0)) >= 0) {
        CsvRows rows = new CsvRows(sample, delimiter, options, headers);
        int fitting = fittingRows(rows);
        if (best == null || fitting > most) {
          best = rows;
          most = fitting;
          tied = "";
        } else if (fitting == most && most > 0) {
          tied += " or " + nameOf(delimiter);
        }
      }
    }
    if (needsCells && (best == null || most < best.first.size())) {
      checkOtherSeparators(sample, most);
    }
    if (best == null || most == 0) {
      return unsplit(sample, best);
    }
    if (!tied.isEmpty()) {
      throw inDoubt(nameOf(best.scanner.syntax.delimiter) + tied, ".");
    }
    return best;
  }

  /**
   * Values may hold delimiters where the settings name the only column. Elsewhere a row that holds
   * one is split, so that it is seen not to fit.
   */
  private CsvRows unsplit(CsvSample sample, @Nullable CsvRows split) {
    if (split == null || (!options.hasHeader && options.columnNames.isEmpty())) {
      return new CsvRows(sample, usual[0], options, headers);
    }
    String absent =
        Arrays.stream(usual).filter(it -> !sample.text.contains(it)).findFirst().orElse(usual[0]);
    CsvRows whole = new CsvRows(sample, absent, options, headers);
    boolean named =
        options.hasHeader
            ? headers.knowsNames() && whole.start >= 0
            : options.columnNames.inFile.size() == 1;
    return named ? whole : split;
  }

  /** With a header, the first row that does not fit ends the count. */
  private int fittingRows(CsvRows rows) {
    int fitting = 0;
    boolean anyStart = options.hasHeader;
    for (int i = rows.start; i >= 0 && i < rows.first.size(); i++) {
      CsvRow row = rows.first.get(i);
      if (!row.isMalformed() && row.size() > 1 && fits(row, rows.first.get(rows.start))) {
        fitting++;
        anyStart = anyStart || options.startsRecord(row);
      } else if (options.hasHeader && (fitting == 0 || !row.isDashes())) {
        return fitting;
      }
    }
    // A backtick in a few rows is more likely an apostrophe.
    boolean stray =
        !options.hasHeader
            && rows.scanner.syntax.delimiter.equals("`")
            && 2 * fitting < rows.first.size();
    return anyStart && !stray ? fitting : 0;
  }

  private boolean fits(CsvRow row, CsvRow header) {
    int named = options.columnNames.inFile.size();
    return options.hasHeader
        ? options.fits(row, header.width(), header.size())
        : options.fits(row, named, named);
  }

  /** Rejects a file whose columns show, although no usual delimiter gives them. */
  private void checkOtherSeparators(CsvSample sample, int mostFitting) throws Rejection {
    for (char other : (options.hasHeader ? RARE + RARE_IN_NAMES : RARE).toCharArray()) {
      String delimiter = String.valueOf(other);
      if (sample.text.indexOf(other) >= 0 && options.dialect.isFree(delimiter)) {
        CsvRows rows = new CsvRows(sample, delimiter, options, headers);
        if (fittingRows(rows) >= Math.max(mostFitting + 1, rows.first.size() - rows.start)) {
          throw inDoubt(nameOf(delimiter), " to that" + OR_ONE_COLUMN);
        }
      }
    }
    if ((mostFitting == 0 || !options.hasHeader)
        && UNDERLINED_COLUMNS.matcher(sample.text).find()) {
      throw inDoubt("their widths, as the dashes show", " to none" + OR_ONE_COLUMN);
    }
  }

  private static String nameOf(String delimiter) {
    char c = delimiter.charAt(0);
    String code = c == '\t' ? "tab" : String.format(Locale.ROOT, "U+%04X", (int) c);
    return c < ' ' ? code : "'" + delimiter + "'";
  }

  private static Rejection inDoubt(String separators, String adviceEnd) {
    String doubt = "From line 1 on, the columns could be separated by " + separators;
    return new Rejection(
        ErrorCode.AMBIGUOUS_DELIMITER, doubt + ". Set " + FlatFileFields.DELIMITER + adviceEnd);
  }
}
