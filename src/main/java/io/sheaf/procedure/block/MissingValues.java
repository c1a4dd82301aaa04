package io.sheaf.procedure.block;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Names;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values that mean "not passed" for whole records. E-Business Suite's order API clears each
 * field that is NULL, and has callers start a HEADER_REC_TYPE from its package's G_MISS_HEADER_REC.
 * That can be a variable, which no view of the dictionary shows, so the compiler is asked.
 */
public final class MissingValues {
  private static final Pattern RECORD_TYPE = Pattern.compile("(.+\\.)\"([^\"]+)_REC_TYPE\"");

  /** The name is too long or not declared, needs arguments, or has another type. */
  private static final Pattern NO_SUCH_VALUE = Pattern.compile("PLS-00(114|302|306|382)");

  private final Database database;

  /** By a type's declaration; empty where it has none. */
  private final Map<String, String> known = new HashMap<>();

  public MissingValues(Database database) {
    this.database = database;
  }

  /** Asks about a type and all its parts, once for each. */
  void find(ArgumentType type) throws SQLException {
    if (type.form() == Form.SINGLE || known.containsKey(type.declaration())) {
      return;
    }
    for (ArgumentType field : type.fields().values()) {
      find(field);
    }
    if (type.fields().isEmpty()) {
      find(type.element());
    }
    Matcher name = RECORD_TYPE.matcher(type.declaration());
    String value =
        type.form() == Form.RECORD && name.matches()
            ? name.group(1) + "\"G_MISS_" + name.group(2) + "_REC\""
            : "";
    known.put(type.declaration(), !value.isEmpty() && compiles(type, value) ? value : "");
  }

  /** The assignment stands in a procedure that is never called, so that no users' code runs. */
  private boolean compiles(ArgumentType type, String value) throws SQLException {
    String block =
        String.join(
            "\n",
            "DECLARE",
            "PROCEDURE unused$ IS",
            "record$ " + type.declaration() + ";",
            "BEGIN",
            "record$ := " + value + ";",
            "END;",
            "BEGIN",
            "NULL;",
            "END;");
    try {
      database.prepareCall(block).execute();
      return true;
    } catch (SQLException e) {
      if (NO_SUCH_VALUE.matcher(String.valueOf(e.getMessage())).find()) {
        return false;
      }
      throw e;
    }
  }

  /** Writes the statements that give a new variable such values, where {@link #find} found any. */
  void start(BlockText block, String target, ArgumentType type) {
    String value = known.getOrDefault(type.declaration(), "");
    if (!value.isEmpty()) {
      block.add(target + " := " + value + ";");
    } else if (type.form() == Form.RECORD) {
      type.fields().forEach((name, field) -> start(block, target + "." + Names.quote(name), field));
    }
  }
}
