package io.sheaf.format;

import io.sheaf.name.FieldNames;
import io.sheaf.name.FieldNames.Closeness;
import java.util.HashMap;
import java.util.Map;

/** One step of a path. It is compared with every name of every record, so it keeps its answers. */
public final class WantedName {
  private static final int MOST_KEPT = 4096;
  private static final int LONGEST_KEPT = 128;

  private final String name;
  private final Map<String, Closeness> answers = new HashMap<>();

  public WantedName(String name) {
    this.name = name;
  }

  public Closeness closenessOf(String found) {
    Closeness closeness = answers.get(found);
    if (closeness == null) {
      closeness = FieldNames.closeness(name, found);
      if (answers.size() < MOST_KEPT && found.length() <= LONGEST_KEPT) {
        answers.put(found, closeness);
      }
    }
    return closeness;
  }

  /** The bits of {@link #initialOf} that a name must share with this one to match it. */
  public long initials() {
    return initialOf(FieldNames.withoutSeparators(name));
  }

  /** A bit for a first letter from A to Z, in either case. Any other beginning has all bits. */
  public static long initialOf(String name) {
    int letter = name.isEmpty() ? 0 : name.charAt(0) | ('a' - 'A');
    return letter >= 'a' && letter <= 'z' ? 1L << letter : -1;
  }

  /** A path matches as nearly as its least close step. */
  public static Closeness lesser(Closeness a, Closeness b) {
    return isCloser(a, b) ? b : a;
  }

  public static boolean isCloser(Closeness a, Closeness b) {
    return a.compareTo(b) < 0;
  }
}
