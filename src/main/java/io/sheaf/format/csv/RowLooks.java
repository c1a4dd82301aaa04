package io.sheaf.format.csv;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells names from data and titles by their looks, where no setting names the header. */
final class RowLooks {
  private static final int LONGEST_VALUE = 64;
  private static final Pattern CODE = Pattern.compile("\\d{4}");
  private static final String NUMBER =
      "[-+\u2212(\\p{Sc}\\h]*[.,]?\\d[\\d.,'\u2019\\h]*(e[-+]?\\d+)?[-+)%\\p{Sc}\\h]*";
  private static final String DATE =
      "(\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{1,2}[-/. ]\\p{L}{3,9}[-/. ]\\d{2,4}"
          + "|\\p{L}{3,9} \\d{1,2}, \\d{4}|\\d{8}(?=T))([T, ].*\\d.*|Z|[-+][\\d:]+)?";
  private static final Pattern VALUE = Pattern.compile("(?i)" + NUMBER + "|" + DATE);

  private RowLooks() {}

  /** Whether a row holds a number, a date or a code, and the next has values in the same cells. */
  static boolean isLikeData(CsvRow row, CsvRow next) {
    if (!hasDigit(row.text())) {
      return false;
    }
    boolean holdsValue = false;
    for (int i = 0; i < Math.min(row.size(), next.size()); i++) {
      boolean isValue = isValue(row, i);
      if (!row.isBlank(i) && !next.isBlank(i) && isValue != isValue(next, i)) {
        return false;
      }
      holdsValue |=
          isValue || (CODE.matcher(row.cell(i)).find() && CODE.matcher(next.cell(i)).find());
    }
    return holdsValue;
  }

  /** For rows without delimiters: whether both have a digit at the same position. */
  static boolean shareADigit(CsvRow row, CsvRow next) {
    String text = row.text();
    String below = next.text();
    return IntStream.range(0, Math.min(text.length(), below.length()))
        .anyMatch(i -> Character.isDigit(text.charAt(i)) && Character.isDigit(below.charAt(i)));
  }

  /** Whether a row has gaps that a later one fills: two, or one if that could be a row of names. */
  static boolean isTitleOver(CsvRow row, CsvRow later) {
    int gaps = 0;
    // The first column often has no name, since it holds row labels.
    for (int i = 1; i < row.size(); i++) {
      gaps += row.isBlank(i) && !later.isBlank(i) ? 1 : 0;
    }
    return gaps > 1 || (gaps == 1 && !holdsValue(later) && !later.isDashes());
  }

  /** Whether the first row is all names, one of them over only numbers or dates in enough rows. */
  static boolean headsValues(List<CsvRow> rows, int enough) {
    CsvRow row = rows.get(0);
    if (rows.size() <= enough || row.isDashes() || holdsValue(row)) {
      return false;
    }
    CsvRow[] below =
        rows.stream()
            .filter(later -> !later.isDashes() && !later.text().equals(row.text()))
            .toArray(CsvRow[]::new);
    return below.length >= enough
        && IntStream.range(0, row.width())
            .filter(i -> !row.isBlank(i) && isValue(below[0], i))
            .anyMatch(i -> Arrays.stream(below).allMatch(it -> it.isBlank(i) || isValue(it, i)));
  }

  private static boolean holdsValue(CsvRow row) {
    return IntStream.range(0, row.width()).anyMatch(i -> isValue(row, i));
  }

  /** Whether a cell holds a number or a date. */
  private static boolean isValue(CsvRow row, int cell) {
    String text = row.isBlank(cell) ? "" : row.cell(cell).trim();
    return text.length() <= LONGEST_VALUE && hasDigit(text) && VALUE.matcher(text).matches();
  }

  static boolean hasDigit(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= '0' && text.charAt(i) <= '9') {
        return true;
      }
    }
    return false;
  }
}
