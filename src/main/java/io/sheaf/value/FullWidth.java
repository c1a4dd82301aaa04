package io.sheaf.value;

/** The wide forms of digits and marks, which East Asian keyboards type. */
final class FullWidth {
  private FullWidth() {}

  /** The text with ASCII characters in place of their full-width forms. */
  static String narrow(String text) {
    char[] narrow = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '！' && c <= '～') {
        narrow = narrow == null ? text.toCharArray() : narrow;
        narrow[i] = (char) (c - '！' + '!');
      }
    }
    return narrow == null ? text : new String(narrow);
  }
}
