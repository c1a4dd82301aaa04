package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.receipt.DeletedVersions;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.catalog.Column;
import io.sheaf.write.input.Row;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.Versions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Keeps a message from adding a row again that a newer one has deleted. */
public final class RememberedDeletes {
  private final DeletedVersions stored;
  private final Column version;

  public RememberedDeletes(DeletedVersions stored, Column version) {
    this.stored = stored;
    this.version = version;
  }

  public List<String> statements() {
    return stored.statements();
  }

  /**
   * Leaves alone the records that are older than a delete, and gives the others. It remembers their
   * deletes whether or not these will find a row: one that is newer outdates the same messages.
   */
  public List<PlannedRecord<List<RowAction>>> sift(List<PlannedRecord<List<RowAction>>> records)
      throws RunFailure {
    if (records.isEmpty()) {
      return records;
    }
    List<String> keys = new ArrayList<>(records.size());
    try {
      for (PlannedRecord<List<RowAction>> record : records) {
        keys.add(stored.keyOf(rootOf(record).values));
      }
      Map<String, Object> earlier =
          stored.read(new HashSet<>(keys), versionOf(rootOf(records.get(0))));
      Map<String, Object> added = new HashMap<>();
      List<PlannedRecord<List<RowAction>>> current = new ArrayList<>(records.size());
      for (int i = 0; i < records.size(); i++) {
        Row root = rootOf(records.get(i));
        Object deletedAt = added.getOrDefault(keys.get(i), earlier.get(keys.get(i)));
        if (deletedAt != null && Versions.isOutdatedByDelete(root, deletedAt)) {
          records.get(i).leaveAlone();
          continue;
        }
        current.add(records.get(i));
        if (root.deletes()) {
          added.put(keys.get(i), versionOf(root));
        }
      }
      stored.write(added, earlier.keySet());
      return current;
    } catch (SQLException e) {
      throw new RunFailure(null, e);
    }
  }

  private static Row rootOf(PlannedRecord<List<RowAction>> record) {
    return record.plan().get(0).row.root();
  }

  private Object versionOf(Row root) {
    return requireNonNull(root.values[version.index()]);
  }
}
