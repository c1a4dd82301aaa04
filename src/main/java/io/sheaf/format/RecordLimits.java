package io.sheaf.format;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;

/** What one record may be, in every format. */
public final class RecordLimits {
  public static final int RECORD_BYTES = 32 << 20;
  public static final int DEPTH = 64;

  /** A buffer that grew past this is dropped after use, so that later records have the memory. */
  public static final int KEPT_BUFFER_BYTES = 4 << 20;

  private RecordLimits() {}

  /** Each {@code where} names a place, such as "line 3". */
  public static Rejection tooLarge(String where) {
    return new Rejection(
        ErrorCode.RECORD_TOO_LARGE,
        "The record at "
            + where
            + " is larger than the limit of 32 MB. Split it into smaller records.");
  }

  public static Rejection envelopeTooLarge() {
    return new Rejection(
        ErrorCode.RECORD_TOO_LARGE,
        "What lies around the records is larger than the limit of 32 MB. Make it smaller, or set "
            + FormatFields.ENVELOPE
            + " to DROP.");
  }

  /** For a record within the limit, which the heap could not hold all the same. */
  public static Rejection shortOfMemory(String where) {
    return noMemoryFor("the record at " + where);
  }

  /** The same, for a record's number in its document, from 1. */
  public static Rejection shortOfMemory(long number) {
    return noMemoryFor("record " + number);
  }

  private static Rejection noMemoryFor(String record) {
    return new Rejection(
        ErrorCode.RECORD_TOO_LARGE,
        "The runtime has too little memory free for "
            + record
            + ". Split it into smaller records, or give the runtime more memory.");
  }

  public static Rejection tooDeep(String where) {
    return new Rejection(
        ErrorCode.RECORD_TOO_DEEP,
        "The record at " + where + " is nested deeper than the limit of 64 levels. Flatten it.");
  }

  /** A record has passed its limit, or the free memory. The reader that knows the place says so. */
  public static class Overflow extends IOException {
    private static final long serialVersionUID = 1L;

    public Overflow() {}

    public Overflow(OutOfMemoryError cause) {
      super(cause);
    }

    Rejection at(String where) {
      return getCause() == null ? tooLarge(where) : shortOfMemory(where);
    }
  }

  /** The same of an envelope. */
  public static final class EnvelopeOverflow extends Overflow {
    private static final long serialVersionUID = 1L;

    @Override
    Rejection at(String where) {
      return envelopeTooLarge();
    }
  }
}
