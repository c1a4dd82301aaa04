package io.sheaf.format;

import io.sheaf.operation.Rejection;

/**
 * Takes what stands around records, a layer at a time from the inside out. A layer is known only at
 * its end, so it comes after its records.
 */
public interface EnvelopeSink {
  /** How many records the format has given in this call. */
  long records();

  /** Puts a layer around all records since there were so many. It is valid only during the call. */
  void wrap(long earlierRecords, EnvelopeLayer layer) throws Rejection;
}
