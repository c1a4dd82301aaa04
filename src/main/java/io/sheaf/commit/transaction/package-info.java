/**
 * The open transaction: the work that it holds, its receipts, and how it is committed or undone.
 */
package io.sheaf.commit.transaction;
