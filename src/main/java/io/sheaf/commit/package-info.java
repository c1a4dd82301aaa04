/**
 * What writes and Call Procedure share: the commit options, the transaction, and the search for the
 * record at fault.
 */
package io.sheaf.commit;
