/** Routines, their arguments and types, as each database's dictionary describes them. */
package io.sheaf.procedure.signature;
