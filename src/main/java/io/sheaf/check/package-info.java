/** Checks an operation without running it: the report on what the operation says it would do. */
package io.sheaf.check;
