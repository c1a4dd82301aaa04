/**
 * Fetches rows as JSON, with their children nested, in bounded memory. Get and Look Up share it.
 */
package io.sheaf.fetch;
