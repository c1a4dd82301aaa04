package io.sheaf.database.catalog;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What an execution has learned from the dictionary, with a stamp of every object concerned. A
 * later execution checks the stamp with one query, and goes on from a copy. It never changes.
 */
public final class CatalogAnswers {
  /** Bounds the effect of what no stamp shows, such as a role granted to the user. */
  private static final Duration LONGEST_KEPT = Duration.ofMinutes(1);

  final Stamp stamp;
  final Map<List<Object>, Object> byQuestion;

  /** By {@link System#nanoTime}, a moment before the oldest answer. */
  final long since;

  CatalogAnswers(Stamp stamp, Map<List<Object>, Object> byQuestion, long since) {
    this.stamp = stamp;
    this.byQuestion = byQuestion;
    this.since = since;
  }

  boolean holdUnder(Stamp now) {
    return now.saysTheSameAs(stamp) && System.nanoTime() - since < LONGEST_KEPT.toNanos();
  }

  /** A measure of the memory that it takes. */
  public int size() {
    return stamp.size();
  }
}
