package io.sheaf.format.csv;

import java.util.List;
import java.util.StringJoiner;

/** How one flat file marks its cells: the way from typed text to values, and back. */
final class CsvSyntax {
  /** Stands for a character that is not in use. */
  static final int NONE = -1;

  final String delimiter;
  final int qualifier;
  final int escape;

  /** Whether a space after a delimiter belongs to it. */
  final boolean spaced;

  CsvSyntax(String delimiter, int qualifier, int escape) {
    this(delimiter, qualifier, escape, false);
  }

  private CsvSyntax(String delimiter, int qualifier, int escape, boolean spaced) {
    this.delimiter = delimiter;
    this.qualifier = qualifier;
    this.escape = escape;
    this.spaced = spaced;
  }

  CsvSyntax withSpace() {
    return new CsvSyntax(delimiter, qualifier, escape, true);
  }

  CsvSyntax withoutQualifier() {
    return new CsvSyntax(delimiter, NONE, escape, spaced);
  }

  /** Whether another file of the same call writes its rows in the same way. */
  boolean isLike(CsvSyntax other) {
    return delimiter.equals(other.delimiter) && spaced == other.spaced;
  }

  /** How many characters an escape at this index protects. Before any others, it is text. */
  int protectedLength(String text, int index) {
    int next = index + 1;
    if (text.startsWith(delimiter, next)) {
      return delimiter.length();
    }
    return next < text.length() && (text.charAt(next) == qualifier || text.charAt(next) == escape)
        ? 1
        : 0;
  }

  /** The value of a cell's text, which is given without the qualifiers around it. */
  String value(String typed, boolean quoted) {
    if (!(quoted && typed.indexOf(qualifier) >= 0)
        && !(escape != NONE && typed.indexOf(escape) >= 0)) {
      return typed;
    }
    StringBuilder value = new StringBuilder(typed.length());
    int at = 0;
    while (at < typed.length()) {
      char c = typed.charAt(at);
      int length = c == escape ? protectedLength(typed, at) : 0;
      if (length > 0) {
        value.append(typed, at + 1, at + 1 + length);
        at += 1 + length;
      } else {
        value.append(c);
        at += quoted && c == qualifier ? 2 : 1;
      }
    }
    return value.toString();
  }

  /**
   * A row of these values. With no qualifier and no escape, one that holds the delimiter breaks it.
   */
  String write(List<String> values) {
    StringJoiner row = new StringJoiner(spaced ? delimiter + " " : delimiter);
    for (String value : values) {
      String cell = escape == NONE ? value : doubled(value, escape);
      if (qualifier != NONE && needsQualifier(value)) {
        cell = (char) qualifier + doubled(cell, qualifier) + (char) qualifier;
      } else if (escape != NONE) {
        cell = cell.replace(delimiter, (char) escape + delimiter);
      }
      row.add(cell);
    }
    return row.toString();
  }

  private boolean needsQualifier(String value) {
    // A value's end can also run into a delimiter of several characters.
    return (value + delimiter).indexOf(delimiter) < value.length()
        || value.indexOf(qualifier) >= 0
        || value.indexOf('\n') >= 0
        || value.indexOf('\r') >= 0
        || value.startsWith(CsvText.MARK);
  }

  private static String doubled(String text, int character) {
    String one = String.valueOf((char) character);
    return text.replace(one, one + one);
  }
}
