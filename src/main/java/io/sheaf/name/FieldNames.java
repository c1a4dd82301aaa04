package io.sheaf.name;

import io.sheaf.operation.Document;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one rule by which a name that a user gives finds its column, table, argument, attribute,
 * field or property: exactly, else ignoring case, else also ignoring separators.
 */
public final class FieldNames {
  /** How nearly a field spells a name, the closest first. */
  public enum Closeness {
    EXACT,
    IGNORING_CASE,
    IGNORING_SEPARATORS,
    NONE
  }

  private static final String SEPARATORS = "_-.:/*()[]";

  private FieldNames() {}

  public static Closeness closeness(String field, String name) {
    if (field.equals(name)) {
      return Closeness.EXACT;
    }
    if (field.equalsIgnoreCase(name)) {
      return Closeness.IGNORING_CASE;
    }
    String bare = withoutSeparators(field);
    return !bare.isEmpty() && bare.equalsIgnoreCase(withoutSeparators(name))
        ? Closeness.IGNORING_SEPARATORS
        : Closeness.NONE;
  }

  /**
   * The candidates that the field spells most nearly. More than one make it ambiguous. It looks at
   * every candidate, so whoever asks for each record keeps the answers.
   */
  public static <T> List<T> matching(
      String field, Collection<T> candidates, Function<T, String> nameOf) {
    List<T> matches = new ArrayList<>(1);
    Closeness closest = Closeness.IGNORING_SEPARATORS;
    for (T candidate : candidates) {
      Closeness closeness = closeness(field, nameOf.apply(candidate));
      if (closeness.compareTo(closest) < 0) {
        closest = closeness;
        matches.clear();
      }
      if (closeness == closest) {
        matches.add(candidate);
      }
    }
    return matches;
  }

  public static List<String> matching(String field, Collection<String> names) {
    return matching(field, names, Function.identity());
  }

  /** A dynamic document property; null unless the name matches just one. */
  public static @Nullable String property(Document document, String name) {
    Map<String, String> properties = document.properties();
    if (properties.containsKey(name)) {
      return properties.get(name);
    }
    List<String> alike = matching(name, properties.keySet());
    return alike.size() == 1 ? properties.get(alike.get(0)) : null;
  }

  /** A leading underscore stays, since it marks a sender's own fields, such as {@code _id}. */
  public static String withoutSeparators(String name) {
    StringBuilder bare = new StringBuilder(name.length());
    boolean leading = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c == '_' ? leading : SEPARATORS.indexOf(c) < 0 && !Character.isSpaceChar(c)) {
        bare.append(c);
        leading = c == '_';
      }
    }
    return bare.toString();
  }
}
