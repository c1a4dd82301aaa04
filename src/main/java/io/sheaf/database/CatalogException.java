package io.sheaf.database;

import io.sheaf.operation.CallException;

/** Stops a call because the database did not answer one of Sheaf's own questions about it. */
public final class CatalogException extends CallException {
  private static final long serialVersionUID = 1L;

  CatalogException(String message) {
    super(message);
  }
}
