package io.sheaf.name;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Suggests the name that a misspelt one stands for. */
public final class NameSpelling {
  private static final int LONGEST_COMPARED = 128;
  private static final int SHORTEST_PART = 3;

  /** Swapping two neighbours counts as one edit. */
  private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance();

  private NameSpelling() {}

  /**
   * A sentence, with a leading space, that names the most similar candidate. It is empty unless one
   * is near enough for the name to be a slip for it, or a longer or shorter form of it.
   */
  public static String suggestion(String name, Collection<String> candidates) {
    String typed = lettersAndDigits(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
    String nearest = "";
    int least = Integer.MAX_VALUE;
    for (String candidate : candidates) {
      String known = lettersAndDigits(candidate);
      int distance = EDITS.apply(typed, known);
      if (distance < least && isNear(typed, known, distance)) {
        least = distance;
        nearest = " The nearest is " + candidate + ".";
      }
    }
    return nearest;
  }

  private static boolean isNear(String a, String b, int distance) {
    String shorter = a.length() < b.length() ? a : b;
    String longer = a.length() < b.length() ? b : a;
    if (distance <= (longer.length() + 1) / 3) {
      return distance < longer.length();
    }
    // QTY is QUANTITY with letters left out, and NAME a part of CUSTOMER_NAME.
    return shorter.length() >= SHORTEST_PART
        && (longer.contains(shorter) || abbreviates(shorter, longer, distance));
  }

  private static boolean abbreviates(String shorter, String longer, int distance) {
    return distance == longer.length() - shorter.length()
        && shorter.charAt(0) == longer.charAt(0)
        && shorter.length() * 3 >= longer.length();
  }

  private static String lettersAndDigits(String name) {
    StringBuilder kept = new StringBuilder();
    name.toUpperCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }
}
