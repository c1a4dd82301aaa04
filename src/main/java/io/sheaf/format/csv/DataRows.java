package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows under a header that are data: without its repeats, lines of dashes and the trailer. */
final class DataRows {
  private static final int LONGEST_TRAILER_SEEN = 5;
  private static final Pattern DASHES = Pattern.compile(" *+-{3,}+ *+");
  private static final Pattern LINE = Pattern.compile("[|+ ]*+---[-|+ ]*+");

  private final CsvScanner scanner;
  private final CsvOptions options;
  private final @Nullable CsvRow header;
  private final List<String> names;
  private final Set<String> nameSet;
  private final Deque<CsvRow> ahead = new ArrayDeque<>();
  private boolean underHeader;
  private boolean underlined;
  private @Nullable CsvRow latest;
  private long count;

  DataRows(CsvScanner scanner, CsvOptions options, @Nullable CsvRow header) {
    this.scanner = scanner;
    this.options = options;
    this.header = header;
    underHeader = header != null;
    names = header == null ? Collections.emptyList() : header.names();
    nameSet = new HashSet<>(names);
  }

  /** Null after the last. */
  @Nullable CsvRow next() throws IOException, Rejection {
    while (readAhead(options.trailerRows + 1)) {
      CsvRow row = ahead.remove();
      boolean isLine = header != null && isLine(row, header);
      underlined |= isLine && underHeader;
      underHeader = header != null && repeats(row, header);
      if (!isLine && !underHeader) {
        count++;
        latest = row;
        return row;
      }
    }
    return null;
  }

  /** Whether a line of dashes has shown the header to be one. */
  boolean isHeaderUnderlined() {
    return underlined;
  }

  /**
   * Adds the remedy for a trailer to a row's rejection, if the row can be one. Reading ends here.
   */
  Rejection withTrailerAdvice(Rejection rejection, CsvRow row) {
    int closingRows = row.equals(latest) ? closingRows(row) : 0;
    if (closingRows == 0) {
      return rejection;
    }
    Problem problem = rejection.problem();
    return new Rejection(
        problem.withText(
            problem.text()
                + (closingRows == 1
                    ? " If this last row is a total or a trailer"
                    : " If the last " + closingRows + " rows are totals or a trailer")
                + ", not data, set Trailer Rows (trailerRows) to "
                + closingRows
                + "."));
  }

  /** The rows from this one to the file's end, if none after it can be a record; otherwise 0. */
  private int closingRows(CsvRow row) {
    try {
      if (readAhead(options.trailerRows + LONGEST_TRAILER_SEEN)) {
        return 0;
      }
    } catch (IOException | Rejection unreadable) {
      return 0;
    }
    // Under a header that no row has fitted yet, short rows may well be the data.
    int fewestCells =
        header == null || count == 1 || row.isMalformed() || options.hasDetailRows()
            ? 0
            : header.width();
    boolean recordFollows =
        ahead.stream()
            .limit(ahead.size() - (long) options.trailerRows)
            .anyMatch(later -> later.cells().size() >= fewestCells);
    return recordFollows ? 0 : 1 + ahead.size();
  }

  private boolean readAhead(int rows) throws IOException, Rejection {
    while (ahead.size() < rows) {
      CsvRow row = scanner.next();
      if (row == null) {
        return false;
      }
      ahead.add(row);
    }
    return true;
  }

  /**
   * Reports and files that were joined end to end repeat their header, each with its own padding.
   * One equal cell could well be data, unless a byte order mark or an underline shows it is not.
   */
  private boolean repeats(CsvRow row, CsvRow first) throws IOException, Rejection {
    if (row.width() != names.size()
        || !nameSet.contains(CsvRow.trimmed(row.cells().get(row.width() - 1)))) {
      return false;
    }
    List<String> itsNames = row.names();
    if (itsNames.equals(names)) {
      return names.size() > 1
          || row.isAfterMark()
          || options.hasPositions()
          || (underlined && readAhead(1) && ahead.element().isDashes());
    }
    if (nameSet.equals(new HashSet<>(itsNames))) {
      throw new Rejection(
          ErrorCode.DIFFERENT_COLUMNS,
          "The row at "
              + row.position()
              + " is the header at "
              + first.position()
              + " in another order: "
              + row.excerpt()
              + ". Send files that were joined as separate documents.");
    }
    return false;
  }

  /**
   * Reports underline each column's name, or draw a line across. Further down, dashes can be data.
   */
  private boolean isLine(CsvRow row, CsvRow first) {
    boolean tooShort =
        row.cells().size() < first.cells().size()
            && row.width() < first.width()
            && !options.hasDetailRows();
    if ((tooShort || (underHeader && options.hasPositions()))
        && LINE.matcher(row.text()).matches()) {
      return true;
    }
    return underHeader
        && IntStream.range(0, row.cells().size())
            .allMatch(
                i ->
                    DASHES.matcher(row.cells().get(i)).matches()
                        || (row.isBlank(i) && (i >= first.width() || first.isBlank(i))));
  }
}
