/**
 * Sends planned batches in the open transaction. It never commits, and leaves the undoing of a
 * failed run to the commit engine.
 */
package io.sheaf.write.execute;
