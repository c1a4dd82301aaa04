/** Look Up: collects keys, fetches their rows in lists, and merges them into the records. */
package io.sheaf.lookup;
