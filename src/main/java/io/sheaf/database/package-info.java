/** One execution's connection: its settings, the pool, cached statements and retries. */
package io.sheaf.database;
