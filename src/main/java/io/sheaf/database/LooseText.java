package io.sheaf.database;

import io.sheaf.database.type.CharacterSet;
import java.text.Normalizer;
import java.util.Locale;

/**
 * A text without all that collations ignore: letter case, accents, width, spaces, punctuation and
 * leading zeros, and the differences that some language disregards. Texts that differ even so are
 * different keys to all but a few collations.
 */
final class LooseText {
  /** Letters whose stroke or second half Unicode does not take apart, and small kana. */
  private static final String JOINED = "ÆÐØĐĦŁŊŒŦぁぃぅぇぉっゃゅょゎ";

  private static final String PLAIN = "ADODHLNOTあいうえおつやゆよわ";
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
    if (CharacterSet.isAscii(text)) {
      return text;
    }
    // By way of lower case, so that a capital sharp s ends as SS too.
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replace("þ", "th");
  }

  private static int plain(int letter) {
    if (letter <= Byte.MAX_VALUE) {
      // Y is Ü in Scandinavia and I in Lithuania; W is V in Finland.
      return letter == 'Y' || letter == 'I' ? 'U' : letter == 'W' ? 'V' : letter;
    }
    if (Character.isDigit(letter)) {
      return '0' + Character.digit(letter, 10);
    }
    if (letter >= FIRST_KATAKANA && letter <= LAST_KATAKANA) {
      return plain(letter - FIRST_KATAKANA + FIRST_HIRAGANA);
    }
    int joined = JOINED.indexOf(letter);
    return joined < 0 ? letter : PLAIN.charAt(joined);
  }

  private static boolean counts(int letter, int last) {
    // German collations take Müller for Mueller, and Danish ones Ålborg for Aalborg.
    if (letter == 'E') {
      return last != 'A' && last != 'O' && last != 'U';
    }
    if (letter == 'A') {
      return last != 'A';
    }
    return letter == '0' ? Character.isDigit(last) : Character.isLetterOrDigit(letter);
  }
}
