/**
 * What writes and Call Procedure share: the commit options, and the search for the record at fault.
 */
package io.sheaf.commit;
