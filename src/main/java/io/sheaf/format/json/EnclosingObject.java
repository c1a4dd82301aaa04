package io.sheaf.format.json;

import io.sheaf.format.DocumentCopy;
import io.sheaf.operation.Rejection;
import org.jspecify.annotations.Nullable;

/** Reads ahead of a reader, to find values in the object at one level around its records. */
final class EnclosingObject {
  private final int levelsUp;
  private final JsonValueFinder finder;
  private @Nullable JsonRecordReader ahead;
  private @Nullable DocumentCopy document;

  EnclosingObject(int levelsUp, JsonValueFinder finder) {
    this.levelsUp = levelsUp;
    this.finder = finder;
  }

  /**
   * Finds the values for the record on which a reader stands, unless the last record shared them.
   */
  @SuppressWarnings("ReferenceEquality") // Each document that is opened has its own copy.
  void readFor(JsonRecordReader records) throws Rejection {
    if (ahead == null) {
      ahead = records.around(levelsUp);
    }
    if (document != records.copy()) {
      document = records.copy();
      ahead.open(document);
    } else if (records.start() < ahead.end()) {
      return;
    }
    while (ahead.next()) {
      finder.read(ahead, JsonValueFinder.NO_LISTENER);
      if (records.start() < ahead.end()) {
        return;
      }
    }
  }
}
