/** What became of each document, and its result in input order. */
package io.sheaf.commit.result;
