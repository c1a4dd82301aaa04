package io.sheaf.commit.result;

import static java.util.Objects.requireNonNull;

import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What went wrong with a document. Most have none, and a million of them may be waiting. */
final class Trouble {
  private static final int MOST_ERRORS = 1000;

  /** From the least serious to the most. */
  private static final List<Status> BY_SERIOUSNESS =
      Arrays.asList(
          Status.ROLLED_BACK, Status.SKIPPED, Status.FAILED, Status.REJECTED, Status.UNKNOWN);

  final BitSet notStored = new BitSet(0);
  final BitSet unknown = new BitSet(0);

  /** The first records that failed each by itself, by number. */
  private @Nullable NavigableMap<Integer, RecordError> errors;

  private int errorCount;

  /** The first of the most serious causes, apart from those in errors. */
  private @Nullable Problem cause;

  private Status status = Status.REJECTED;

  void addCause(Status newStatus, Problem problem) {
    if (cause == null || BY_SERIOUSNESS.indexOf(newStatus) > BY_SERIOUSNESS.indexOf(status)) {
      status = newStatus;
      cause = problem;
    }
  }

  /** Errors come out of order: those found in reading precede those that the database finds. */
  void addError(int record, RecordError error) {
    errors = errors == null ? new TreeMap<>() : errors;
    errors.put(record, error);
    if (++errorCount > MOST_ERRORS) {
      errors.pollLastEntry();
    }
  }

  Status status() {
    return status;
  }

  /** The one problem that the result leads with. */
  Problem problem() {
    return cause != null ? cause : requireNonNull(errors).firstEntry().getValue().problem;
  }

  Map<Integer, RecordError> errors() {
    return errors == null ? Collections.emptyMap() : errors;
  }

  int errorCount() {
    return errorCount;
  }
}
