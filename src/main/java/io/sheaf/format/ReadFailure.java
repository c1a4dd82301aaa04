package io.sheaf.format;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;

/** A document's own stream failed. It passes through a parser as the IOException that it is. */
public final class ReadFailure extends IOException {

  private static final long serialVersionUID = 1L;

  ReadFailure(Exception cause) {
    super(cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage());
  }

  /** The rejection for a failure that no parser has more to say about. */
  public static Rejection rejection(IOException failure) {
    return new Rejection(
        ErrorCode.UNREADABLE,
        "The document could not be read to its end (" + failure.getMessage() + "). Send it again.");
  }

  /** The same, where the cause may also be that a record passed its limit. */
  public static Rejection rejection(IOException failure, RecordPosition record) {
    return failure instanceof RecordLimits.Overflow
        ? ((RecordLimits.Overflow) failure).at(record.position())
        : rejection(failure);
  }
}
