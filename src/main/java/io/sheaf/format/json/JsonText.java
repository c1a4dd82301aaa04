package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** The text of values for JSON columns. */
public final class JsonText {
  private JsonText() {}

  /** The object or array that the parser stands on, with its numbers as they were typed. */
  public static String copy(JsonParser json) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = Json.FACTORY.createGenerator(text)) {
      copy(json, copy);
    }
    return text.toString();
  }

  /** The same of any value, into a generator. */
  static void copy(JsonParser json, JsonGenerator copy) throws IOException {
    int depth = copy.getOutputContext().getNestingDepth();
    do {
      if (json.currentToken().isNumeric()) {
        copy.writeNumber(json.getText());
      } else {
        copy.copyCurrentEvent(json);
      }
    } while (copy.getOutputContext().getNestingDepth() > depth && json.nextToken() != null);
  }

  /** Whether the text is exactly one JSON value. */
  public static boolean isValid(String text) {
    try (JsonParser json = Json.FACTORY.createParser(text)) {
      return json.nextToken() != null && json.skipChildren().nextToken() == null;
    } catch (IOException e) {
      return false;
    }
  }

  /** Whether a string in this valid JSON escapes one half of a surrogate pair without the other. */
  public static boolean hasHalfPair(String text) {
    if (!text.contains("\\ud") && !text.contains("\\uD")) {
      return false;
    }
    try (JsonParser json = Json.FACTORY.createParser(text)) {
      while (json.nextToken() != null) {
        if (json.getText()
            .codePoints()
            .anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes all that a reader gives as one string, a part at a time. */
  public static void writeString(JsonGenerator json, Reader text) throws IOException {
    json.writeString(text, -1);
    // Jackson stops there without a word.
    if (text.read() >= 0) {
      throw new IOException("A value is longer than " + Integer.MAX_VALUE + " characters.");
    }
  }
}
