/** The ways in which people and programs spell numbers, dates, intervals and bytes. */
package io.sheaf.value;
