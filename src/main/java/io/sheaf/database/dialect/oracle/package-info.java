/** Oracle's SQL, errors, dictionary and driver. */
package io.sheaf.database.dialect.oracle;
