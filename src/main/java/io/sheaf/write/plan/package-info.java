/** Turns rows into actions with their SQL, and packs actions into batches. It sends nothing. */
package io.sheaf.write.plan;
