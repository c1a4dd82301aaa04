package io.sheaf.value;

import java.util.Collection;
import java.util.Locale;

/** How near one name is to another. */
public final class NameSpelling {
  private static final int LONGEST_COMPARED = 128;
  private static final int SHORTEST_PART = 3;

  private NameSpelling() {}

  /** A leading underscore stays, since it marks a sender's own fields, such as {@code _id}. */
  public static String withoutSeparators(String name) {
    StringBuilder bare = new StringBuilder(name.length());
    boolean leading = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c == '_' ? leading : c != '-' && !Character.isSpaceChar(c)) {
        bare.append(c);
        leading = c == '_';
      }
    }
    return bare.toString();
  }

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
      int distance = editDistance(typed, known);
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

  /** Swapping two neighbours counts as one edit. */
  private static int editDistance(String a, String b) {
    int[][] costs = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          costs[i][j] = i + j;
          continue;
        }
        int cost = costs[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost = Math.min(cost, Math.min(costs[i - 1][j], costs[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost = Math.min(cost, costs[i - 2][j - 2] + 1);
        }
        costs[i][j] = cost;
      }
    }
    return costs[a.length()][b.length()];
  }
}
