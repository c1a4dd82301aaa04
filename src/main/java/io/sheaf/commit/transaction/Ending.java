package io.sheaf.commit.transaction;

/** What follows a run. It commits only where no work is held, so that it can be repeated. */
public enum Ending {
  HOLD,
  /** Like HOLD, for a caller that can write all the work held again. */
  HOLD_OR_GIVE_WAY,
  /** The run is one document or record, as the commit option has it. */
  COMMIT_ONE,
  /** Several units, each of which must pass as if it had its own commit. */
  COMMIT_SEVERAL;

  public boolean commits() {
    return this == COMMIT_ONE || this == COMMIT_SEVERAL;
  }

  /** Whether a run that meets another session's locks is handed back, rather than repeated. */
  boolean givesWay() {
    return this == HOLD_OR_GIVE_WAY || this == COMMIT_SEVERAL;
  }
}
