package io.sheaf.database;

import io.sheaf.operation.CallException;

/** Stops a call that could not connect. */
public final class LoginException extends CallException {
  private static final long serialVersionUID = 1L;

  private final boolean refusal;

  LoginException(String message, boolean refusal) {
    super(message);
    this.refusal = refusal;
  }

  /** Whether the server answered, and will not have this user with this password. */
  public boolean isRefusal() {
    return refusal;
  }
}
