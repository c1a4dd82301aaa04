/** A write's fields, read and checked as far as that needs no database. */
package io.sheaf.write.settings;
