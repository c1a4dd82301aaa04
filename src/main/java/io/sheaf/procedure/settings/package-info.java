/** The fields of Call Procedure, read and checked before there is a connection. */
package io.sheaf.procedure.settings;
