/** All that differs between Oracle, H2 and PostgreSQL: SQL, catalog queries and errors. */
package io.sheaf.database.dialect;
