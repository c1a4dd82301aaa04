package io.sheaf.lookup;

import io.sheaf.fetch.RowGroup;
import io.sheaf.lookup.settings.Validity;
import io.sheaf.operation.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One distinct key of a window, and the database's answers for it: one, or under Validity one for
 * each date. Only the worker that holds its list may touch it until that list is settled.
 */
final class Key {
  private final Object[] values;
  private final List<@Nullable Object> comparable;
  private final NavigableMap<Instant, Match> matches = new TreeMap<>();

  /** What the records with one key and one date share. */
  static final class Match {
    final Key key;

    /** Null without Validity. */
    final @Nullable Object date;

    final RowGroup rows = new RowGroup();

    private Match(Key key, @Nullable Object date) {
      this.key = key;
      this.date = date;
    }
  }

  Key(Object[] values, List<@Nullable Object> comparable) {
    this.values = values;
    this.comparable = comparable;
  }

  Object[] values() {
    return values;
  }

  /** Equal for keys that are spelled in the same way. */
  List<@Nullable Object> comparable() {
    return comparable;
  }

  /** Roughly the heap that it takes. */
  long weight() {
    long weight = 0;
    for (Object value : values) {
      weight += 300;
      if (value instanceof String) {
        weight += 4L * ((String) value).length();
      } else if (value instanceof byte[]) {
        weight += ((byte[]) value).length;
      }
    }
    return weight;
  }

  /** Has the key asked for at a date, which is null without Validity. */
  Match at(@Nullable Object date) {
    return matches.computeIfAbsent(
        date == null ? Instant.MIN : Validity.moment(date), unused -> new Match(this, date));
  }

  /** The earliest date first. */
  Collection<Match> matches() {
    return matches.values();
  }

  /** The matches whose dates lie in a period, which is open at a null end. */
  Collection<Match> matchesBetween(@Nullable Object start, @Nullable Object end) {
    Instant from = start == null ? Instant.MIN : Validity.moment(start);
    Instant to = end == null ? Instant.MAX : Validity.moment(end);
    return from.isAfter(to)
        ? Collections.emptyList()
        : matches.subMap(from, true, to, true).values();
  }

  long rows() {
    return matches().stream().mapToLong(match -> match.rows.found()).sum();
  }

  /** Forgets what a query that broke off had fetched. */
  void reset() {
    matches().forEach(match -> match.rows.reset());
  }

  void fail(Problem problem) {
    matches().forEach(match -> match.rows.fail(problem));
  }
}
