package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.Deque;
import java.util.function.Predicate;

/** The closing rows that are left out of each file. In a file that was cut short they are data. */
public final class Trailer {
  final int rows;
  private final String start;

  /** The start is empty if the user gave none. */
  public Trailer(int rows, String start) {
    this.rows = rows;
    this.start = start;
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
                  + " trailer begins in Trailer Start (trailerStart).");
        }
      }
    } else if (last.size() < rows || !beginsWithStart(last.element())) {
      String remedy =
          "It seems cut short. Send the whole file, or correct Trailer Start (trailerStart) or"
              + " Trailer Rows (trailerRows).";
      throw last.size() < rows
          ? new Rejection(ErrorCode.MISSING_TRAILER, "The file ends before its trailer. " + remedy)
          : last.element()
              .quoted(
                  ErrorCode.MISSING_TRAILER,
                  "should begin the file's trailer with '" + start + "'",
                  remedy);
    }
  }

  /** A total's label may stand in quotes, or behind empty cells. */
  private boolean beginsWithStart(CsvRow row) {
    return row.text().startsWith(start) || String.join(" ", row.names()).trim().startsWith(start);
  }
}
