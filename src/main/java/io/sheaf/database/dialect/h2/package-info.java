/** H2's SQL, errors and catalog, for the command line's embedded database. */
package io.sheaf.database.dialect.h2;
