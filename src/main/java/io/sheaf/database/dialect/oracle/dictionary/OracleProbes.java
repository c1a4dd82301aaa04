package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.Probe;

/** The queries that show whether a kept catalog still holds. Each finds its rows by name. */
final class OracleProbes {
  /** The time has whole seconds, so a second change could share it with a very recent one. */
  private static final String LAST_CHANGE =
      "SELECT CASE WHEN o.LAST_DDL_TIME < SYSDATE - INTERVAL '2' SECOND THEN o.OBJECT_ID ||"
          + " TO_CHAR(o.LAST_DDL_TIME, '/YYYYMMDDHH24MISS')";

  /** A table with its columns and constraints, or a view, synonym, sequence, type or routine. */
  static final Probe OBJECT =
      Probe.ofList(
          LAST_CHANGE
              + " END FROM ALL_OBJECTS o WHERE o.SUBOBJECT_NAME IS NULL AND (o.OWNER,"
              + " o.OBJECT_NAME) IN (%s)");

  /**
   * Oracle does not promise that a table's time moves with its triggers, indexes and children. A
   * subquery finds each by name, where an outer join might read all of ALL_OBJECTS. That view lacks
   * another schema's triggers unless the user may debug them. Their time is then NULL, and the
   * catalog is not kept.
   */
  static final Probe TRIGGERS =
      Probe.ofList(
          "SELECT ("
              + LAST_CHANGE
              + " || t.STATUS END FROM ALL_OBJECTS o WHERE o.OWNER = t.OWNER AND o.OBJECT_NAME ="
              + " t.TRIGGER_NAME AND o.OBJECT_TYPE = 'TRIGGER') FROM ALL_TRIGGERS t WHERE"
              + " (t.TABLE_OWNER, t.TABLE_NAME) IN (%s)");

  static final Probe UNIQUE_INDEXES =
      Probe.ofList(
          "SELECT ("
              + LAST_CHANGE
              + " END FROM ALL_OBJECTS o WHERE o.OWNER = i.OWNER AND o.OBJECT_NAME = i.INDEX_NAME"
              + " AND o.OBJECT_TYPE = 'INDEX') FROM ALL_INDEXES i WHERE i.UNIQUENESS = 'UNIQUE' AND"
              + " (i.TABLE_OWNER, i.TABLE_NAME) IN (%s)");

  /** It takes the names of a table's keys, and not the table's. */
  static final Probe REFERRING_KEYS =
      Probe.ofList(
          "SELECT OWNER || ' ' || TABLE_NAME || ' ' || CONSTRAINT_NAME || ' ' || R_CONSTRAINT_NAME"
              + " || ' ' || DELETE_RULE || DEFERRED FROM ALL_CONSTRAINTS WHERE CONSTRAINT_TYPE ="
              + " 'R' AND (R_OWNER, R_CONSTRAINT_NAME) IN (%s)");

  private OracleProbes() {}
}
