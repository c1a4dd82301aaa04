package io.sheaf.procedure.signature;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Reads ALL_PROCEDURES and ALL_ARGUMENTS, in their layouts before and since 18c. */
final class OracleRoutines extends Routines {
  /** A package has a row for itself, without a member's name. */
  private static final String CALLABLE =
      " FROM ALL_PROCEDURES WHERE OWNER = ? AND (OBJECT_TYPE IN ('PROCEDURE', 'FUNCTION') OR"
          + " OBJECT_TYPE = 'PACKAGE' AND PROCEDURE_NAME IS NOT NULL)";

  /** Oracle lets synonyms form a loop. */
  private static final int MOST_SYNONYM_HOPS = 10;

  /** A row of ALL_PROCEDURES. */
  private static final class Listed {
    /** Where the search began: the object itself, or a synonym that leads to it. */
    final ObjectName start;

    final ObjectName object;
    final String objectId;

    /** Empty for a routine outside a package. */
    final String member;

    final String overload;
    final boolean pipelined;

    Listed(ObjectName start, ObjectName object, ResultSet row) throws SQLException {
      this.start = start;
      this.object = object;
      objectId = row.getString(1);
      member = Objects.toString(row.getString(2), "");
      overload = Objects.toString(row.getString(3), "");
      pipelined = "YES".equals(row.getString(4)) || "YES".equals(row.getString(5));
    }
  }

  private final PlsqlTypes types;

  OracleRoutines(Database database) throws SQLException {
    super(database);
    types = new PlsqlTypes(database, queries);
  }

  @Override
  public List<String> names(String schema) throws SQLException {
    List<String> names = new ArrayList<>();
    queries.query(
        "SELECT OBJECT_NAME, PROCEDURE_NAME" + CALLABLE,
        row -> names.add(typed(row.getString(1), Objects.toString(row.getString(2), ""))),
        schema);
    return names;
  }

  private static String typed(String object, String member) {
    return Names.typed(object) + (member.isEmpty() ? "" : "." + Names.typed(member));
  }

  /** As in PL/SQL, A.B is a member of the package A before it is a routine of the schema A. */
  @Override
  List<Routine> find(List<String> parts) throws SQLException {
    List<Listed> found = Collections.emptyList();
    if (parts.size() <= 2) {
      String member = parts.size() == 2 ? parts.get(1) : "";
      found = overloads(database.catalog().defaultSchema(), parts.get(0), member);
      found = found.isEmpty() ? overloads("PUBLIC", parts.get(0), member) : found;
      if (!found.isEmpty()) {
        types.nameBy(found.get(0).start.name(), found.get(0).object);
      }
    }
    if (found.isEmpty() && (parts.size() == 2 || parts.size() == 3)) {
      found = overloads(schemaOf(parts), parts.get(1), parts.size() == 3 ? parts.get(2) : "");
    }
    return found.isEmpty() ? Collections.emptyList() : describe(found);
  }

  private List<Listed> overloads(String schema, String object, String member) throws SQLException {
    List<Listed> members = members(new ObjectName(schema, object));
    String upperCase = object.toUpperCase(Locale.ROOT);
    if (members.isEmpty() && !upperCase.equals(object)) {
      members = members(new ObjectName(schema, upperCase));
    }
    List<Listed> found = Names.matching(member, members, listed -> listed.member);
    return found.stream().allMatch(listed -> listed.member.equals(found.get(0).member))
        ? found
        : Collections.emptyList();
  }

  private List<Listed> members(ObjectName start) throws SQLException {
    List<Listed> members = new ArrayList<>();
    ObjectName next = start;
    for (int hop = 0; next != null && hop < MOST_SYNONYM_HOPS; hop++) {
      ObjectName object = next;
      queries.query(
          "SELECT OBJECT_ID, PROCEDURE_NAME, OVERLOAD, PIPELINED, AGGREGATE"
              + CALLABLE
              + " AND OBJECT_NAME = ? ORDER BY SUBPROGRAM_ID",
          row -> members.add(new Listed(start, object, row)),
          object.schema(),
          object.name());
      next = members.isEmpty() ? queries.synonymTarget(object) : null;
    }
    return members;
  }

  private List<Routine> describe(List<Listed> overloads) throws SQLException {
    Listed first = overloads.get(0);
    ObjectName name =
        new ObjectName(first.object.schema(), typed(first.object.name(), first.member));
    String sql = types.qualified(first.object.schema(), first.object.name(), first.member);
    List<ArgumentRow> rows = argumentRows(first);
    List<Routine> routines = new ArrayList<>();
    for (Listed listed : overloads) {
      Set<Routine.Trait> traits = EnumSet.noneOf(Routine.Trait.class);
      List<Argument> arguments = new ArrayList<>();
      for (ArgumentRow row : rows) {
        if (row.overload.equals(listed.overload)) {
          arguments.add(
              new Argument(
                  row.name.isEmpty() ? Argument.RETURN : row.name,
                  row.mode,
                  types.of(row),
                  row.hasDefault));
        }
      }
      if (listed.pipelined) {
        traits.add(Routine.Trait.PIPELINED);
      }
      routines.add(new Routine(name, sql, arguments, traits));
    }
    return routines;
  }

  /** The arguments of all overloads, each holding the deeper rows that follow it. */
  private List<ArgumentRow> argumentRows(Listed routine) throws SQLException {
    List<ArgumentRow> arguments = new ArrayList<>();
    List<ArgumentRow> latestByLevel = new ArrayList<>();
    // Before 12.1.0.2, a procedure without arguments has one row without a type.
    queries.query(
        "SELECT "
            + ArgumentRow.COLUMNS
            + " FROM ALL_ARGUMENTS WHERE OWNER = ? AND OBJECT_ID = ? AND OBJECT_NAME = ? AND"
            + " DATA_TYPE IS NOT NULL ORDER BY SUBPROGRAM_ID, SEQUENCE",
        result -> {
          ArgumentRow row = new ArgumentRow(result);
          (row.level == 0 ? arguments : latestByLevel.get(row.level - 1).parts).add(row);
          latestByLevel.subList(row.level, latestByLevel.size()).clear();
          latestByLevel.add(row);
        },
        routine.object.schema(),
        routine.objectId,
        routine.member.isEmpty() ? routine.object.name() : routine.member);
    return arguments;
  }
}
