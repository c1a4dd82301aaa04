package io.sheaf.format.csv;

import static java.util.Objects.requireNonNull;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The syntax, line end and columns of a call's first flat file, to which the others conform. */
final class CsvLayout {
  final CsvSyntax syntax;
  final String lineEnd;
  final @Nullable CsvHeader header;

  CsvLayout(CsvSyntax syntax, String lineEnd, @Nullable CsvHeader header) {
    this.syntax = syntax;
    this.lineEnd = lineEnd;
    this.header = header;
  }

  /**
   * Matches a file's columns to this layout's. Rows of any length cannot be put in another order.
   */
  Alignment align(CsvSyntax itsSyntax, @Nullable CsvHeader itsHeader, boolean anyLength)
      throws Rejection {
    int[] sources = header == null || itsHeader == null ? new int[0] : sources(header, itsHeader);
    Alignment alignment = new Alignment(itsSyntax, anyLength ? null : itsHeader, sources);
    if (anyLength && !alignment.sameOrder) {
      throw differentColumns(requireNonNull(header), requireNonNull(itsHeader));
    }
    return alignment;
  }

  /** For each of the first header's columns, its index in another. Namesakes keep their order. */
  private static int[] sources(CsvHeader first, CsvHeader other) throws Rejection {
    Map<String, Deque<Integer>> indexes = new HashMap<>();
    for (int i = 0; i < other.names.size(); i++) {
      indexes
          .computeIfAbsent(CsvRow.comparable(other.names.get(i)), name -> new ArrayDeque<>(1))
          .add(i);
    }
    int[] sources = new int[first.names.size()];
    for (int i = 0; i < sources.length; i++) {
      Deque<Integer> found = indexes.get(CsvRow.comparable(first.names.get(i)));
      if (other.names.size() != sources.length || found == null || found.isEmpty()) {
        throw differentColumns(first, other);
      }
      sources[i] = found.remove();
    }
    return sources;
  }

  private static Rejection differentColumns(CsvHeader first, CsvHeader other) {
    return new Rejection(
        ErrorCode.DIFFERENT_COLUMNS,
        "The columns of "
            + other.source()
            + " are "
            + other.excerpt()
            + ", but the first document's are "
            + first.excerpt()
            + ". Send files with the same columns through one step, or turn off Has Header"
            + " (hasHeader) if they have none.");
  }

  /** Brings one file's rows into the layout. */
  final class Alignment {
    private final boolean sameSyntax;

    /** Null where rows may have any length. */
    private final @Nullable CsvHeader itsHeader;

    private final int[] sources;
    private final boolean sameOrder;
    private boolean anyFitted;

    private Alignment(CsvSyntax itsSyntax, @Nullable CsvHeader itsHeader, int[] sources) {
      this.sameSyntax =
          itsSyntax.delimiter.equals(syntax.delimiter) && itsSyntax.spaced == syntax.spaced;
      this.itsHeader = itsHeader;
      this.sources = sources;
      this.sameOrder = IntStream.range(0, sources.length).allMatch(i -> sources[i] == i);
    }

    /** A row's values in the layout's order; the row's own list if nothing has to change. */
    List<String> cells(CsvRow row) throws Rejection {
      List<String> cells = row.cells();
      if (header == null || itsHeader == null) {
        return cells;
      }
      if (cells.size() < sources.length || row.width() > sources.length) {
        throw wrongCount(row, itsHeader);
      }
      anyFitted = true;
      if (sameOrder && cells.size() == header.cellCount) {
        return cells;
      }
      List<String> aligned = new ArrayList<>(Collections.nCopies(header.cellCount, ""));
      for (int i = 0; i < sources.length; i++) {
        aligned.set(i, cells.get(sources[i]));
      }
      return aligned;
    }

    /** A row as it was typed, unless it has to be written anew to fit the layout. */
    String text(CsvRow row, List<String> aligned) throws Rejection {
      if (sameSyntax && aligned.equals(row.cells())) {
        return row.text();
      }
      String text = syntax.write(aligned);
      if (syntax.qualifier == CsvSyntax.NONE
          && !RowSplitter.rowOf(text, syntax, 0).cells().equals(aligned)) {
        throw new Rejection(
            ErrorCode.DELIMITER_IN_VALUE,
            "The row at "
                + row.position()
                + " cannot be written like the first document's, because a value would run into its"
                + " delimiter '"
                + syntax.delimiter
                + "' and Text Qualifier (textQualifier) is NONE. Send this file through a step of"
                + " its own.");
      }
      return text;
    }

    private Rejection wrongCount(CsvRow row, CsvHeader against) {
      return new Rejection(
          ErrorCode.WRONG_COLUMN_COUNT,
          "The row at "
              + row.position()
              + " does not match "
              + against.source()
              + " in its number of columns: "
              + row.cells().size()
              + " against "
              + sources.length
              + ". Every row needs every column. A field that holds the delimiter needs the Text"
              + " Qualifier (textQualifier) around it, or the Escape Character (escapeCharacter) in"
              + " it."
              + (sources.length == 1
                  ? " If the file has one column, set Delimiter (delimiter) to a character that it"
                      + " lacks, or to none for fixed widths."
                  : "")
              + (anyFitted || against.row == null
                  ? ""
                  : " If "
                      + against.excerpt()
                      + " is a title, give the header's names in Column Names (columnNames)."));
    }
  }
}
