/** Group and Batch: reads records into a spool, indexes them by key, and packs outputs. */
package io.sheaf.grouping;
