/** The settings resolved against the catalog: which tables are written, and by which keys. */
package io.sheaf.write.mapping;
