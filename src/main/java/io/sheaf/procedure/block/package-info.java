/** The PL/SQL block that makes a call on Oracle, and the packed text that it reads and writes. */
package io.sheaf.procedure.block;
