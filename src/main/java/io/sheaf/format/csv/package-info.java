/** Reads flat files, and writes their rows as flat files or as JSON. */
package io.sheaf.format.csv;
