/** Tables, columns and constraints, and what the names that users type mean. */
package io.sheaf.database.catalog;
