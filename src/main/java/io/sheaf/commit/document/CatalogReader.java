package io.sheaf.commit.document;

import io.sheaf.database.Database;

/** Reads the catalog in the middle of a write, where a failure is retried or ends the writing. */
public interface CatalogReader {
  <T> T read(Database.Task<T> task);
}
