/** Column types, each with one codec that parses, binds, reads and writes its values. */
package io.sheaf.database.type;
