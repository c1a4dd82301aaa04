/** Get: each document is a request, which the rows of a table or query answer. */
package io.sheaf.get;
