package io.sheaf.commit;

/** Sizes runs by how far apart failures have been, since a failure wastes the run that holds it. */
final class RunSizer {
  /** Below this, a batch saves less than its failures cost. */
  private static final int SMALLEST_BATCH = 4;

  /** One early failure should not make the run crawl. */
  private static final int FIRST_GAP = 100;

  private static final int LONGEST_PAUSE = 10_000;

  private double usualGap = Double.NaN;
  private long sinceFailure;

  /** The records to write singly after a failure. It doubles while runs keep failing in vain. */
  private long pause;

  /** How many records to try together. */
  int size() {
    if (Double.isNaN(usualGap)) {
      return Integer.MAX_VALUE;
    }
    int size = (int) (Math.max(usualGap, (double) sinceFailure) / 2);
    return size < SMALLEST_BATCH || sinceFailure < pause ? 1 : size;
  }

  void passed(int records) {
    sinceFailure += records;
  }

  /** Several documents or records have passed together. */
  void endPause() {
    pause = 0;
  }

  /** A run failed, though its records pass singly. */
  void failedInVain(int records) {
    failed();
    pause = Math.min(2 * pause + records, LONGEST_PAUSE);
  }

  /** A run of this size met another session's locks. */
  void contended(int records) {
    usualGap = records / 4.0;
    sinceFailure = 0;
  }

  void failed() {
    usualGap =
        Double.isNaN(usualGap)
            ? Math.max((double) sinceFailure, FIRST_GAP)
            : 0.75 * usualGap + 0.25 * (double) sinceFailure;
    sinceFailure = 0;
  }
}
