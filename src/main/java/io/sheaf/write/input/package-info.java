/** Reads a record's JSON into rows of typed values, and into its receipt. */
package io.sheaf.write.input;
