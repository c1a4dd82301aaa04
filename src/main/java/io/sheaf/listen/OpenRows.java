package io.sheaf.listen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/**
 * The rows that a listener has taken and not settled: those that failed, and those that bear its
 * claim. Polls leave them out, and each is tried alone when its time has come.
 */
final class OpenRows {
  private static final int MOST_ROWS = 10_000;

  /** A poll binds all their keys. */
  private static final int MOST_BINDS = 30_000;

  private final Map<Object, Entry> entries = new LinkedHashMap<>();
  private final long firstPause;
  private final LongSupplier clock;

  private static final class Entry {
    final Row row;

    /** The row's latest claim and, since its commit may have been lost, the one before. */
    final Set<Object> claims = new HashSet<>();

    int failures;
    long notBefore;

    Entry(Row row) {
      this.row = row;
    }
  }

  /**
   * @param clock in milliseconds
   */
  OpenRows(long firstPause, LongSupplier clock) {
    this.firstPause = firstPause;
    this.clock = clock;
  }

  /** A pause that doubles with each failure after the first, up to a limit. */
  static long grown(long first, int failures, long longest) {
    return Math.min(Math.max(first, longest), first << Math.min(failures - 1, 30));
  }

  /** The rows are to be tried alone, at once, unless they are settled first. */
  void add(List<Row> rows) {
    rows.forEach(this::entry);
  }

  /** Likewise for rows that were just claimed. */
  void addClaimed(List<Row> rows) {
    rows.forEach(row -> entry(row).claims.add(row.claim));
  }

  private Entry entry(Row row) {
    return entries.computeIfAbsent(row.id, unused -> new Entry(row));
  }

  /** Puts a row off, for longer each time. Says whether this is the first time. */
  boolean putOff(Row row) {
    Entry entry = entry(row);
    entry.notBefore = clock.getAsLong() + grown(firstPause, ++entry.failures, 10 * 60_000);
    return entry.failures == 1;
  }

  /** Whether a row still bears this listener's claim. Other claims of it are then forgotten. */
  boolean confirmClaim(Row now) {
    Entry entry = entries.get(now.id);
    if (entry != null) {
      entry.claims.removeIf(claim -> !claim.equals(now.claim));
    }
    return entry != null && !entry.claims.isEmpty();
  }

  void remove(Row row) {
    entries.remove(row.id);
  }

  /** All that have yet to fail alone, then so many of the others as have waited long enough. */
  List<Row> ready(int mostFailed) {
    List<Row> ready = new ArrayList<>();
    List<Entry> rested = new ArrayList<>();
    long now = clock.getAsLong();
    for (Entry entry : entries.values()) {
      if (entry.failures == 0) {
        ready.add(entry.row);
      } else if (entry.notBefore <= now) {
        rested.add(entry);
      }
    }
    rested.stream()
        .sorted(Comparator.comparingLong(entry -> entry.notBefore))
        .limit(mostFailed)
        .forEach(entry -> ready.add(entry.row));
    return ready;
  }

  /** How long until a row is ready, or the given time if that is shorter. */
  long millisUntilReady(long atMost) {
    long now = clock.getAsLong();
    return entries.values().stream()
        .mapToLong(entry -> entry.failures == 0 ? 0 : Math.max(0, entry.notBefore - now))
        .reduce(atMost, Math::min);
  }

  List<Row> all() {
    return entries.values().stream().map(entry -> entry.row).collect(Collectors.toList());
  }

  int size() {
    return entries.size();
  }

  boolean isFull(int keyColumns) {
    return size() >= Math.min(MOST_ROWS, MOST_BINDS / keyColumns);
  }
}
