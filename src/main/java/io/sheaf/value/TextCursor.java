package io.sheaf.value;

/** A place in a text that is being scanned. A mismatch is noted, and judged at the end. */
final class TextCursor {
  final String text;
  private int position;
  private boolean mismatch;

  TextCursor(String text, int position) {
    this.text = text;
    this.position = position;
  }

  /** Whether the whole text was as expected. */
  boolean matchedAll() {
    return !mismatch && atEnd();
  }

  boolean atEnd() {
    return position == text.length();
  }

  void require(boolean expected) {
    mismatch |= !expected;
  }

  char peek() {
    return peek(0);
  }

  char peek(int ahead) {
    return position + ahead < text.length() ? text.charAt(position + ahead) : '\0';
  }

  boolean skip(char c) {
    boolean found = peek() == c;
    if (found) {
      position++;
    }
    return found;
  }

  /** Passes over a word in any letter case, unless more letters follow it. */
  boolean skipWord(String word) {
    boolean found =
        text.regionMatches(true, position, word, 0, word.length())
            && !Character.isLetter(peek(word.length()));
    if (found) {
      position += word.length();
    }
    return found;
  }

  /** Passes over any spaces and any of these characters, and says whether there were some. */
  boolean skipSpacesAnd(String characters) {
    int start = position;
    while (!atEnd() && (Spaces.isSpace(peek()) || characters.indexOf(peek()) >= 0)) {
      position++;
    }
    return position > start;
  }

  boolean skipSpaces() {
    return skipSpacesAnd("");
  }

  /** The index of the name that the next word begins, with three letters or more; -1 if none. */
  int name(Enum<?>[] names) {
    int length = 0;
    while (Character.isLetter(peek(length))) {
      length++;
    }
    for (int i = 0; length >= 3 && i < names.length; i++) {
      if (names[i].name().regionMatches(true, 0, text, position, length)) {
        position += length;
        return i;
      }
    }
    return -1;
  }

  int digitsAhead() {
    int count = 0;
    while (isDigit(peek(count))) {
      count++;
    }
    return count;
  }

  int number(int digits) {
    int value = 0;
    for (int i = 0; i < digits; i++) {
      if (!isDigit(peek())) {
        mismatch = true;
        return 0;
      }
      value = value * 10 + text.charAt(position++) - '0';
    }
    return value;
  }

  /** A number of one or two digits. */
  int shortNumber() {
    return number(isDigit(peek(1)) ? 2 : 1);
  }

  String rest() {
    return text.substring(position);
  }

  void advance(int count) {
    position += count;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
