package io.sheaf.format.json;

import io.sheaf.format.FormatFields;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a document that is not JSON seems to be, and how its records can be read after all. */
enum OtherFormat {
  FLAT_FILE(
      "seems to be a flat file, such as CSV",
      "Put Sheaf's Batch before it, with "
          + FormatFields.INPUT_FORMAT
          + " CSV and "
          + FormatFields.OUTPUT_FORMAT
          + " JSON.",
      "Set " + FormatFields.INPUT_FORMAT + " to CSV."),
  XML(
      "begins with '<', as XML does",
      "Put a Boomi map from XML to JSON before it.",
      "Set " + FormatFields.INPUT_FORMAT + " to XML."),
  LEGACY_DATABASE(
      "begins with DBSTART, as those of Boomi's legacy Database connector do",
      "Put a Boomi map from its database profile to JSON before it.",
      "Put a Boomi map from its database profile to JSON before it.");

  static final int SAMPLE_BYTES = 1 << 10;

  /** A first line with a delimiter, or with another below it, and with no trace of JSON. */
  private static final Pattern ROWS =
      Pattern.compile(
          "(?![\\[/])(?![^\\r\\n]*\\{)(?!(?s:.*)\\n\\s*[{\\[])[^\\r\\n]*[,;\\t|`*\\r\\n]");

  private final String sign;
  private final String stepBefore;
  private final String setting;

  OtherFormat(String sign, String stepBefore, String setting) {
    this.sign = sign;
    this.stepBefore = stepBefore;
    this.setting = setting;
  }

  /** Judges by a document's first bytes, each as one character. Null if they tell nothing. */
  static @Nullable OtherFormat of(String start) {
    String text = start.trim();
    if (start.indexOf('\0') >= 0) {
      return null;
    }
    if (text.startsWith("<")) {
      return XML;
    }
    if (text.startsWith("DBSTART")) {
      return LEGACY_DATABASE;
    }
    return ROWS.matcher(text).lookingAt() ? FLAT_FILE : null;
  }

  Rejection rejection(boolean hasInputFormat) {
    return new Rejection(
        ErrorCode.MALFORMED_JSON,
        "Not JSON, from line 1, column 1: the document "
            + sign
            + ". This step reads JSON. "
            + (hasInputFormat ? setting : stepBefore));
  }
}
