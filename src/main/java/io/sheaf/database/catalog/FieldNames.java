package io.sheaf.database.catalog;

import io.sheaf.value.NameSpelling;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Matches the fields of documents to columns, parameters and arguments. */
public final class FieldNames {
  /** How nearly a field spells a name, the closest first. */
  public enum Closeness {
    EXACT,
    IGNORING_CASE,
    IGNORING_SEPARATORS,
    NONE
  }

  private FieldNames() {}

  public static Closeness closeness(String field, String name) {
    if (field.equals(name)) {
      return Closeness.EXACT;
    }
    if (field.equalsIgnoreCase(name)) {
      return Closeness.IGNORING_CASE;
    }
    String bare = NameSpelling.withoutSeparators(field);
    return !bare.isEmpty() && bare.equalsIgnoreCase(NameSpelling.withoutSeparators(name))
        ? Closeness.IGNORING_SEPARATORS
        : Closeness.NONE;
  }

  /** The candidates that the field spells most nearly. More than one make it ambiguous. */
  public static <T> List<T> matching(
      String field, Collection<T> candidates, Function<T, String> nameOf) {
    List<T> matches = Names.matching(field, candidates, nameOf);
    if (matches.isEmpty()) {
      for (T candidate : candidates) {
        if (closeness(field, nameOf.apply(candidate)) != Closeness.NONE) {
          matches.add(candidate);
        }
      }
    }
    return matches;
  }
}
