package io.sheaf.listen;

import io.sheaf.operation.CallException;

/** Ends a listener, because trying again would do harm, or cannot help. */
public final class CannotListen extends CallException {
  private static final long serialVersionUID = 1L;

  public CannotListen(String message) {
    super(message);
  }
}
