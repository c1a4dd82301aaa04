package io.sheaf.format.csv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds where one row ends, and where its cells lie. It keeps what it found until the next row. */
final class RowSplitter {
  static final int MAX_COLUMNS = 100_000;

  final CsvSyntax syntax;
  private final int delimiterStart;

  // The start and the end of each cell in the row. Those of a quoted one lie inside the quotes.
  private int[] bounds = new int[32];
  private int cells;
  private @Nullable String fault;

  RowSplitter(CsvSyntax syntax) {
    this.syntax = syntax;
    delimiterStart = syntax.delimiter.isEmpty() ? CsvSyntax.NONE : syntax.delimiter.charAt(0);
  }

  /** The cells of a text that is one row. */
  static CsvRow rowOf(String text, CsvSyntax syntax) {
    RowSplitter splitter = new RowSplitter(syntax);
    splitter.split(text, 0);
    return new CsvRow(text, splitter.bounds(), syntax, 0, false, null);
  }

  /** Returns the index of the row's line end, or else the text's length. */
  int split(String text, int start) {
    cells = 0;
    fault = null;
    int at = start;
    while (true) {
      int opening = skipSpaces(text, at);
      boolean quoted = opening < text.length() && text.charAt(opening) == syntax.qualifier;
      at = quoted ? quotedCell(text, start, at, opening) : plainCell(text, start, at);
      if (fault != null || cells > MAX_COLUMNS || endsRow(text, at)) {
        return at;
      }
      at += syntax.delimiter.length();
    }
  }

  /** What is wrong with a quoted field of the row, such as "is never closed". */
  @Nullable String fault() {
    return fault;
  }

  /** Whether the row has so many columns that splitting gave up. */
  boolean isTooWide() {
    return cells > MAX_COLUMNS;
  }

  int[] bounds() {
    return Arrays.copyOf(bounds, 2 * cells);
  }

  private int plainCell(String text, int rowStart, int start) {
    int escape = syntax.escape;
    int at = start;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n' || c == '\r' || (c == delimiterStart && isDelimiter(text, at))) {
        break;
      }
      if (c == escape) {
        at += syntax.protectedLength(text, at);
      }
    }
    add(start - rowStart, at - rowStart);
    return at;
  }

  private int quotedCell(String text, int rowStart, int start, int opening) {
    int closing = closingQualifier(text, opening + 1);
    if (closing == text.length()) {
      fault = "is never closed";
      return closing;
    }
    int end = skipSpaces(text, closing + 1);
    if (endsRow(text, end) || isDelimiter(text, end)) {
      add(opening + 1 - rowStart, closing - rowStart);
      return end;
    }
    int plainEnd = plainCell(text, rowStart, start);
    // After a space, quotes that hide no delimiter or line end can be those of prose.
    if (opening > start && plainEnd > closing) {
      return plainEnd;
    }
    fault = "has text after its closing quote";
    while (!endsRow(text, end)) {
      end++;
    }
    return end;
  }

  private int closingQualifier(String text, int from) {
    int qualifier = syntax.qualifier;
    int escape = syntax.escape;
    for (int at = from; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == qualifier) {
        if (at + 1 == text.length() || text.charAt(at + 1) != c) {
          return at;
        }
        at++;
      } else if (c == escape) {
        at += syntax.protectedLength(text, at);
      }
    }
    return text.length();
  }

  private int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) == ' ' && !isDelimiter(text, at)) {
      at++;
    }
    return at;
  }

  private boolean isDelimiter(String text, int at) {
    return text.charAt(at) == delimiterStart
        && (syntax.delimiter.length() == 1 || text.startsWith(syntax.delimiter, at));
  }

  private static boolean endsRow(String text, int at) {
    return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  private void add(int start, int end) {
    if (2 * cells == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * cells);
    }
    bounds[2 * cells] = start;
    bounds[2 * cells++ + 1] = end;
  }
}
