package io.sheaf.value;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;

/** How messages speak of a value. */
public final class ValueMessages {

  private static final int LONGEST_QUOTED = 60;

  private ValueMessages() {}

  /** The cause goes on from the quoted text, as in "is not a number". */
  public static Rejection invalid(String text, String cause) {
    return new Rejection(ErrorCode.INVALID_VALUE, quoted(text) + " " + cause);
  }

  /** In quotes, and short. */
  public static String quoted(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTED
            ? text.substring(0, text.offsetByCodePoints(LONGEST_QUOTED + 1, -1)) + "..."
            : text)
        + "'";
  }
}
