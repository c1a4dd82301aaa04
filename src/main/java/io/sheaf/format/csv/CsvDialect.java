package io.sheaf.format.csv;

import java.nio.charset.Charset;
import java.util.Optional;

/** What the user says of the characters in a call's flat files. */
public final class CsvDialect {
  /** The delimiter of a file whose rows have no columns, only character positions. */
  public static final String NO_DELIMITER = "";

  final Charset charset;

  /** Empty means each file's own. */
  final Optional<String> delimiter;

  final boolean hasPositions;
  final boolean doubtsQuoting;
  private final TextQualifier qualifier;
  private final int escape;

  /** The escape is one character, or empty. */
  public CsvDialect(
      Charset charset, Optional<String> delimiter, TextQualifier qualifier, String escape) {
    this.charset = charset;
    this.delimiter = delimiter;
    this.qualifier = qualifier;
    hasPositions = delimiter.equals(Optional.of(NO_DELIMITER));
    doubtsQuoting = qualifier == TextQualifier.AUTO && !hasPositions;
    // A qualifier that escapes itself is the doubling that always applies.
    this.escape = escape.isEmpty() || qualifier.isIn(escape) ? CsvSyntax.NONE : escape.charAt(0);
  }

  /** Whether a character can be the delimiter, since no setting gives it another meaning. */
  boolean isFree(String character) {
    return character.charAt(0) != escape && !qualifier.isIn(character);
  }

  CsvSyntax syntax(String itsDelimiter) {
    return hasPositions
        ? new CsvSyntax(NO_DELIMITER, CsvSyntax.NONE, CsvSyntax.NONE)
        : new CsvSyntax(itsDelimiter, qualifier.character, escape);
  }
}
