/** Makes a call on each database, and writes its outputs. */
package io.sheaf.procedure.call;
