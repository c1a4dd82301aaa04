/**
 * Sends planned batches in the open transaction. It never commits, and leaves the undoing of a
 * failed run to write.commit.
 */
package io.sheaf.write.execute;
