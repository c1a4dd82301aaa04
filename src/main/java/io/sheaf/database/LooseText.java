package io.sheaf.database;

import java.text.Normalizer;
import java.util.Locale;

/**
 * A text without all that collations ignore: letter case, accents, width, spaces, punctuation and
 * leading zeros. Texts that differ even so are different keys to a database.
 */
final class LooseText {
  /** Letters whose stroke or second half Unicode does not take apart. */
  private static final String JOINED = "ÆÐØĐĦŁŒ";

  private static final String PLAIN = "ADODHLO";
  private static final char FIRST_KATAKANA = 'ァ';
  private static final char LAST_KATAKANA = 'ヶ';
  private static final char FIRST_HIRAGANA = 'ぁ';

  private LooseText() {}

  static String of(String text) {
    String upper = takenApart(text).toUpperCase(Locale.ROOT);
    StringBuilder loose = new StringBuilder(upper.length());
    int last = ' ';
    for (int i = 0; i < upper.length(); i = upper.offsetByCodePoints(i, 1)) {
      int letter = plain(upper.codePointAt(i));
      if (counts(letter, last)) {
        loose.appendCodePoint(letter);
        last = letter;
      }
    }
    return loose.toString();
  }

  private static String takenApart(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > Byte.MAX_VALUE) {
        // By way of lower case, so that a capital sharp s ends as SS too.
        return Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
      }
    }
    return text;
  }

  private static int plain(int letter) {
    if (letter >= FIRST_KATAKANA && letter <= LAST_KATAKANA) {
      return letter - FIRST_KATAKANA + FIRST_HIRAGANA;
    }
    int joined = letter > Byte.MAX_VALUE ? JOINED.indexOf(letter) : -1;
    return joined < 0 ? letter : PLAIN.charAt(joined);
  }

  private static boolean counts(int letter, int last) {
    if (letter == 'E') {
      // German collations take Müller for Mueller.
      return last != 'A' && last != 'O' && last != 'U';
    }
    return letter == '0' ? Character.isDigit(last) : Character.isLetterOrDigit(letter);
  }
}
