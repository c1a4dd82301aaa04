/** Reads and writes JSON records. */
package io.sheaf.format.json;
