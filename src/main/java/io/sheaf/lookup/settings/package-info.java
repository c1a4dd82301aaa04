/** Look Up's fields, checked and resolved against the catalog. */
package io.sheaf.lookup.settings;
