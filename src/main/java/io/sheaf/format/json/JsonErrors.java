package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.regex.Pattern;

/** Puts Jackson's complaints into a user's words. */
final class JsonErrors {
  /** Character codes, source references and advice on parser features. */
  private static final Pattern JARGON =
      Pattern.compile(
          "(?s),? \\(?code \\d+( / 0x\\p{XDigit}+)?(?=\\))(\\)(?=\\)))?|: enable .*| \\((not"
              + " recognized|for |consider ).*");

  private JsonErrors() {}

  static Rejection of(JsonProcessingException failure, JsonLocation reached) {
    String where = describe(failure.getLocation() == null ? reached : failure.getLocation());
    String said = String.valueOf(failure.getOriginalMessage());
    if (failure instanceof StreamConstraintsException) {
      return new Rejection(
          ErrorCode.VALUE_TOO_LONG,
          "A number or name near "
              + where
              + " passes the limit of 1,000 digits or 50,000 bytes. Send such a value as a"
              + " string.");
    }
    if (said.contains("end-of-input")) {
      return new Rejection(
          ErrorCode.MALFORMED_JSON,
          "The JSON breaks off at "
              + where
              + ". Check that the whole document was sent, and that its quotes and brackets are"
              + " closed.");
    }
    if (said.contains("Invalid UTF-8") || said.contains("code 0)")) {
      return new Rejection(
          ErrorCode.WRONG_ENCODING,
          "The bytes at " + where + " are not JSON in UTF-8. Convert the document to UTF-8.");
    }
    String cause =
        JARGON
            .matcher(said)
            .replaceAll("")
            .replace("(CTRL-CHAR)", "control character")
            .replace("comment?", "comment");
    return new Rejection(
        ErrorCode.MALFORMED_JSON,
        "Not valid JSON at " + where + ". " + cause + ". Correct the document there.");
  }

  static String describe(JsonLocation location) {
    // Jackson counts lines and columns in an int.
    return location.getByteOffset() > Integer.MAX_VALUE
        ? "byte " + location.getByteOffset()
        : "line " + location.getLineNr() + ", column " + location.getColumnNr();
  }

  static String describe(JsonToken token) {
    switch (token) {
      case START_OBJECT:
        return "an object";
      case START_ARRAY:
        return "an array";
      case VALUE_STRING:
        return "a string";
      default:
        return token.isNumeric() ? "a number" : token.asString();
    }
  }
}
