/** Reads and writes XML records. */
package io.sheaf.format.xml;
