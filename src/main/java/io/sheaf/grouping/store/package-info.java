/**
 * Where Group and Batch keep a call's records, keys and parents, in little memory, and put them in
 * order. What a rejected document added can be taken out again.
 */
package io.sheaf.grouping.store;
