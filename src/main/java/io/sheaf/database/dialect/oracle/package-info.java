/** Oracle's SQL, errors and driver. */
package io.sheaf.database.dialect.oracle;
