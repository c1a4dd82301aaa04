package io.sheaf.commit.work;

/**
 * Says where to cut a list of records or rows, to find the first at fault. Tries that pass are
 * kept, so each begins where the last good one ended. A driver's hint only says where to cut; where
 * there is none, or it is wrong, halving finds the place.
 */
public final class Bisection {
  public static final int NO_SUSPECT = -1;

  private int passedUpTo;
  private int failedUpTo;
  private int suspect = NO_SUSPECT;

  /** Where the next try begins. */
  public int from() {
    return passedUpTo;
  }

  /** Whether some try has failed whose elements have not all passed since. */
  public boolean isSearching() {
    return passedUpTo < failedUpTo;
  }

  /**
   * While searching, where the next try ends, exclusive. If that leaves it empty, the next element
   * is tried by itself.
   */
  public int cut() {
    return suspect >= passedUpTo ? suspect : (passedUpTo + failedUpTo) >>> 1;
  }

  /** While searching, whether the hint, if there is one, points at an element before this end. */
  public boolean suspectsNoneFrom(int end) {
    return suspect < end;
  }

  public void passed(int end) {
    passedUpTo = end;
  }

  /** The suspect is an index in the whole list, or {@link #NO_SUSPECT}. */
  public void failed(int end, int newSuspect) {
    failedUpTo = end;
    suspect = newSuspect;
  }

  /** Forgets the failure, for which no element was at fault. */
  public void callOff() {
    failedUpTo = passedUpTo;
  }
}
