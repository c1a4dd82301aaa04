/** The Boomi connector, and the only user of Boomi's SDK. */
package io.sheaf.boomi;
