package io.sheaf.operation;

/**
 * How long a call has waited for the database. Where several threads wait at once, that counts
 * once.
 */
public final class WaitingTime {
  private int waiters;
  private long since;
  private long nanos;

  public synchronized void begin() {
    if (waiters++ == 0) {
      since = System.nanoTime();
    }
  }

  public synchronized void end() {
    if (--waiters == 0) {
      nanos += System.nanoTime() - since;
    }
  }

  public synchronized long nanos() {
    return waiters == 0 ? nanos : nanos + System.nanoTime() - since;
  }
}
