/** Reads a record as the arguments of one call. */
package io.sheaf.procedure.input;
