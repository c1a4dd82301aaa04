package io.sheaf.write.settings;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.SettingException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Delete When, as typed: {@code OPERATION = D, DELETE}, or {@code DELETED_AT IS NOT NULL}. */
public final class DeleteWhen {
  private static final Pattern NOT_NULL =
      Pattern.compile("(?i)([^=]*[^=\\s])\\s+IS\\s+NOT\\s+NULL\\s*");

  public final String field;

  /** Empty for IS NOT NULL. */
  private final List<String> values = new ArrayList<>();

  DeleteWhen(String text) {
    Matcher notNull = NOT_NULL.matcher(text);
    if (notNull.matches()) {
      field = unquoted(notNull.group(1));
      return;
    }
    String[] sides = text.split("=", 2);
    field = unquoted(sides[0]);
    for (String value : (sides.length < 2 ? "" : sides[1]).split(",", -1)) {
      values.add(unquoted(value));
    }
    if (field.isEmpty()
        || values.contains("")
        || field.matches(".*[!<>]")
        || values.get(0).startsWith("=")) {
      throw new SettingException(
          "'" + text + "' is not written like OPERATION = D, DELETE or DELETED_AT IS NOT NULL.");
    }
  }

  private static String unquoted(String text) {
    return text.trim().replaceFirst("^(['\"])(.*)\\1$", "$2");
  }

  /** Whether the field's value, on which the parser stands, marks its row for deleting. */
  public boolean matches(JsonParser json) throws IOException {
    String text = json.getText().trim();
    if (json.currentToken() == JsonToken.VALUE_NULL || text.isEmpty()) {
      return false;
    }
    return values.isEmpty()
        || (json.currentToken().isScalarValue()
            && values.stream().anyMatch(text::equalsIgnoreCase));
  }
}
