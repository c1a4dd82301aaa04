package io.sheaf.format.csv;

import io.sheaf.format.FormatFields;
import io.sheaf.format.InputFormat;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of GROUP and BATCH that describe flat files. */
public final class FlatFileFields {
  private static final Pattern CODE = Pattern.compile("(?i)U\\+([0-9A-F]{4})|\\\\t");

  public static final Field<Boolean> HAS_HEADER =
      Field.flag("hasHeader", "Has Header", true)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "Whether each file has a row of column names. Without one, give Column Names,"
                  + " or name columns by their numbers from 1.");
  public static final Field<Optional<String>> DELIMITER =
      Field.verbatim("delimiter", "Delimiter", "auto", FlatFileFields::delimiter)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "What stands between columns: auto finds it in each file, or give one or more"
                  + " characters, tab, space, or a code such as U+001F. Write none for fixed "
                  + "widths, where Key takes positions such as 5-14.");

  public static final Field<TextQualifier> TEXT_QUALIFIER =
      Field.choice("textQualifier", "Text Qualifier", TextQualifier.class)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "The quote around a value that holds the delimiter or a line end, as in "
                  + "\"Smith, J\".");

  public static final Field<String> ESCAPE_CHARACTER =
      Field.parsed("escapeCharacter", "Escape Character", "", FlatFileFields::escape)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "Only for files that mark a delimiter or a quote as text with a character "
                  + "before it, such as the backslash in Smith\\, J.");

  public static final Field<ColumnNames> COLUMN_NAMES =
      Field.parsed("columnNames", "Column Names", "", ColumnNames::new)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "For a file without a header, the names of all its columns, such as No, Item,"
                  + " Qty. In a file with one, a few names help to find it under a title, and Inv"
                  + " # -> INVOICE_NUM renames a column.");

  public static final Field<ShortRows> SHORT_ROWS =
      Field.choice("shortRows", "Short Rows", ShortRows.class)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "What happens to a row with fewer cells than the header, such as 7,Bolt under"
                  + " No,Item,Note.");

  public static final Field<Long> TRAILER_ROWS =
      Field.integer("trailerRows", "Trailer Rows", 0, 0, 1000)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "How many rows to leave out at the end of each file, such as 1 for a total. "
                  + "Blank rows do not count.");

  public static final Field<String> TRAILER_START =
      Field.text("trailerStart", "Trailer Start")
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "The text with which the first of the Trailer Rows begins, such as Total, so "
                  + "that a file that was cut short is rejected. Write none if a last row named "
                  + "Total is data.");

  public static final Field<String> RECORD_START =
      Field.text("recordStart", "Record Start")
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp(
              "Only for files of header and detail rows: the first column's text in a row "
                  + "that starts a record, such as H. That row has the key, and the rows under it"
                  + " stay with it.");
  public static final Field<Charset> CHARSET =
      Field.parsed("charset", "Character Set", "UTF-8", FlatFileFields::charset)
          .shownWhen(FormatFields.INPUT_FORMAT, InputFormat.CSV)
          .withHelp("The flat files' encoding, such as UTF-8, windows-1252 or UTF-16.");

  private FlatFileFields() {}

  public static List<Field<?>> all() {
    return Arrays.asList(
        HAS_HEADER,
        COLUMN_NAMES,
        DELIMITER,
        CHARSET,
        TEXT_QUALIFIER,
        ESCAPE_CHARACTER,
        SHORT_ROWS,
        TRAILER_ROWS,
        TRAILER_START,
        RECORD_START);
  }

  private static Optional<String> delimiter(String typed) {
    // Not trim(): a tab or a control character can be the delimiter.
    String text = typed.replaceAll("^ +| +$", "");
    switch (text.toLowerCase(Locale.ROOT)) {
      case "auto":
        return Optional.empty();
      case "none":
        return Optional.of(CsvDialect.NO_DELIMITER);
      case "tab":
        return Optional.of("\t");
      case "space":
        return Optional.of(" ");
      default:
        String characters = decoded(text);
        // A word such as "comma" would be looked for letter by letter.
        if (text.matches("[A-Za-z]{3,}") || !characters.matches("[^\\r\\n]+")) {
          throw new SettingException(
              "'"
                  + text
                  + "' cannot separate columns. Give the characters themselves, or auto, none, tab,"
                  + " space or a code such as U+001F.");
        }
        return Optional.of(characters);
    }
  }

  private static String escape(String text) {
    String character = text.equalsIgnoreCase("none") ? "" : decoded(text);
    if (character.length() > 1 || character.matches("\\s")) {
      throw new SettingException(
          "'" + text + "' is not one character, such as a backslash, other than white space.");
    }
    return character;
  }

  /** Puts characters in place of their codes. */
  private static String decoded(String text) {
    StringBuffer characters = new StringBuffer();
    Matcher code = CODE.matcher(text);
    while (code.find()) {
      char character = code.group(1) == null ? '\t' : (char) Integer.parseInt(code.group(1), 16);
      code.appendReplacement(characters, Matcher.quoteReplacement(String.valueOf(character)));
    }
    return code.appendTail(characters).toString();
  }

  private static Charset charset(String name) {
    try {
      // Outputs are written in it too, which a charset that only decodes refuses here.
      return Charset.forName(name).newEncoder().charset();
    } catch (IllegalArgumentException | UnsupportedOperationException e) {
      throw new SettingException(
          "'" + name + "' is not a known character set, such as UTF-8 or windows-1252.", e);
    }
  }
}
