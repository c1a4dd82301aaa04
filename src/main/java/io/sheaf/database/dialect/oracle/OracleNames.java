package io.sheaf.database.dialect.oracle;

import io.sheaf.database.catalog.Names;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells names for the driver's generated keys, where it misreads quotes. */
final class OracleNames {
  private static final Pattern PLAIN = Pattern.compile("[A-Z][A-Z0-9_$#]*");
  private static final Pattern INSERT =
      Pattern.compile("INSERT INTO (?:\"([^\"]+)\"\\.)?\"([^\"]+)\"");

  /** The reserved words of Oracle SQL. */
  private static final Set<String> RESERVED =
      new HashSet<>(
          Arrays.asList(
              ("ACCESS ADD ALL ALTER AND ANY AS ASC AUDIT BETWEEN BY CHAR CHECK CLUSTER COLUMN"
                   + " COLUMN_VALUE COMMENT COMPRESS CONNECT CREATE CURRENT DATE DECIMAL DEFAULT"
                   + " DELETE DESC DISTINCT DROP ELSE EXCLUSIVE EXISTS FILE FLOAT FOR FROM GRANT"
                   + " GROUP HAVING IDENTIFIED IMMEDIATE IN INCREMENT INDEX INITIAL INSERT INTEGER"
                   + " INTERSECT INTO IS LEVEL LIKE LOCK LONG MAXEXTENTS MINUS MLSLABEL MODE MODIFY"
                   + " NESTED_TABLE_ID NOAUDIT NOCOMPRESS NOT NOWAIT NULL NUMBER OF OFFLINE ON"
                   + " ONLINE OPTION OR ORDER PCTFREE PRIOR PUBLIC RAW RENAME RESOURCE REVOKE ROW"
                   + " ROWID ROWNUM ROWS SELECT SESSION SET SHARE SIZE SMALLINT START SUCCESSFUL"
                   + " SYNONYM SYSDATE TABLE THEN TO TRIGGER UID UNION UNIQUE UPDATE USER VALIDATE"
                   + " VALUES VARCHAR VARCHAR2 VIEW WHENEVER WHERE WITH")
                  .split(" ", -1)));

  private OracleNames() {}

  /** The name without quotes, if it means the same so. */
  static String plainest(String name) {
    return PLAIN.matcher(name).matches() && !RESERVED.contains(name) ? name : Names.quote(name);
  }

  /** Drivers 12.2 to 19 take a quoted schema for the table, and 23.26.3 drops a quoted table. */
  static String withPlainestTarget(String insert) {
    Matcher target = INSERT.matcher(insert);
    if (!target.lookingAt()) {
      return insert;
    }
    String schema = target.group(1) == null ? "" : plainest(target.group(1)) + ".";
    return "INSERT INTO " + schema + plainest(target.group(2)) + insert.substring(target.end());
  }
}
