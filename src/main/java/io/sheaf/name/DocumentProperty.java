package io.sheaf.name;

import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code PROPERTY(name)}, by which a setting takes a value from a dynamic document property. */
public final class DocumentProperty {
  /** Its group is the name, which may stand in quotes. */
  public static final String FORM = "PROPERTY\\s*\\(\\s*'?([^'()]*[^'()\\s])'?\\s*\\)";

  private static final Pattern WHOLE = Pattern.compile(FORM, Pattern.CASE_INSENSITIVE);

  private DocumentProperty() {}

  /** Null if the text is anything else. */
  public static @Nullable String nameIn(String text) {
    Matcher form = WHOLE.matcher(text);
    return form.matches() ? form.group(1) : null;
  }

  public static String written(String name) {
    return "PROPERTY(" + name + ")";
  }

  /**
   * The property's text.
   *
   * @param taker what needs it, for the message
   */
  public static String require(Document document, String name, Object taker) throws Rejection {
    String text = FieldNames.property(document, name);
    if (text == null || text.isEmpty()) {
      throw new Rejection(
          ErrorCode.MISSING_PROPERTY,
          taker
              + " takes the dynamic document property '"
              + name
              + "', which is not set, or is empty. Set it before this step.");
    }
    return text;
  }
}
