package io.sheaf.commit.document;

import io.sheaf.value.AssumedPoint;
import org.jspecify.annotations.Nullable;

/** What the rules for whole documents need of whoever reads their records. */
public interface RecordReader {
  /** Whether a record needs no field, so that an empty document stands for {@code {}}. */
  boolean takesEmptyDocument();

  /**
   * The number in the record last read that a decimal comma later in its document puts in doubt.
   */
  default @Nullable AssumedPoint assumedPoint() {
    return null;
  }

  /** Looks for a decimal comma in a record that is read later or never. */
  default void survey(byte[] bytes, int offset, int length) {}
}
