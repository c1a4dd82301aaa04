package io.sheaf.lookup;

import io.sheaf.database.KeyList;
import io.sheaf.operation.Problem;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The lists of keys that wait for a worker. The workers' threads share nothing else. */
final class ListQueue {
  private final Deque<KeyList<Key>> waiting = new ArrayDeque<>();
  private int lent;
  private boolean dismissed;
  private @Nullable Problem ending;

  /** Begins a window, whose lists extra workers may share even if they were dismissed before. */
  synchronized void addAll(List<KeyList<Key>> lists) {
    waiting.addAll(lists);
    dismissed = false;
    notifyAll();
  }

  /** Whether no list is waiting, or lent to an extra worker. */
  synchronized boolean isDone() {
    return waiting.isEmpty() && lent == 0;
  }

  /** A list for the calling thread; null if none came free within a short wait. */
  synchronized @Nullable KeyList<Key> poll(Duration longestWait) throws InterruptedException {
    long deadline = System.nanoTime() + longestWait.toNanos();
    while (waiting.isEmpty() && lent > 0 && System.nanoTime() - deadline < 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return waiting.poll();
  }

  /** Lets the delay pass, then waits until a list waits. False if extra workers are to go. */
  synchronized boolean awaitList(Duration delay, BooleanSupplier askedBack)
      throws InterruptedException {
    long deadline = System.nanoTime() + delay.toNanos();
    while (wantsExtraWorkers() && System.nanoTime() - deadline < 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    while (wantsExtraWorkers() && !askedBack.getAsBoolean() && waiting.isEmpty()) {
      wait();
    }
    return wantsExtraWorkers() && !askedBack.getAsBoolean();
  }

  /** Waits for a list, which the extra worker must {@link #settle}. Null if that is to go. */
  synchronized @Nullable KeyList<Key> borrow(BooleanSupplier askedBack)
      throws InterruptedException {
    if (!awaitList(Duration.ZERO, askedBack)) {
      return null;
    }
    lent++;
    return waiting.remove();
  }

  /** Ends a loan. Unless its keys have their answers or their failure, the list waits again. */
  synchronized void settle(KeyList<Key> list, boolean finished) {
    lent--;
    if (!finished) {
      waiting.addFirst(list);
    }
    notifyAll();
  }

  /** Has the extra workers leave after their current lists, and free their connections. */
  synchronized void dismiss() {
    dismissed = true;
    notifyAll();
  }

  /** Has idle extra workers look again whether their connections were asked back. */
  synchronized void wake() {
    notifyAll();
  }

  /** Ends all asking. The first cause given is the one that stays. */
  synchronized void end(Problem cause) {
    if (ending == null) {
      ending = cause;
    }
    notifyAll();
  }

  /** Why no more is asked; null while asking goes on. */
  synchronized @Nullable Problem ending() {
    return ending;
  }

  private boolean wantsExtraWorkers() {
    return !dismissed && ending == null;
  }
}
