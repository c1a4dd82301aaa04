package io.sheaf.value;

import org.jspecify.annotations.Nullable;

/** The words for true and false. */
public final class TruthWords {
  private static final String[] TRUE = {"true", "yes", "y"};
  private static final String[] FALSE = {"false", "no", "n"};

  /** X is SAP's. */
  private static final String[] ALSO_TRUE = {"1", "t", "x"};

  private static final String[] ALSO_FALSE = {"0", "f"};

  private TruthWords() {}

  /** What a word such as yes or N says, which serves a number too; null for any other text. */
  public static @Nullable Boolean word(String text) {
    return choose(text, TRUE, FALSE);
  }

  /** Also takes the marks that mean true or false only in a boolean column, such as X or 0. */
  public static @Nullable Boolean wordOrMark(String text) {
    Boolean word = word(text);
    return word != null ? word : choose(text, ALSO_TRUE, ALSO_FALSE);
  }

  private static @Nullable Boolean choose(String text, String[] trues, String[] falses) {
    if (isAmong(text, trues)) {
      return true;
    }
    return isAmong(text, falses) ? Boolean.FALSE : null;
  }

  private static boolean isAmong(String text, String[] words) {
    for (String word : words) {
      if (word.equalsIgnoreCase(text)) {
        return true;
      }
    }
    return false;
  }
}
