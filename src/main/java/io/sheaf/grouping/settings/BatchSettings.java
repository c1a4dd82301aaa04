package io.sheaf.grouping.settings;

import io.sheaf.grouping.settings.GroupingFields.OversizeGroup;
import io.sheaf.grouping.settings.GroupingFields.Packing;
import io.sheaf.operation.Settings;

/** The settings that BATCH has and GROUP lacks. */
public final class BatchSettings {
  public final long maxRecords;
  public final long maxBytes;
  public final Packing packing;
  public final int units;
  public final OversizeGroup oversizeGroup;

  /** Notes wrong fields; the caller checks them. */
  public BatchSettings(Settings settings) {
    maxRecords = settings.get(GroupingFields.MAX_RECORDS);
    maxBytes = settings.get(GroupingFields.MAX_BYTES);
    packing = settings.get(GroupingFields.PACKING);
    units = packing == Packing.BALANCED ? settings.get(GroupingFields.BATCHES).intValue() : 1;
    oversizeGroup = settings.get(GroupingFields.OVERSIZE_GROUP);
  }
}
