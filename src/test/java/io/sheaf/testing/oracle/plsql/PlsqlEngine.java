package io.sheaf.testing.oracle.plsql;

import io.sheaf.testing.ConnectionSource;
import io.sheaf.testing.Invocation;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs PL/SQL for the Oracle-like driver, by walking the outside grammar's parse tree: the blocks
 * that Sheaf generates, and the tests' own packages. It knows only the forms that those use, and
 * acts as Oracle's manuals say; it is no evidence of what a server does.
 */
public final class PlsqlEngine {

  /** The package's name is empty for what lies in the own schema, and qualified in another. */
  record Unit(String packageName, String declarations) {}

  private static final Pattern PACKAGE =
      Pattern.compile("(?s)\\s*CREATE PACKAGE (?:BODY )?(\\S+) AS(.*)END;\\s*");
  private static final Pattern OTHER =
      Pattern.compile("(?s)\\s*CREATE ((?:PROCEDURE|FUNCTION|TYPE) .*)");

  private static final Pattern SYNONYM =
      Pattern.compile("CREATE (?:PUBLIC )?SYNONYM (\\S+) FOR (\\S+)");
  private static final Pattern VIEWS =
      Pattern.compile("(?<=FROM |JOIN )(?=ALL_(PROCEDURES|ARGUMENTS|PLSQL_))");

  /** The cursors and LOBs that Sheaf has taken and not let go. */
  final Set<Object> held =
      Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

  private final List<Unit> units = new ArrayList<>();

  private final Map<String, String> synonyms = new LinkedHashMap<>();
  private final ConnectionSource h2;
  private final String owner;

  private boolean described;
  private boolean granted = true;

  /** The most characters of a block that compiles. */
  int longestBlock = Integer.MAX_VALUE;

  /**
   * The source gives plain connections to the H2 database. Only a package can lie in another schema
   * than the owner's.
   */
  public PlsqlEngine(ConnectionSource h2, String owner) {
    this.h2 = h2;
    this.owner = owner;
  }

  /** Takes note of a test's statement, and gives what is left of it for H2. */
  public String define(String statement) {
    Matcher inPackage = PACKAGE.matcher(statement);
    Matcher other = OTHER.matcher(statement);
    Matcher synonym = SYNONYM.matcher(statement);
    if (synonym.matches()) {
      synonyms.put(synonym.group(1), synonym.group(2));
    }
    described &= !inPackage.matches() && !other.matches();
    if (inPackage.matches()) {
      units.add(new Unit(inPackage.group(1), inPackage.group(2)));
      // H2 makes synonyms only for tables.
      return "CREATE TABLE IF NOT EXISTS " + inPackage.group(1) + " (STAND_IN NUMBER)";
    }
    if (!other.matches()) {
      return statement;
    }
    // The grammar has no CREATE for these, so they are parsed as a block's declarations.
    units.add(
        new Unit(
            "",
            other
                .group(1)
                .replace(" NOT FINAL", "")
                .replaceFirst(" UNDER (\\w+) \\(", " AS OBJECT (" + Scope.SUPERTYPE + " $1, ")
                .replaceFirst("(?s)^(TYPE \\w+) AS (.*)", "$1 IS $2;")
                .replace(" IS OBJECT", " IS RECORD")));
    return other.group(1).matches("(?s)TYPE \\w+ AS .*")
        ? statement.replace(" NOT FINAL", "")
        : "SELECT 1";
  }

  public void refuseBlocksLongerThan(int characters) {
    longestBlock = characters;
  }

  /**
   * The user reaches other schemas' packages only by EXECUTE ANY PROCEDURE. The views of their
   * types then leave out all that is scalar.
   */
  public void revokeGrants() {
    granted = false;
    described = false;
  }

  /** Forgets a package, so that it can be created anew. */
  public void drop(String packageName) {
    units.removeIf(unit -> unit.packageName().equals(packageName));
    described = false;
  }

  /** How many cursors and temporary LOBs are left open. */
  public int leaks() {
    return held.size();
  }

  /** Adds blocks, and the dictionary's views of routines, to an Oracle-like connection. */
  public Connection extend(Connection connection) {
    Session[] session = new Session[1];
    return Invocation.proxy(
        Connection.class,
        call -> {
          String sql = call.name().startsWith("prepare") ? (String) call.arguments()[0] : "";
          if (call.name().equals("prepareCall") && sql.contains("\n")) {
            session[0] = session[0] == null ? new Session(connection, units, synonyms) : session[0];
            return Invocation.proxy(
                CallableStatement.class, new BlockStatement(this, session[0], sql));
          }
          if (VIEWS.matcher(sql).find()) {
            describe(connection);
            call.arguments()[0] = VIEWS.matcher(sql).replaceAll("PLSQL.");
          }
          return call.on(connection);
        });
  }

  private synchronized void describe(Connection connection) throws SQLException {
    if (!described) {
      try (Connection plain = h2.connect()) {
        RoutineViews views = new RoutineViews(plain, owner);
        views.fill(new Session(connection, units, synonyms));
        if (!granted) {
          views.hideOthersScalars();
        }
      }
      described = true;
    }
  }
}
