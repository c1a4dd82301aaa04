/** The ways in which people and programs spell numbers, dates, intervals, bytes and names. */
package io.sheaf.value;
