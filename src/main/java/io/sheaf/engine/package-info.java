/** The list of operations, and the running of one call for an adapter. */
package io.sheaf.engine;
