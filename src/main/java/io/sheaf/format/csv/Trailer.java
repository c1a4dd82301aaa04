package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The closing rows that are left out of each file. In a file that was cut short they are data. */
public final class Trailer {
  private static final Pattern TOTAL =
      Pattern.compile("(?i)((grand )?totals?|sum|summe|gesamt(summe)?):?");

  final int rows;
  private final String start;

  /** The start is empty if the user gave none. */
  public Trailer(int rows, String start) {
    this.rows = rows;
    this.start = start;
  }

  /** Whether Trailer Start says that the files have no trailer. */
  public boolean isNone() {
    return rows == 0 && start.equalsIgnoreCase("none");
  }

  /** Rejects a total that would pass as a record because the settings say nothing of a trailer. */
  void checkLastData(CsvRow row) throws Rejection {
    if (rows == 0 && !isNone() && TOTAL.matcher(label(row)).matches()) {
      throw row.quoted(
          ErrorCode.AMBIGUOUS_TOTAL,
          "is the last, and looks like a total",
          "To leave it out, set "
              + FlatFileFields.TRAILER_ROWS
              + " to 1 and "
              + FlatFileFields.TRAILER_START
              + " to "
              + label(row)
              + ". To keep it, set Trailer Start to none.");
    }
  }

  /** Rejects a file whose last rows are not known to be its trailer. */
  void check(Deque<CsvRow> last, Predicate<CsvRow> looksLikeData) throws Rejection {
    if (start.isEmpty()) {
      for (CsvRow row : last) {
        if (!row.isDashes() && looksLikeData.test(row)) {
          throw row.quoted(
              ErrorCode.MISSING_TRAILER,
              "would be left out as a trailer, but looks like data",
              "If the file was cut short, send it again. If not, give the text with which its"
                  + " trailer begins in "
                  + FlatFileFields.TRAILER_START
                  + ".");
        }
      }
    } else if (rows > 0 && (last.size() < rows || !beginsWithStart(last.element()))) {
      String remedy =
          "It seems cut short. Send the whole file, or correct "
              + FlatFileFields.TRAILER_START
              + " or "
              + FlatFileFields.TRAILER_ROWS
              + ".";
      throw last.size() < rows
          ? new Rejection(ErrorCode.MISSING_TRAILER, "The file ends before its trailer. " + remedy)
          : last.element()
              .quoted(
                  ErrorCode.MISSING_TRAILER,
                  "should begin the file's trailer with '" + start + "'",
                  remedy);
    }
  }

  private boolean beginsWithStart(CsvRow row) {
    return row.text().startsWith(start) || label(row).startsWith(start);
  }

  /** A total's label may stand in quotes, or behind empty cells. */
  private static String label(CsvRow row) {
    int cell = 0;
    while (row.isBlank(cell)) {
      cell++;
    }
    return row.name(cell);
  }
}
