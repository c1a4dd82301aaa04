/** Reads a record's JSON into rows of typed values, or into a statement's parameters. */
package io.sheaf.write.input;
