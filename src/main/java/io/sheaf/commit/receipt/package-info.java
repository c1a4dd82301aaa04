/** Receipts, stored with their records so that a resend changes nothing. */
package io.sheaf.commit.receipt;
