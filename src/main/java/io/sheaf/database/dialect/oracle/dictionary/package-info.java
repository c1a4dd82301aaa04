/** Reads tables, keys, routines and types from Oracle's dictionary. */
package io.sheaf.database.dialect.oracle.dictionary;
