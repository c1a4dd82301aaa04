package io.sheaf.database.type;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.util.Locale;
import java.util.function.Predicate;

/** The characters that a database can store outside its national columns. */
public final class CharacterSet {
  public static final CharacterSet UNICODE = new CharacterSet("Unicode", text -> true);

  private static final char LAST_ASCII = 127;

  private final String name;
  private final Predicate<String> holds;

  public CharacterSet(String name, Predicate<String> holds) {
    this.name = name;
    this.holds = holds;
  }

  /** Refuses a text in which the database would silently replace a character. */
  public void check(String text) throws Rejection {
    if (this == UNICODE || isAscii(text) || holds.test(text)) {
      return;
    }
    int lacking =
        text.codePoints()
            .filter(c -> !holds.test(new String(Character.toChars(c))))
            .findFirst()
            .orElse(text.codePointAt(0));
    throw new Rejection(
        ErrorCode.INVALID_VALUE,
        String.format(
            Locale.ROOT,
            "the database's character set %s has no '%c' (U+%04X). Replace that character, or use"
                + " an NVARCHAR2 or NCLOB column.",
            name,
            lacking,
            lacking));
  }

  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > LAST_ASCII) {
        return false;
      }
    }
    return true;
  }
}
