package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows under a header that are data: without its repeats, lines of dashes and the trailer. */
final class DataRows {
  private static final Pattern LINE = Pattern.compile("[|+ ]*+---[-|+ ]*+");

  private final CsvRows rows;
  private final CsvOptions options;
  private final CsvSyntax syntax;
  private final @Nullable CsvHeader header;
  private boolean underHeader = true;
  private boolean underlined;
  private long count;

  /** The columns that every row of data has filled; kept only where there is a trailer. */
  private final BitSet alwaysFilled = new BitSet();

  /** The header, until there is a row of data. */
  private @Nullable CsvRow latest;

  DataRows(CsvRows rows, CsvOptions options, CsvSyntax syntax, @Nullable CsvHeader header) {
    this.rows = rows;
    this.options = options;
    this.syntax = syntax;
    this.header = header;
    latest = header == null ? null : header.row;
  }

  /** Null after the last, if the trailer is in order. */
  @Nullable CsvRow next() throws IOException, Rejection {
    while (rows.has(options.trailer.rows + 1)) {
      CsvRow row = rows.ahead().remove();
      if (header != null && header.row != null) {
        boolean isLine = isLine(row, header.row);
        underlined |= isLine && underHeader;
        underHeader = repeats(row, header);
        if (isLine || underHeader) {
          continue;
        }
      }
      if (options.trailer.rows > 0) {
        noteFilled(row);
      }
      count++;
      latest = syntax.spaced ? row.spaced() : row;
      return latest;
    }
    options.trailer.check(rows.ahead(), this::looksLikeData);
    if (count > 1 && latest != null) {
      options.trailer.checkLastData(latest);
    }
    return null;
  }

  /** Whether a line of dashes has shown the header to be one. */
  boolean isHeaderUnderlined() {
    return underlined;
  }

  /** Adds the remedy for a trailer to the rejection of a file's last row. Reading ends here. */
  Rejection withTrailerAdvice(Rejection rejection) throws IOException, Rejection {
    if (rows.has(options.trailer.rows + 1)) {
      return rejection;
    }
    Problem problem = rejection.problem();
    String advice =
        " If this last row is a total or a trailer, not data, set "
            + FlatFileFields.TRAILER_ROWS
            + " to ";
    return new Rejection(
        problem.withText(problem.text() + advice + (options.trailer.rows + 1) + "."));
  }

  private void noteFilled(CsvRow row) {
    if (count == 0) {
      alwaysFilled.set(0, row.width());
    }
    for (int i = alwaysFilled.nextSetBit(0); i >= 0; i = alwaysFilled.nextSetBit(i + 1)) {
      alwaysFilled.set(i, !row.isBlank(i));
    }
  }

  private boolean looksLikeData(CsvRow row) {
    if (latest == null || (options.hasDetailRows() && options.startsRecord(row))) {
      return true;
    }
    boolean isFull =
        count == 0 ? row.isAsFullAs(latest) : alwaysFilled.stream().noneMatch(row::isBlank);
    if (header == null || options.hasDetailRows()) {
      return row.size() == latest.size() && isFull;
    }
    return options.fits(row, header.named, header.names.size()) && isFull;
  }

  /**
   * Reports and files that were joined end to end repeat their header, each with its own padding.
   * One equal cell could well be data, unless a byte order mark or an underline shows it is not.
   */
  private boolean repeats(CsvRow row, CsvHeader first) throws IOException, Rejection {
    if (row.width() != first.named || !first.typedSet.contains(row.name(first.named - 1))) {
      return false;
    }
    List<String> names = row.names().subList(0, first.named);
    if (names.equals(first.typed)) {
      return first.named > 1
          || row.isAfterMark()
          || options.dialect.hasPositions
          || (underlined && rows.has(1) && rows.ahead().element().isDashes());
    }
    if (first.typedSet.equals(new HashSet<>(names))) {
      throw row.quoted(
          ErrorCode.DIFFERENT_COLUMNS,
          "is " + first.source() + " in another order",
          "Send files that were joined as separate documents.");
    }
    return false;
  }

  /** Reports underline each name, or draw a line across. Other dashes can be data. */
  private boolean isLine(CsvRow row, CsvRow first) {
    boolean across =
        row.size() < first.size() && row.width() < first.width() && !options.hasDetailRows();
    return across
        ? LINE.matcher(row.text()).matches()
        : underHeader && row.isDashes() && row.isAsFullAs(first);
  }
}
