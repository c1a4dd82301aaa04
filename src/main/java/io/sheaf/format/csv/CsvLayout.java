package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The syntax, line end and columns of a call's first flat file, to which the others conform. */
final class CsvLayout {
  final CsvSyntax syntax;
  final String lineEnd;
  final @Nullable CsvHeader header;
  final CsvColumns.Found found;
  private final boolean anyWidth;

  CsvLayout(
      CsvSyntax syntax,
      String lineEnd,
      @Nullable CsvHeader header,
      CsvColumns columns,
      CsvOptions options)
      throws Rejection {
    this.syntax = syntax;
    this.lineEnd = lineEnd;
    this.header = header;
    found = columns.new Found(header);
    anyWidth = options.allowsAnyWidth();
  }

  /** The header row of an output; null if there is none. */
  @Nullable String headerText() {
    if (header == null || header.row == null) {
      return null;
    }
    return header.names.equals(header.row.names()) ? header.row.text() : syntax.write(header.names);
  }

  /** For each of the first header's columns, its index in another. Namesakes keep their order. */
  private static int[] sources(CsvHeader first, CsvHeader other) throws Rejection {
    Map<String, Deque<Integer>> indexes = new HashMap<>();
    for (int i = 0; i < other.named; i++) {
      indexes
          .computeIfAbsent(other.names.get(i).toLowerCase(Locale.ROOT), name -> new ArrayDeque<>(1))
          .add(i);
    }
    int[] sources = IntStream.range(0, first.names.size()).toArray();
    for (int i = 0; i < first.named; i++) {
      Deque<Integer> found = indexes.get(first.names.get(i).toLowerCase(Locale.ROOT));
      if (other.named != first.named || found == null || found.isEmpty()) {
        throw differentColumns(first, other);
      }
      sources[i] = found.remove();
    }
    return sources;
  }

  private static boolean readsBack(CsvRow row, List<String> cells) {
    return row.size() == cells.size()
        && IntStream.range(0, row.size()).allMatch(i -> row.cell(i).equals(cells.get(i)));
  }

  private static Rejection differentColumns(CsvHeader first, CsvHeader other) {
    return new Rejection(
        ErrorCode.DIFFERENT_COLUMNS,
        String.format(
            "The columns of %s are %s, but the first document's are %s. Send files with the same"
                + " columns through one step, or turn off "
                + FlatFileFields.HAS_HEADER
                + " if they have none.",
            other.source(),
            other.excerpt(),
            first.excerpt()));
  }

  /** Brings rows into the layout. It serves every file with one syntax and header row. */
  final class Alignment {
    final CsvLayout layout = CsvLayout.this;
    final @Nullable CsvHeader itsHeader;
    private final CsvSyntax itsSyntax;
    private final int[] sources;
    private final boolean sameOrder;

    Alignment(CsvSyntax itsSyntax, @Nullable CsvHeader itsHeader) throws Rejection {
      this.itsSyntax = itsSyntax;
      this.itsHeader = itsHeader;
      sources = header == null || itsHeader == null ? new int[0] : sources(header, itsHeader);
      sameOrder = IntStream.range(0, sources.length).allMatch(i -> sources[i] == i);
      if (anyWidth && !sameOrder && header != null && itsHeader != null) {
        throw differentColumns(header, itsHeader);
      }
    }

    /** The place must be the same too, since messages name it. */
    boolean serves(CsvSyntax other, @Nullable CsvRow headerRow) {
      CsvRow own = itsHeader == null ? null : itsHeader.row;
      return itsSyntax.isLike(other)
          && (headerRow == null || (own != null && own.isSame(headerRow)));
    }

    /** Rejects a value in a last column without a name, if the layout has no such column. */
    void check(CsvRow row) throws Rejection {
      if (!anyWidth && row.width() > sources.length && header != null && itsHeader != null) {
        throw differentColumns(header, itsHeader);
      }
    }

    int size(CsvRow row) {
      return anyWidth ? row.size() : sources.length;
    }

    /** A row's value in a column of the layout. */
    String cell(CsvRow row, int column) {
      int source = sameOrder ? column : sources[column];
      return source < row.size() ? row.cell(source) : "";
    }

    /** A row as it was typed, unless it has to be written anew to fit the layout. */
    String text(CsvRow row) throws Rejection {
      if (sameOrder && itsSyntax.isLike(syntax) && row.size() == size(row)) {
        return row.text();
      }
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < size(row); column++) {
        cells.add(cell(row, column));
      }
      String text = syntax.write(cells);
      if (syntax.qualifier == CsvSyntax.NONE
          && !readsBack(RowSplitter.rowOf(text, syntax), cells)) {
        throw row.rejection(
            ErrorCode.DELIMITER_IN_VALUE,
            "cannot be written like the first document's, because a value would run into its"
                + " delimiter '"
                + syntax.delimiter
                + "' and "
                + FlatFileFields.TEXT_QUALIFIER
                + " is NONE. Send this file through a step of its own.");
      }
      return text;
    }
  }
}
