package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.Dialect;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reads H2's aliases, which are functions of scalars. H2 names their arguments P1, P2 and so on.
 */
final class H2Routines {
  private static final String ARGUMENTS =
      "SELECT r.SPECIFIC_NAME, r.DATA_TYPE, p.PARAMETER_NAME, p.DATA_TYPE FROM"
          + " INFORMATION_SCHEMA.ROUTINES r LEFT JOIN INFORMATION_SCHEMA.PARAMETERS p ON"
          + " p.SPECIFIC_SCHEMA = r.SPECIFIC_SCHEMA AND p.SPECIFIC_NAME = r.SPECIFIC_NAME WHERE"
          + " r.ROUTINE_SCHEMA = ? AND r.ROUTINE_NAME = ? ORDER BY r.SPECIFIC_NAME,"
          + " p.ORDINAL_POSITION";

  private static final int NANOSECOND_DIGITS = 9;

  private final Dictionary dictionary;
  private final Dialect dialect;

  H2Routines(Dictionary dictionary, Dialect dialect) {
    this.dictionary = dictionary;
    this.dialect = dialect;
  }

  List<String> names(String schema) throws SQLException {
    return dictionary
        .texts(
            "SELECT ROUTINE_NAME FROM INFORMATION_SCHEMA.ROUTINES WHERE ROUTINE_SCHEMA = ? AND"
                + " ROUTINE_TYPE <> 'AGGREGATE'",
            schema)
        .stream()
        .map(Names::typed)
        .collect(Collectors.toList());
  }

  List<Routine> overloads(ObjectName name) throws SQLException {
    // No probe shows an alias, and H2 describes one quickly.
    dictionary.distrust();
    Map<String, List<Argument>> overloads = new LinkedHashMap<>();
    dictionary.query(
        ARGUMENTS,
        row -> {
          List<Argument> arguments =
              overloads.computeIfAbsent(row.getString(1), unused -> new ArrayList<>());
          if (arguments.isEmpty() && row.getString(2) != null) {
            arguments.add(
                new Argument(Argument.RETURN, Argument.Mode.RESULT, type(row.getString(2)), false));
          }
          if (row.getString(3) != null) {
            arguments.add(
                new Argument(row.getString(3), Argument.Mode.IN, type(row.getString(4)), false));
          }
        },
        name.schema(),
        name.name());
    return overloads.values().stream()
        .map(
            arguments ->
                new Routine(
                    name,
                    name.sql(),
                    arguments,
                    EnumSet.of(Routine.Trait.FUNCTION, Routine.Trait.POSITIONAL)))
        .collect(Collectors.toList());
  }

  /**
   * A cast to a bare NUMERIC would drop the decimals, and one to a bare TIMESTAMP the nanoseconds.
   */
  private ArgumentType type(String name) {
    String declaration =
        name.replace("NUMERIC", "DECFLOAT")
            .replace("TIMESTAMP", "TIMESTAMP(" + NANOSECOND_DIGITS + ")");
    return ArgumentType.single(declaration, dialect.type(declaration, 0, NANOSECOND_DIGITS));
  }
}
