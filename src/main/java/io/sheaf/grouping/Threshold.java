package io.sheaf.grouping;

import io.sheaf.grouping.settings.GroupingFields;

/** The most that a batch may hold. */
final class Threshold {
  private final long maxRecords;
  private final long maxBytes;
  private final long frameBytes;

  /**
   * Makes a threshold in which 0 is no limit.
   *
   * @param frameBytes what an output holds beyond its groups' bytes
   */
  Threshold(long maxRecords, long maxBytes, long frameBytes) {
    this.maxRecords = maxRecords;
    this.maxBytes = maxBytes;
    this.frameBytes = frameBytes;
  }

  boolean allows(long records, long bytes) {
    return (maxRecords == 0 || records <= maxRecords)
        && (maxBytes == 0 || bytes + frameBytes <= maxBytes);
  }

  /**
   * How full a load makes a batch, by the limit that it comes nearer to. With no limit, its number
   * of records.
   */
  double share(long records, long bytes) {
    if (maxBytes == 0) {
      return records / (double) Math.max(1, maxRecords);
    }
    return Math.max(maxRecords == 0 ? 0 : records / (double) maxRecords, bytes / byteRoom());
  }

  /** The largest share that is sure to fit beside a load. */
  double shareLeft(long records, long bytes) {
    return Math.min(
        maxRecords == 0 ? Double.MAX_VALUE : (maxRecords - records) / (double) maxRecords,
        maxBytes == 0 ? Double.MAX_VALUE : (byteRoom() - bytes) / byteRoom());
  }

  /** Such as "7 records, above Maximum Records (maxRecords) of 6", for too large a load. */
  String describeExcess(long records, long bytes) {
    return allows(0, bytes)
        ? records + " records, above " + GroupingFields.MAX_RECORDS + " of " + maxRecords
        : (bytes + frameBytes)
            + " bytes as an output, above "
            + GroupingFields.MAX_BYTES
            + " of "
            + maxBytes;
  }

  private double byteRoom() {
    return (double) Math.max(1, maxBytes - frameBytes);
  }
}
