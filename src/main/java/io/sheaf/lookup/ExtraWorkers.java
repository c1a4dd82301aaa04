package io.sheaf.lookup;

import io.sheaf.database.Database;
import io.sheaf.database.KeyList;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.fetch.FetchSession;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The threads that work beside the calling one, each on a connection of its own. They are only a
 * help: one that meets trouble, or whose pooled connection another execution needs, gives its list
 * back and leaves. None waits for a pooled connection or retries.
 */
final class ExtraWorkers implements AutoCloseable {
  private static final long CANCEL_INTERVAL_MILLIS = 100;

  private final Database first;
  private final Fetcher model;
  private final ListQueue queue;
  private final Duration delay;
  private final List<Thread> threads = new ArrayList<>();
  private final Set<Worker> working = ConcurrentHashMap.newKeySet();
  private volatile @Nullable String refusal;

  /**
   * @param delay how long a new worker leaves the lists to the others before it connects
   */
  ExtraWorkers(Fetcher model, ListQueue queue, Duration delay) {
    this.first = model.session().database();
    this.model = model;
    this.queue = queue;
    this.delay = delay;
  }

  /** Starts workers until there are so many, unless a thread or a login was ever refused. */
  void raiseTo(int count) {
    threads.removeIf(thread -> !thread.isAlive());
    try {
      while (threads.size() < count && refusal == null) {
        Thread thread =
            new Thread(new Worker()::connectAndWork, "sheaf-lookup-" + (threads.size() + 1));
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
      }
    } catch (SecurityException | OutOfMemoryError e) {
      // The latter is how a JVM says that the system has no more threads to give.
      refusal = "the runtime denied a thread";
    }
  }

  /** Why fewer workers ran than were wanted; null if none was refused. */
  @Nullable String refusal() {
    return refusal;
  }

  /** Cancels their queries, and returns once the threads and their connections are gone. */
  @Override
  public void close() {
    queue.dismiss();
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        // A cancel that comes just before its query starts is lost, so it is repeated.
        working.forEach(Worker::stop);
        try {
          thread.join(CANCEL_INTERVAL_MILLIS);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    threads.clear();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Worker {
    private volatile boolean stopped;
    private volatile @Nullable FetchSession session;

    /** From any thread, has it give up its query and its connection. */
    void stop() {
      stopped = true;
      queue.wake();
      FetchSession current = session;
      if (current != null) {
        current.cancel();
      }
    }

    void connectAndWork() {
      working.add(this);
      try (Database database =
          queue.awaitList(delay, () -> stopped) ? first.openAnother(this::stop) : null) {
        if (database != null) {
          work(model.on(database));
        }
      } catch (SQLException e) {
        refusal = "a further connection failed with " + first.explain(e).code();
      } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
        // The calling thread gets the list, and reports the trouble if it meets it too.
        refusal = "a worker ended with " + e.getClass().getSimpleName();
      } finally {
        working.remove(this);
      }
    }

    private void work(Fetcher fetcher) throws InterruptedException {
      session = fetcher.session();
      KeyList<Key> list = queue.borrow(() -> stopped);
      while (list != null && answer(list, fetcher)) {
        list = queue.borrow(() -> stopped);
      }
    }

    private boolean answer(KeyList<Key> list, Fetcher fetcher) {
      boolean finished = false;
      try {
        fetcher.fetch(list);
        finished = true;
        return true;
      } catch (FetchSession.ShortOfMemory e) {
        refusal = "memory ran short";
        return false;
      } catch (SQLException e) {
        // A cancelled query fails as one that timed out does.
        finished = !stopped && failForGood(list, e, fetcher.session().database());
        return false;
      } finally {
        queue.settle(list, finished);
      }
    }
  }

  /** Fails a list's keys, unless the calling thread should have the list. */
  private boolean failForGood(KeyList<Key> list, SQLException cause, Database database) {
    DatabaseError error = database.explain(cause);
    if (error.errorClass() == ErrorClass.TIMEOUT) {
      queue.end(Workers.queryFailure(error));
      return false;
    }
    boolean needsHalving = error.errorClass() == ErrorClass.DATA && list.size() > 1;
    if (needsHalving
        || error.errorClass().mayBeRetried()
        || queue.ending() != null
        || !database.isValid()) {
      return false;
    }
    list.askers().forEach(key -> key.fail(Workers.queryFailure(error)));
    return true;
  }
}
