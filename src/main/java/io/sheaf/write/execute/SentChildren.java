package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BoundRow;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowQueries;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the stored children in one table that their records send from those that SYNC deletes. */
final class SentChildren {
  /** What one record sends. Keys are in the form of {@link Keys#of}. */
  private static final class Sent {
    final OwnedRow link;

    /** The rows by their key, as the record spells it. */
    final Map<Object, List<Row>> rows = new LinkedHashMap<>();

    /** The keys of those that have met their stored row. */
    final Set<Object> met = new HashSet<>();

    /** The stored keys that the database, or a trigger, takes for one that is sent. */
    final Map<Object, Object> sentAs = new HashMap<>();

    boolean isAskedAbout;
    boolean losesRows;

    Sent(OwnedRow link) {
      this.link = link;
    }
  }

  private final TargetTable target;
  private final RewrittenKeys rewrittenKeys;
  private final Map<RowAction, Sent> byOwner = new HashMap<>();

  SentChildren(
      TargetTable target, List<OwnedRow> links, ParentKeys parentKeys, RewrittenKeys rewrittenKeys)
      throws RunFailure {
    this.target = target;
    this.rewrittenKeys = rewrittenKeys;
    for (OwnedRow link : links) {
      Sent sent = new Sent(link);
      byOwner.put(link.owner, sent);
      for (Row child : link.owner.row.childrenIn(target)) {
        parentKeys.inheritValues(link.owner, child);
        if (child.hasAll(target.ownKey)) {
          Object key = Keys.of(child.values, target.ownKey);
          sent.rows.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(child);
          rewrittenKeys.storedKey(child).ifPresent(stored -> sent.sentAs.put(stored, key));
        }
      }
    }
  }

  /** Whether the stored row is known to be sent. If not, {@link #unsentAmong} has the last word. */
  boolean keeps(OwnedRow stored) {
    Sent sent = sentBy(stored);
    Object key = Keys.of(stored.values(), target.ownKey);
    if (sent.rows.containsKey(key)) {
      sent.met.add(key);
      return true;
    }
    Object sentKey = sent.sentAs.get(key);
    if (sentKey != null && sent.met.add(sentKey)) {
      requireNonNull(sent.rows.get(sentKey))
          .forEach(row -> rewrittenKeys.adopt(row, stored.values()));
    }
    return sentKey != null;
  }

  /** Those of the stored rows that no sent key finds, as the database compares. */
  List<OwnedRow> unsentAmong(List<OwnedRow> stored, RowFinder finder, Dialect dialect)
      throws SQLException {
    List<OwnedRow> unsent = new ArrayList<>(stored);
    if (!KeyMatch.isExact(target.ownKey)) {
      askAbout(stored, finder, dialect);
      unsent.removeIf(this::keeps);
    }
    unsent.forEach(row -> sentBy(row).losesRows = true);
    return unsent;
  }

  /** Has the database find all that these rows' records send. */
  private void askAbout(List<OwnedRow> stored, RowFinder finder, Dialect dialect)
      throws SQLException {
    List<OwnedRow> keys = new ArrayList<>();
    for (OwnedRow row : stored) {
      Sent sent = sentBy(row);
      if (!sent.isAskedAbout) {
        sent.isAskedAbout = true;
        sent.rows
            .values()
            .forEach(
                alike ->
                    keys.add(
                        sent.link.with(
                            target.ownKey, Keys.pick(alike.get(0).values, target.ownKey))));
      }
    }
    try (RowFinder.Matches matches =
        finder.find(
            RowQueries.byKey(target, Collections.emptyList(), dialect), BoundRow.valuesOf(keys))) {
      while (matches.next()) {
        OwnedRow asked = keys.get(matches.position());
        Object key = Keys.of(asked.values(), target.ownKey);
        sentBy(asked).met.add(key);
        sentBy(asked).sentAs.put(Keys.of(matches.found(), target.ownKey), key);
      }
    }
  }

  /**
   * A child that looks new may be one of those just deleted, once a trigger has rewritten its key.
   */
  void doubtNewKeys() {
    for (Sent sent : byOwner.values()) {
      if (sent.losesRows && target.triggerMaySetKey()) {
        sent.rows.forEach(
            (key, alike) -> {
              if (!sent.met.contains(key)) {
                rewrittenKeys.doubt(alike.get(0));
              }
            });
      }
    }
  }

  private Sent sentBy(OwnedRow row) {
    return requireNonNull(byOwner.get(row.owner));
  }
}
