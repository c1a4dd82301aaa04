/** Byte stores that move from memory to a temporary file as they grow. */
package io.sheaf.spool;
