package io.sheaf.database.catalog;

import io.sheaf.name.NameSpelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Matches the names that users type to the names in the catalog. */
public final class Names {

  private Names() {}

  /**
   * The candidates with exactly this name or, if there are none, those that differ only in case.
   */
  public static <T> List<T> matching(
      String name, Collection<T> candidates, Function<T, String> nameOf) {
    List<T> exact = new ArrayList<>();
    List<T> ignoringCase = new ArrayList<>();
    for (T candidate : candidates) {
      String candidateName = nameOf.apply(candidate);
      if (candidateName.equals(name)) {
        exact.add(candidate);
      } else if (candidateName.equalsIgnoreCase(name)) {
        ignoringCase.add(candidate);
      }
    }
    return exact.isEmpty() ? ignoringCase : exact;
  }

  /** The one match, or null if there are none or several. */
  public static <T> @Nullable T match(
      String name, Collection<T> candidates, Function<T, String> nameOf) {
    List<T> matches = matching(name, candidates, nameOf);
    return matches.size() == 1 ? matches.get(0) : null;
  }

  /** A sentence, with a leading space, that names the nearest candidate; empty if none is near. */
  public static String suggestion(String name, Collection<String> candidates) {
    return NameSpelling.suggestion(name, candidates);
  }

  /** Splits {@code A.B} at its dots. A part in double quotes may hold dots of its own. */
  public static List<String> parts(String qualifiedName) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < qualifiedName.length(); i++) {
      char c = qualifiedName.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (c == '.' && !quoted) {
        parts.add(part.toString().trim());
        part.setLength(0);
      } else {
        part.append(c);
      }
    }
    parts.add(part.toString().trim());
    return parts;
  }

  /** The name as {@link #parts} reads it back. */
  public static String typed(String name) {
    return name.contains(".") ? quote(name) : name;
  }

  /** The name as an SQL identifier. */
  public static String quote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }
}
