/** The command line, a second adapter. It stays out of the connector archive. */
package io.sheaf.cli;
