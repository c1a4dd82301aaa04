/** PostgreSQL's SQL, errors, catalog and driver. */
package io.sheaf.database.dialect.postgres;
