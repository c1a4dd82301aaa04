package io.sheaf.database.dialect;

/** What a database error says about the work that met it. */
public enum ErrorClass {
  /** A row is at fault. */
  DATA,
  /** A row is at fault, unless another session won a race for a new key. */
  DUPLICATE,
  /** Another session was in the way; the same work may succeed later. */
  TRANSIENT,
  /** The connection is gone. */
  CONNECTION,
  /** The database did not answer in time. */
  TIMEOUT,
  /** A login, privilege, object or space is missing; no row is at fault and no retry helps. */
  SETUP,
  UNCLASSIFIED;

  /** Whether the same work might succeed if it ran again. */
  public boolean mayBeRetried() {
    return this == TRANSIENT || this == CONNECTION;
  }

  /** Whether it comes from the connection or from other sessions, and not from the work. */
  public boolean mayPass() {
    return mayBeRetried() || this == TIMEOUT;
  }
}
