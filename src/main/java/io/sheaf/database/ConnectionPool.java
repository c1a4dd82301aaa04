package io.sheaf.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.dbcp2.PoolableConnection;
import org.apache.commons.dbcp2.PoolableConnectionFactory;
import org.apache.commons.pool2.PooledObject;
import org.apache.commons.pool2.impl.GenericObjectPool;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;
import org.jspecify.annotations.Nullable;

/** The open connections of one account for one set of connection settings. */
final class ConnectionPool {
  /**
   * Nothing tells a connector that its process was undeployed, or its settings changed. So a
   * connection is closed when it has been idle for this long. Tests shorten it.
   */
  static volatile Duration longestIdle = Duration.ofMinutes(10);

  /** How long one holder of a spare connection has to give it back, before the next is asked. */
  private static final Duration YIELD_WAIT = Duration.ofMillis(200);

  /** A connection that worked this recently is not asked whether it still does. */
  private static final Duration TRUSTED_IDLE = Duration.ofMillis(500);

  private final GenericObjectPool<PoolableConnection> pool;
  private final Queue<Runnable> spares = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final Duration idleLimit = longestIdle;

  /** Whether a thread closes idle connections, or cannot be started. */
  private boolean watched;

  private volatile long lastUsed = System.nanoTime();
  private volatile long lastLost = lastUsed - TRUSTED_IDLE.toNanos();

  private ConnectionPool(ConnectionSettings settings) {
    PoolableConnectionFactory factory =
        new PoolableConnectionFactory(settings::connect, null) {
          @Override
          public boolean validateObject(PooledObject<PoolableConnection> pooled) {
            return isTrusted(pooled.getIdleDuration()) || super.validateObject(pooled);
          }
        };
    factory.setDefaultAutoCommit(false);
    // Turning auto-commit on would commit. Database has rolled back before it returns a connection.
    factory.setAutoCommitOnReturn(false);
    factory.setRollbackOnReturn(false);
    factory.setValidationQueryTimeout(Duration.ofSeconds(Session.VALIDATION_SECONDS));
    GenericObjectPoolConfig<PoolableConnection> config = new GenericObjectPoolConfig<>();
    config.setMaxTotal(settings.poolSize());
    config.setMaxIdle(settings.poolSize());
    config.setTestOnBorrow(true);
    config.setJmxEnabled(false);
    config.setMinEvictableIdleDuration(idleLimit);
    config.setNumTestsPerEvictionRun(settings.poolSize());
    pool = new GenericObjectPool<>(factory, config);
    factory.setPool(pool);
  }

  static ConnectionPool of(ConnectionSettings settings) {
    ConcurrentMap<Object, Object> cache = settings.accountCache();
    for (Object cached : cache.values()) {
      if (cached instanceof ConnectionPool) {
        ((ConnectionPool) cached).emptyIfUnused();
      }
    }
    return (ConnectionPool)
        cache.computeIfAbsent(new Key(settings.identity()), unused -> new ConnectionPool(settings));
  }

  /** Where one connection was just lost, the server may have ended all. */
  private boolean isTrusted(Duration idle) {
    return idle.compareTo(TRUSTED_IDLE) < 0
        && System.nanoTime() - lastLost >= TRUSTED_IDLE.toNanos();
  }

  /** Serves where no thread may be started. */
  private void emptyIfUnused() {
    if (System.nanoTime() - lastUsed > idleLimit.toNanos()) {
      pool.clear();
    }
  }

  /** The library's own thread would never end, and so keep an undeployed connector in memory. */
  private synchronized void startCloser() {
    if (watched) {
      return;
    }
    watched = true;
    try {
      Thread thread = new Thread(this::closeIdleUntilEmpty, "Sheaf idle connections");
      thread.setDaemon(true);
      thread.start();
    } catch (SecurityException e) {
      // Idle connections are then closed by a later call of the account.
    }
  }

  private void closeIdleUntilEmpty() {
    try {
      do {
        TimeUnit.NANOSECONDS.sleep(idleLimit.toNanos() / 10);
        pool.evict();
      } while (keepsCloser());
    } catch (Exception e) {
      // Interrupted, as when the runtime stops. Any later call starts another.
      forgetCloser();
    }
  }

  private synchronized boolean keepsCloser() {
    // The counts of idle and active connections could miss one that changes sides meanwhile.
    if (pool.getCreatedCount() == pool.getDestroyedCount()) {
      forgetCloser();
    }
    return watched;
  }

  private synchronized void forgetCloser() {
    watched = false;
  }

  /**
   * A connection that goes back when it is closed, or null if none came free in time. A wait of 0
   * has no end.
   */
  @Nullable Connection borrow(Duration longestWait) throws SQLException {
    Connection connection = take(Duration.ZERO);
    if (connection != null) {
      return connection;
    }
    waiting.incrementAndGet();
    try {
      for (Runnable askBack = spares.poll(); askBack != null; askBack = spares.poll()) {
        askBack.run();
        connection = take(YIELD_WAIT);
        if (connection != null) {
          return connection;
        }
      }
      return takeWithin(longestWait);
    } finally {
      waiting.decrementAndGet();
    }
  }

  /** It asks again and again, since the library wakes nobody when an idle connection is closed. */
  private @Nullable Connection takeWithin(Duration longestWait) throws SQLException {
    long start = System.nanoTime();
    Connection connection;
    do {
      connection = take(YIELD_WAIT);
    } while (connection == null
        && (longestWait.isZero() || System.nanoTime() - start < longestWait.toNanos()));
    return connection;
  }

  /** A connection that nobody else wants now, or null. {@code askBack} runs once somebody does. */
  @Nullable Connection borrowSpare(Runnable askBack) throws SQLException {
    Connection connection = waiting.get() > 0 ? null : take(Duration.ZERO);
    if (connection != null) {
      spares.add(askBack);
      if (waiting.get() > 0 && spares.remove(askBack)) {
        askBack.run();
      }
    }
    return connection;
  }

  void forgetSpare(Runnable askBack) {
    spares.remove(askBack);
  }

  private @Nullable Connection take(Duration longestWait) throws SQLException {
    lastUsed = System.nanoTime();
    try {
      Connection connection = pool.borrowObject(longestWait);
      startCloser();
      return connection;
    } catch (NoSuchElementException e) {
      if (e.getCause() instanceof SQLException) {
        throw (SQLException) e.getCause();
      }
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SQLException("Interrupted while waiting for a connection.", e);
    } catch (SQLException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new SQLException(e);
    }
  }

  /** Closes a borrowed connection for good, and frees its place. */
  void discard(Connection connection) throws SQLException {
    lastLost = System.nanoTime();
    try {
      pool.invalidateObject((PoolableConnection) connection);
    } catch (Exception e) {
      throw new SQLException(e);
    }
  }

  /** Keeps the passwords in a pool's identity out of any listing of the cache. */
  private static final class Key {
    private final List<Object> identity;

    Key(List<Object> identity) {
      this.identity = identity;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key && identity.equals(((Key) other).identity);
    }

    @Override
    public int hashCode() {
      return identity.hashCode();
    }
  }
}
