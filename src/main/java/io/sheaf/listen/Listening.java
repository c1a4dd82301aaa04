package io.sheaf.listen;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.sheaf.database.CatalogException;
import io.sheaf.database.ConnectionFields;
import io.sheaf.database.ConnectionSettings;
import io.sheaf.database.LoginException;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One listener, from its start to its stop. It outlives a database that is away. */
public final class Listening {
  private static final long FIRST_RECONNECT_MILLIS = 1000;
  private static final long LONGEST_RECONNECT_MILLIS = 60_000;

  /** How long a stop gives each of its stronger means. */
  private static final long FORCE_MILLIS = 5000;

  /** How long a start waits to hear whether the settings fit the database. Tests change it. */
  long startMillis = 2000;

  /** How long a stop lets the execution in hand run on. Tests change it. */
  long graceMillis = 20_000;

  private final Settings settings;
  private final long pollMillis;
  private final Receiver receiver;
  private final Logger logger;
  private final String title;
  private final Poller poller;
  private final CountDownLatch stopRequest = new CountDownLatch(1);
  private final CountDownLatch ended = new CountDownLatch(1);

  /** Done once a start can return, or with what it is to throw. */
  private final CompletableFuture<Boolean> started = new CompletableFuture<>();

  private volatile @Nullable Thread runner;
  private volatile @Nullable Thread ownThread;
  private volatile @Nullable DueRows table;
  private boolean settingsHaveFitted;
  private int faultsInARow;

  /**
   * @throws CallException if the settings are wrong in a way that shows without the database
   */
  public Listening(Settings settings, Receiver receiver, Logger logger) {
    ListenSettings listen = new ListenSettings(settings);
    // It notes the faults of the connection's fields, so that one message names all.
    new ConnectionSettings(settings);
    settings.check();
    this.settings = settings;
    this.receiver = receiver;
    this.logger = logger;
    pollMillis = listen.pollMillis;
    title = "Sheaf LISTEN " + settings.objectType();
    poller =
        new Poller(listen, receiver, logger, this::isStopping, () -> System.nanoTime() / 1_000_000);
  }

  /**
   * Listens on a thread of its own. It waits only briefly for the database, and leaves what that
   * says later to the receiver's report.
   *
   * @throws CallException if the database shows in that time that the settings are wrong
   */
  public void start() {
    Thread thread = new Thread(this::runAndReport, title);
    thread.setDaemon(true);
    thread.start();
    ownThread = thread;
    try {
      started.get(startMillis, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (TimeoutException | ExecutionException expected) {
      // Whichever thread completes it first decides who tells the user.
    }
    started.complete(true);
    Throwable fault = started.handle((unused, thrown) -> thrown).join();
    if (fault != null) {
      stop();
      if (fault instanceof Error) {
        throw (Error) fault;
      }
      throw (RuntimeException) fault;
    }
  }

  private void runAndReport() {
    try {
      listen(false);
    } catch (RuntimeException | Error e) {
      if (!started.completeExceptionally(e)) {
        logger.severe(title + " has stopped, and reports why as a failed execution.");
        receiver.report(title + " has stopped until it is restarted. " + explain(e));
      }
    }
  }

  /**
   * Listens on the calling thread until {@link #stop}.
   *
   * @throws CallException if the settings are wrong, or the listener cannot go on
   */
  public void run() {
    listen(false);
  }

  /**
   * Listens until nothing is due, and says whether every row that was due is settled.
   *
   * @throws CallException also if the database is away
   */
  public boolean drain() {
    listen(true);
    return poller.unsettled() == 0;
  }

  /** How many rows were in executions that succeeded. It is for a listener that has ended. */
  public long sent() {
    return poller.sent();
  }

  private void listen(boolean once) {
    runner = Thread.currentThread();
    try {
      long pause = 0;
      while (!stopRequest.await(pause, MILLISECONDS)) {
        try {
          boolean found = turn();
          if (once && !found) {
            return;
          }
          pause = poller.pauseAfter(found);
        } catch (SQLException | RuntimeException e) {
          pause = pauseAfter(e, once);
        }
      }
    } catch (InterruptedException e) {
      logger.warning(title + " stopped without the result of its execution, so it marked no row.");
    } finally {
      // A driver does not roll back on a thread that is interrupted.
      Thread.interrupted();
      disconnect();
      ended.countDown();
    }
  }

  private boolean turn() throws SQLException, InterruptedException {
    DueRows rows = table;
    if (rows == null) {
      Call call = newCall();
      rows = DueRows.open(call);
      table = rows;
      rows.rehearse(call.settings());
      settingsHaveFitted = true;
      started.complete(true);
    }
    boolean found = poller.turn(rows);
    if (faultsInARow > 1) {
      logger.info(title + " works again.");
    }
    faultsInARow = 0;
    return found;
  }

  /** Without the pool: the process may need its last connection, and a stop must leave none. */
  private Call newCall() {
    return new Call(
        settings.without(ConnectionFields.ENABLE_POOLING),
        Collections.emptyIterator(),
        Results.NONE,
        new Progress(Duration.ofDays(1), unused -> {}),
        logger);
  }

  /** The first fault is met by connecting again at once, since firewalls cut idle connections. */
  private long pauseAfter(Exception fault, boolean once) {
    String reason = explain(fault);
    disconnect();
    if (isStopping()) {
      return 0;
    }
    if (!mayPass(fault)) {
      throw (RuntimeException) fault;
    }
    started.complete(true);
    if (++faultsInARow == 1) {
      logger.warning(title + " met a fault, and connects again. Unmarked rows go out again.");
      return 0;
    }
    if (once) {
      throw new CallException(reason);
    }
    if (faultsInARow == 2) {
      receiver.report(title + " keeps trying, and reports this only once. " + reason);
    }
    return OpenRows.grown(
        Math.min(pollMillis, FIRST_RECONNECT_MILLIS), faultsInARow - 1, LONGEST_RECONNECT_MILLIS);
  }

  private boolean mayPass(Exception fault) {
    if (fault instanceof LoginException) {
      // Repeating a wrong password would lock the account.
      return !((LoginException) fault).isRefusal();
    }
    // Settings that once fitted will do so again, as when a table is being rebuilt.
    return fault instanceof SQLException
        || fault instanceof CatalogException
        || (settingsHaveFitted && !(fault instanceof CannotListen));
  }

  private String explain(Throwable fault) {
    DueRows rows = table;
    if (fault instanceof SQLException && rows != null) {
      return "The database failed it. " + rows.database.explain((SQLException) fault);
    }
    return fault instanceof CallException ? String.valueOf(fault.getMessage()) : fault.toString();
  }

  private void disconnect() {
    DueRows rows = table;
    table = null;
    if (rows != null) {
      rows.close();
    }
  }

  private boolean isStopping() {
    return stopRequest.getCount() == 0;
  }

  /**
   * Ends the listener, from any other thread. An execution in hand may finish and have its rows
   * marked; one that takes too long leaves them unmarked.
   */
  public void stop() {
    stopRequest.countDown();
    try {
      Thread own = ownThread;
      Thread thread = own == null ? runner : own;
      if (thread != null && !ended.await(graceMillis, MILLISECONDS)) {
        force(thread);
      }
      if (own != null) {
        own.join(FORCE_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void force(Thread thread) throws InterruptedException {
    DueRows rows = table;
    if (rows != null) {
      rows.cancel();
    }
    thread.interrupt();
    if (!ended.await(FORCE_MILLIS, MILLISECONDS) && rows != null) {
      rows.abort();
    }
  }
}
