package io.sheaf.format.csv;

import static java.util.Objects.requireNonNull;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Under Text Qualifier AUTO, rejects a file whose rows suggest that it is quoted in another way.
 */
final class QuotingDoubts {
  private static final int FEWEST_COLUMNS = 3;
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]++");

  private final CsvSyntax syntax;
  private final boolean doubtsLines;
  private final boolean doubtsCells;
  private final boolean anyLength;

  /** Null unless rows are checked for empty cells beyond the header. */
  private final @Nullable SpareCells spareCells;

  /** The numbers of cells that whole rows are known to have. */
  private final BitSet rowLengths = new BitSet();

  // The first row without a split cell, and until it comes, the longest with one.
  private @Nullable CsvRow firstPlain;
  private @Nullable CsvRow longestSplit;

  QuotingDoubts(CsvOptions options, CsvSyntax syntax, @Nullable CsvHeader header, CsvSample sample)
      throws IOException {
    this.syntax = syntax;
    boolean auto = options.qualifier == TextQualifier.AUTO && !options.hasPositions();
    // Comma-separated files come from writers that quote properly; other exports often quote
    // nothing.
    doubtsLines = auto && !syntax.delimiter.equals(",");
    anyLength = header == null || options.hasDetailRows();
    doubtsCells = auto && anyLength;
    spareCells =
        header != null && auto && !anyLength && !syntax.delimiter.equals(" ")
            ? new SpareCells(header)
            : null;
    if (header != null) {
      rowLengths.set(header.names.size(), header.cellCount + 1);
    }
    if (anyLength && doubtsLines) {
      sample.rows(syntax, CsvSample.ROWS, options.trailerRows).stream()
          .filter(row -> !spansLines(row))
          .forEach(row -> rowLengths.set(row.cells().size()));
    }
  }

  void check(CsvRow row) throws Rejection {
    if (doubtsLines) {
      checkLines(row);
    }
    if (doubtsCells) {
      checkCells(row);
    }
    if (spareCells != null) {
      spareCells.check(row);
    }
  }

  private static boolean spansLines(CsvRow row) {
    return row.text().indexOf('\n') >= 0 || row.text().indexOf('\r') >= 0;
  }

  private void checkLines(CsvRow row) throws Rejection {
    if (!spansLines(row)) {
      if (anyLength) {
        rowLengths.set(row.cells().size());
      }
      return;
    }
    int lines = 0;
    for (Matcher line = LINE.matcher(row.text()); line.find(); ) {
      CsvRow alone = RowSplitter.rowOf(line.group(), syntax.withoutQualifier(), 0);
      int cells = alone.cells().size();
      if (alone.width() > 0) {
        if (cells < FEWEST_COLUMNS || !(rowLengths.get(cells) || rowLengths.isEmpty())) {
          return;
        }
        lines++;
      }
    }
    throw new Rejection(
        ErrorCode.AMBIGUOUS_QUALIFIER,
        "A quoted field in the row at "
            + row.position()
            + " spans "
            + lines
            + " lines, each of which could be a row by itself. Set Text Qualifier (textQualifier)"
            + " to NONE if quotes are only text, as in 5\" pipe, or to DOUBLE if they enclose"
            + " fields.");
  }

  private void checkCells(CsvRow row) throws Rejection {
    if (firstPlain != null && row.cells().size() <= firstPlain.cells().size()) {
      return;
    }
    CsvRow suspect = longestSplit;
    if (advice(row) == null) {
      firstPlain = firstPlain == null ? row : firstPlain;
    } else if (suspect == null || row.cells().size() > suspect.cells().size()) {
      suspect = row;
      longestSplit = row;
    }
    if (suspect != null
        && firstPlain != null
        && suspect.cells().size() > firstPlain.cells().size()) {
      throw split(suspect, "that at " + firstPlain.position(), requireNonNull(advice(suspect)));
    }
  }

  private static Rejection split(CsvRow row, String measure, String advice) {
    return new Rejection(
        ErrorCode.AMBIGUOUS_QUALIFIER,
        "The row at "
            + row.position()
            + " has more columns than "
            + measure
            + ", and "
            + advice
            + " If it is only text, set Text Qualifier (textQualifier) to DOUBLE.");
  }

  /** What could have held a split cell of the row together, and how to say so; null if nothing. */
  private @Nullable String advice(CsvRow row) {
    if (row.text().indexOf('\\') < 0 && row.text().indexOf('\'') < 0) {
      return null;
    }
    for (int i = 0; i < row.cells().size(); i++) {
      String cell = row.isQuoted(i) ? "" : row.cells().get(i);
      if (syntax.escape == CsvSyntax.NONE && cell.endsWith("\\") && i < row.cells().size() - 1) {
        return "a backslash before a delimiter. If that protects it, set Escape Character"
            + " (escapeCharacter) to a backslash.";
      }
      String text = cell.trim();
      if (text.startsWith("'") && (text.length() == 1 || !text.endsWith("'"))) {
        return "a cell that opens with ' and does not close it. If that quotes a field, set Text"
            + " Qualifier (textQualifier) to SINGLE.";
      }
    }
    return null;
  }

  /**
   * Empty cells beyond the header are usually spare delimiters. But a delimiter inside a value
   * gives one too, by pushing an empty last column out.
   */
  private final class SpareCells {
    private final CsvHeader header;
    private final int last;
    private @Nullable CsvRow shortest;
    private @Nullable CsvRow longest;
    private boolean lastCanBeEmpty;

    SpareCells(CsvHeader header) {
      this.header = header;
      last = header.names.size() - 1;
    }

    /** Nobody quotes what follows a spare delimiter. */
    private boolean endsInEmptyValue(CsvRow row) {
      int end = row.cells().size() - 1;
      return row.isBlank(last) || (end > last && row.isQuoted(end));
    }

    private CellKind lastKind(CsvRow row) {
      return CellKind.of(row.cells().get(last));
    }

    void check(CsvRow row) throws Rejection {
      int cells = row.cells().size();
      if (cells <= last || row.width() > last + 1) {
        return; // The layout rejects it.
      }
      String advice = cells > header.cellCount ? advice(row) : null;
      if (advice != null) {
        throw split(row, header.source(), advice);
      }
      lastCanBeEmpty |= endsInEmptyValue(row);
      shortest = shortest == null || cells < shortest.cells().size() ? row : shortest;
      longest = longest == null || cells > longest.cells().size() ? row : longest;
      if (longest.cells().size() <= Math.max(header.cellCount, shortest.cells().size())) {
        return;
      }
      boolean pairIsNew = row.equals(shortest) || row.equals(longest);
      if (lastCanBeEmpty || (pairIsNew && lastKind(longest) != lastKind(shortest))) {
        throw new Rejection(
            ErrorCode.AMBIGUOUS_QUALIFIER,
            "The row at "
                + longest.position()
                + " has more columns than "
                + header.source()
                + " and the row at "
                + shortest.position()
                + ": "
                + longest.excerpt()
                + ". If a value holds the delimiter, as 1,25 holds a comma, the file needs quotes"
                + " around it or another delimiter. If the row only ends in spare delimiters, set"
                + " Text Qualifier (textQualifier) to DOUBLE.");
      }
    }
  }
}
