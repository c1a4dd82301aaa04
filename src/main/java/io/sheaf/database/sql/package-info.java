/** SQL text: scanning users' statements, and building statements with their binds. */
package io.sheaf.database.sql;
