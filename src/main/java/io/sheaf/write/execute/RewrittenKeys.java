package io.sheaf.write.execute;

import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.catalog.Keys;
import io.sheaf.write.input.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps SYNC from deleting a child and inserting it anew, where a trigger rewrites the key that it
 * is sent with. Only an insert shows what the trigger makes of a key. So a child that may be such a
 * one is inserted with its key read back, and if that differs, the run is repeated. The stored row
 * is then known to be sent, and the child takes its key.
 */
final class RewrittenKeys {
  /** What inserts have shown in this run, in the form of {@link Keys#of}. */
  private final Map<Row, Object> storedKeys = new HashMap<>();

  private final Set<Row> inDoubt = new HashSet<>();

  /** The values of the rows that have taken a stored key, as they were before. */
  private final Map<Row, @Nullable Object[]> adopted = new HashMap<>();

  /** Sends a run, and has it repeated if that showed a rewritten key. */
  void watch(Fallbacks.Run run) throws RunFailure, RunAgain {
    int known = storedKeys.size();
    try {
      run.run();
    } catch (RunFailure e) {
      finish(known);
      throw e;
    }
    finish(known);
  }

  private void finish(int knownBefore) throws RunAgain {
    beginAttempt();
    if (storedKeys.size() > knownBefore) {
      throw new RunAgain();
    }
    storedKeys.clear();
  }

  /** Gives the rows their own keys back. */
  void beginAttempt() {
    adopted.forEach((row, own) -> setKey(row, own));
    adopted.clear();
    inDoubt.clear();
  }

  Optional<Object> storedKey(Row row) {
    return Optional.ofNullable(storedKeys.get(row));
  }

  void adopt(Row row, @Nullable Object[] stored) {
    adopted.put(row, row.values.clone());
    setKey(row, stored);
  }

  private static void setKey(Row row, @Nullable Object[] values) {
    row.target.ownKey.forEach(column -> row.fill(column, values[column.index()]));
  }

  /** The row has no stored one by its key, and is to be inserted with its key read back. */
  void doubt(Row row) {
    inDoubt.add(row);
  }

  boolean isInDoubt(Row row) {
    return !inDoubt.isEmpty() && inDoubt.contains(row);
  }

  /** The row has been inserted with its key read back. */
  void learnFrom(Row row) {
    Object stored = Keys.of(row.stored(), row.target.ownKey);
    if (!stored.equals(Keys.of(row.values, row.target.ownKey))) {
      storedKeys.putIfAbsent(row, stored);
    }
  }
}
