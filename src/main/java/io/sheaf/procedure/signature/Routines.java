package io.sheaf.procedure.signature;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.oracle.OracleDialect;
import io.sheaf.database.dialect.postgres.PostgresDialect;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the routines that users' names mean. Each database has its own dictionary of them. */
public abstract class Routines {
  final Database database;
  final CatalogQueries queries;

  Routines(Database database) throws SQLException {
    this.database = database;
    this.queries = database.dialect().catalogQueries(database.connection());
  }

  public static Routines of(Database database) throws SQLException {
    if (database.dialect() instanceof OracleDialect) {
      return new OracleRoutines(database);
    }
    return database.dialect() instanceof PostgresDialect
        ? new PostgresRoutines(database)
        : new H2Routines(database);
  }

  /** The routines of a schema as users type them; a name comes once for each overload. */
  public abstract List<String> names(String schema) throws SQLException;

  /** The overloads that a name means, given as its parts; none if there is no such routine. */
  abstract List<Routine> find(List<String> parts) throws SQLException;

  /** The object types of a name's overloads. */
  public final List<String> objectTypes(String name) throws SQLException {
    return objectTypes(name, find(Names.parts(name)));
  }

  private static List<String> objectTypes(String name, List<Routine> overloads) {
    return overloads.stream()
        .map(overload -> name + overload.signature())
        .collect(Collectors.toList());
  }

  /**
   * The routine that an object type names, or all overloads of a name without a signature.
   *
   * @throws CallException if there is none, or one cannot be called
   */
  public final List<Routine> require(Settings settings) throws SQLException {
    List<Routine> routines = Collections.emptyList();
    try {
      routines = require(settings.objectType());
    } catch (SettingException e) {
      settings.refuseObjectType(String.valueOf(e.getMessage()));
    }
    settings.check();
    return routines;
  }

  private List<Routine> require(String objectType) throws SQLException {
    if (objectType.isEmpty()) {
      throw new SettingException("it is blank. Import the operation and choose a procedure.");
    }
    int bracket = SqlText.code(objectType).indexOf('(');
    String name = bracket < 0 ? objectType : objectType.substring(0, bracket).trim();
    List<Routine> overloads = find(Names.parts(name));
    if (overloads.isEmpty()) {
      throw new SettingException(noSuchRoutine(name));
    }
    String choices =
        " Import the operation again, or choose among "
            + String.join("; ", objectTypes(name, overloads))
            + ".";
    List<Routine> chosen =
        bracket < 0
            ? overloads
            : Names.matching(
                withoutSpaces(objectType.substring(bracket)),
                overloads,
                overload -> withoutSpaces(overload.signature()));
    if (chosen.isEmpty()) {
      throw new SettingException(name + " has no overload with these arguments." + choices);
    }
    for (Routine routine : chosen) {
      String obstacle = routine.obstacle();
      if (obstacle != null) {
        throw new SettingException(
            chosen.size() == 1 ? obstacle : "one overload of " + obstacle + choices);
      }
    }
    return chosen;
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("\\s", "");
  }

  private String noSuchRoutine(String name) throws SQLException {
    return "there is no procedure or function "
        + ValueParser.quoted(name)
        + " that this user can call."
        + Names.suggestion(name, names(database.catalog().defaultSchema()))
        + " Check the name, Schema Name and the user's grants, and that it compiles.";
  }

  /** The schema of NAME or SCHEMA.NAME. */
  final String schemaOf(List<String> parts) throws SQLException {
    return parts.size() == 1
        ? database.catalog().defaultSchema()
        : database.catalog().schema(parts.get(0));
  }

  /** For databases without packages: the catalog's spelling of NAME or SCHEMA.NAME, or null. */
  final @Nullable ObjectName listed(List<String> parts) throws SQLException {
    if (parts.size() > 2) {
      return null;
    }
    String schema = schemaOf(parts);
    String found =
        Names.match(
            Names.typed(parts.get(parts.size() - 1)),
            new HashSet<>(names(schema)),
            Function.identity());
    return found == null ? null : new ObjectName(schema, Names.parts(found).get(0));
  }
}
