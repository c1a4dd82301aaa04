package io.sheaf.fetch;

import io.sheaf.operation.Problem;
import org.jspecify.annotations.Nullable;

/** The rows fetched for one key, or the reason why there is no answer. For one thread at a time. */
public final class RowGroup {
  static final long NONE = -1;

  /** Where the entries of its first and last row lie in {@link FetchedRows}. */
  long first = NONE;

  long last = NONE;

  private long found;
  private long rows;
  private @Nullable Problem failure;

  /** Counts a row that was found for it, and says whether to keep that. */
  public boolean admits(long mostRows) {
    return ++found <= mostRows && failure == null;
  }

  /** How many rows were offered to {@link #admits}. */
  public long found() {
    return found;
  }

  /** How many rows it holds. */
  public long rows() {
    return rows;
  }

  void add(long entry) {
    first = rows++ == 0 ? entry : first;
    last = entry;
  }

  /** Forgets what a query that broke off had found. */
  public void reset() {
    found = 0;
    rows = 0;
    first = NONE;
    last = NONE;
    failure = null;
  }

  /** Why there is no answer; null if there is one. */
  public @Nullable Problem failure() {
    return failure;
  }

  public void fail(Problem problem) {
    reset();
    failure = problem;
  }
}
