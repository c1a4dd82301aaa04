package io.sheaf.format.csv;

import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A file's rows as one delimiter splits them: the first ones to judge by, and all in order. */
final class CsvRows {
  final CsvScanner scanner;

  /** Those of the sample, without the trailer. */
  final List<CsvRow> first;

  /** The index of the header, or 0 if there is none; -1 if no first row has its names. */
  final int start;

  private final Deque<CsvRow> ahead = new ArrayDeque<>();

  CsvRows(CsvSample sample, String delimiter, CsvOptions options, HeaderFinder headers) {
    scanner = new CsvScanner(sample, options.dialect.syntax(delimiter));
    int trailer = options.trailer.rows;
    int most = headers.isByColumnNames() ? Integer.MAX_VALUE : CsvSample.ROWS + trailer;
    try {
      for (CsvRow row; ahead.size() < most && (row = scanner.nextAtHand()) != null; ) {
        ahead.add(row);
      }
    } catch (Rejection ignored) {
      // The delimiter may be at fault. If not, the scanner meets that row again.
    }
    first = new ArrayList<>(ahead);
    if (trailer > 0 && first.size() > trailer && (scanner.isAtEnd() || first.size() == most)) {
      first.subList(first.size() - trailer, first.size()).clear();
    }
    start = options.hasHeader ? headers.indexIn(first) : 0;
  }

  /** Whether so many rows are still to come. */
  boolean has(int rows) throws IOException, Rejection {
    for (CsvRow row; ahead.size() < rows && (row = scanner.next()) != null; ) {
      ahead.add(row);
    }
    return ahead.size() >= rows;
  }

  /** The rows to come, as far as {@link #has} has looked. The reader takes them from here. */
  Deque<CsvRow> ahead() {
    return ahead;
  }
}
