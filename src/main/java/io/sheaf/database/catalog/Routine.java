package io.sheaf.database.catalog;

import io.sheaf.database.type.ColumnType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A procedure or function; one overload, where it has several. */
public final class Routine {
  /** How a call is made, where databases have several ways. */
  public enum Trait {
    /** It is a function, which on PostgreSQL need not have a result. */
    FUNCTION,
    /** Its arguments go by position, since some have no name. */
    POSITIONAL,
    /** Its last input is VARIADIC. */
    VARIADIC,
    /** It is a function whose outputs, or whose rows' fields, are the columns of a query. */
    COLUMNS,
    /** The server lets it neither end the caller's transaction nor use the caller's savepoints. */
    CONFINED,
    /** Only a query can call it. */
    PIPELINED
  }

  /** Signatures longer than this are cut in an object type. */
  private static final int LONGEST_SIGNATURE = 100;

  private final ObjectName name;
  private final String sql;
  private final List<Argument> arguments;
  private final Set<Trait> traits;

  public Routine(ObjectName name, String sql, List<Argument> arguments, Set<Trait> traits) {
    this.name = name;
    this.sql = sql;
    this.arguments = arguments;
    this.traits = traits;
  }

  /** Its schema, and NAME or PACKAGE.NAME. */
  public ObjectName name() {
    return name;
  }

  /** The quoted name. */
  public String sql() {
    return sql;
  }

  /** In order; a function's result comes first. */
  public List<Argument> arguments() {
    return arguments;
  }

  public List<Argument> inputs() {
    return arguments.stream().filter(Argument::isInput).collect(Collectors.toList());
  }

  public List<Argument> outputs() {
    return arguments.stream().filter(Argument::isOutput).collect(Collectors.toList());
  }

  /** The type of a JSON object with a field for each of the arguments. */
  public static ColumnType record(String name, List<Argument> arguments) {
    Map<String, ColumnType> fields = new LinkedHashMap<>();
    arguments.forEach(argument -> fields.put(argument.name(), argument.type().values()));
    return ColumnType.object(name, fields);
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /**
   * What tells an overload from the others in an object type, such as {@code (P_ID NUMBER)}. The
   * dictionary's number would not do: it moves to another overload when the package is reordered.
   */
  public String signature() {
    StringJoiner list = new StringJoiner(", ", "(", ")");
    String result = "";
    for (Argument argument : arguments) {
      String type = argument.type().values().name();

      if (argument.mode() == Argument.Mode.RESULT) {
        result = " RETURN " + type;
      } else {
        list.add(argument + " " + type);
      }
    }
    String whole = list + result;
    if (whole.length() <= LONGEST_SIGNATURE) {
      return whole;
    }
    int cut = Math.max(1, whole.lastIndexOf(", ", LONGEST_SIGNATURE) + 2);
    return whole.substring(0, cut) + "... " + Integer.toHexString(whole.hashCode()) + ")";
  }

  /** Why no record could call it; null if one can. */
  public @Nullable String obstacle() {
    if (is(Trait.PIPELINED)) {
      return this + " can only be called by a query. Select from it with Get.";
    }
    for (Argument argument : arguments) {
      if (!argument.type().isSupported() && (argument.isOutput() || argument.isRequired())) {
        return this
            + " cannot be called: Sheaf cannot use the type of "
            + argument
            + ", "
            + argument.type().values().name()
            + ". "
            + argument.type().remedy();
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return name.name();
  }
}
