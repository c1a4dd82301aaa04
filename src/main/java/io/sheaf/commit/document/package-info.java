/** Reads whole documents into planned records, within bounds on memory and ahead of their turn. */
package io.sheaf.commit.document;
