package io.sheaf.value;

/** White space, including the no-break spaces that spreadsheets and locales write. */
public final class Spaces {
  private Spaces() {}

  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
  }
}
