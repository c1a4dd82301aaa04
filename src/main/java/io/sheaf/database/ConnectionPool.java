package io.sheaf.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.dbcp2.PoolableConnection;
import org.apache.commons.dbcp2.PoolableConnectionFactory;
import org.apache.commons.pool2.PooledObject;
import org.apache.commons.pool2.impl.GenericObjectPool;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;
import org.jspecify.annotations.Nullable;

/** The open connections of one account for one set of connection settings. It runs no thread. */
final class ConnectionPool {
  /** A pool unused for this long is emptied, so that changed settings leave no sessions behind. */
  private static final Duration LONGEST_UNUSED = Duration.ofMinutes(30);

  /** How long one holder of a spare connection has to give it back, before the next is asked. */
  private static final Duration YIELD_WAIT = Duration.ofMillis(200);

  /** A connection that worked this recently is not asked whether it still does. */
  private static final Duration TRUSTED_IDLE = Duration.ofMillis(500);

  private final GenericObjectPool<PoolableConnection> pool;
  private final Queue<Runnable> spares = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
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
    factory.setValidationQueryTimeout(Duration.ofSeconds(Database.VALIDATION_SECONDS));
    GenericObjectPoolConfig<PoolableConnection> config = new GenericObjectPoolConfig<>();
    config.setMaxTotal(settings.poolSize());
    config.setMaxIdle(settings.poolSize());
    config.setTestOnBorrow(true);
    config.setJmxEnabled(false);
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

  private void emptyIfUnused() {
    if (System.nanoTime() - lastUsed > LONGEST_UNUSED.toNanos()) {
      pool.clear();
    }
  }

  /** A connection that goes back when it is closed, or null if none came free in time. */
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
      return take(longestWait);
    } finally {
      waiting.decrementAndGet();
    }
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
      return pool.borrowObject(longestWait);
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
