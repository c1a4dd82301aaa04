package io.sheaf.procedure.settings;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.sql.SqlText;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.ValueMessages;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;

/** Chooses among a routine's overloads by the object type, which may name one's arguments. */
public final class Overloads {
  private Overloads() {}

  /** The object types of a name's overloads. */
  public static List<String> objectTypes(String name, Catalog catalog) throws SQLException {
    return catalog.routines(name).stream()
        .map(overload -> name + overload.signature())
        .collect(Collectors.toList());
  }

  /**
   * The routine that the object type names, or all overloads of a name without a signature.
   *
   * @throws CallException if there is none, or one cannot be called
   */
  public static List<Routine> require(Settings settings, Catalog catalog) throws SQLException {
    return settings.require(Settings.OBJECT_TYPE, () -> choose(settings.objectType(), catalog));
  }

  private static List<Routine> choose(String objectType, Catalog catalog) throws SQLException {
    if (objectType.isEmpty()) {
      throw new SettingException("it is blank. Import the operation and choose a procedure.");
    }
    int bracket = SqlText.code(objectType).indexOf('(');
    String name = bracket < 0 ? objectType : objectType.substring(0, bracket).trim();
    List<Routine> overloads = catalog.routines(name);
    if (overloads.isEmpty()) {
      throw new SettingException(noSuchRoutine(name, catalog));
    }
    String choices =
        " Import the operation again, or choose among "
            + String.join("; ", objectTypes(name, catalog))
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

  private static String noSuchRoutine(String name, Catalog catalog) throws SQLException {
    return "there is no procedure or function "
        + ValueMessages.quoted(name)
        + " that this user can call."
        + Names.suggestion(name, catalog.routineNames(catalog.defaultSchema()))
        + " Check the name, Schema Name and the user's grants, and that it compiles.";
  }
}
