package io.sheaf.database;

import io.sheaf.operation.WaitingTime;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Counts the time in the calls of a connection and its statements that wait for the server. Results
 * stay unwrapped, since a read calls them for every value: see {@link Database#next}.
 */
public final class TimedCalls implements InvocationHandler {
  private static final Set<String> WAITING =
      new HashSet<>(
          Arrays.asList(
              "execute",
              "executeQuery",
              "executeUpdate",
              "executeBatch",
              "commit",
              "rollback",
              "setSavepoint",
              "releaseSavepoint",
              "isValid",
              "getGeneratedKeys"));

  private final Object target;
  private final WaitingTime waiting;

  private TimedCalls(Object target, WaitingTime waiting) {
    this.target = target;
    this.waiting = waiting;
  }

  static <T> T of(Class<T> type, Object target, WaitingTime waiting) {
    return type.cast(
        Proxy.newProxyInstance(
            TimedCalls.class.getClassLoader(),
            new Class<?>[] {type},
            new TimedCalls(target, waiting)));
  }

  /** The statement itself, for the many calls that bind a batch and never wait. */
  public static PreparedStatement untimed(PreparedStatement statement) {
    return (PreparedStatement) ((TimedCalls) Proxy.getInvocationHandler(statement)).target;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("equals")) {
      return proxy == arguments[0];
    }
    boolean waits = WAITING.contains(method.getName());
    if (waits) {
      waiting.begin();
    }
    try {
      Object result = method.invoke(target, arguments);
      return result instanceof Statement && method.getDeclaringClass() == Connection.class
          ? of(method.getReturnType(), result, waiting)
          : result;
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    } finally {
      if (waits) {
        waiting.end();
      }
    }
  }
}
