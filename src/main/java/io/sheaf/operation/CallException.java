package io.sheaf.operation;

/**
 * Stops a whole call before it has stored anything: wrong settings, no connection, a full disk. The
 * message says what to change, and holds no password.
 */
public class CallException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CallException(String message) {
    super(message);
  }

  public CallException(String message, Throwable cause) {
    super(message, cause);
  }
}
