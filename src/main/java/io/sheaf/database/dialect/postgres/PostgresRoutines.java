package io.sheaf.database.dialect.postgres;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Probe;
import io.sheaf.database.catalog.Routine;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads pg_proc. */
final class PostgresRoutines {
  /** A trigger's function can be called by nothing else. */
  private static final String CALLABLE =
      " WHERE p.pronamespace = (SELECT oid FROM pg_namespace WHERE nspname = ?) AND p.prokind IN"
          + " ('f', 'p') AND p.prorettype NOT IN ('trigger'::regtype, 'event_trigger'::regtype)";

  /** A row for each argument, and one for a routine that has none. */
  private static final String ARGUMENTS =
      "SELECT p.oid, p.prokind = 'f', p.proretset, format_type(p.prorettype, -1),"
          + " p.pronargdefaults, format_type(a.type, -1), COALESCE(p.proargmodes[a.place], 'i'),"
          + " p.proargnames[a.place] FROM pg_proc p LEFT JOIN LATERAL"
          + " unnest(COALESCE(p.proallargtypes, p.proargtypes::oid[])) WITH ORDINALITY a(type,"
          + " place) ON true"
          + CALLABLE
          + " AND p.proname = ? ORDER BY p.oid, a.place";

  private static final Probe ROUTINE =
      Probe.ofEach(
          "SELECT concat(p.oid, ' ', p.xmin) FROM pg_proc p" + CALLABLE + " AND p.proname = ?");

  /** A row of {@link #ARGUMENTS}. */
  private static final class Row {
    final boolean isFunction;
    final boolean returnsSet;
    final String resultType;
    final int defaults;
    final String type;

    /** One of i, o, b for both, v for variadic, and t for a column of RETURNS TABLE. */
    final String mode;

    final String name;

    Row(ResultSet row) throws SQLException {
      isFunction = row.getBoolean(2);
      returnsSet = row.getBoolean(3);
      resultType = row.getString(4);
      defaults = row.getInt(5);
      type = Objects.toString(row.getString(6), "");
      mode = row.getString(7);
      name = Objects.toString(row.getString(8), "");
    }

    boolean isInput() {
      return "ibv".contains(mode);
    }

    boolean isOutput() {
      return "obt".contains(mode);
    }
  }

  private final Dictionary dictionary;
  private final PostgresTypes types;

  PostgresRoutines(Dictionary dictionary, PostgresTypes types) {
    this.dictionary = dictionary;
    this.types = types;
  }

  List<String> names(String schema) throws SQLException {
    return dictionary.texts("SELECT p.proname FROM pg_proc p" + CALLABLE, schema).stream()
        .map(Names::typed)
        .collect(Collectors.toList());
  }

  List<Routine> overloads(ObjectName name) throws SQLException {
    dictionary.watch(name, ROUTINE);
    List<Routine> routines = new ArrayList<>();
    Map<Long, List<Row>> overloads = new LinkedHashMap<>();
    dictionary.query(
        ARGUMENTS,
        row ->
            overloads
                .computeIfAbsent(row.getLong(1), unused -> new ArrayList<>())
                .add(new Row(row)),
        name.schema(),
        name.name());
    for (List<Row> rows : overloads.values()) {
      routines.add(
          routine(name, rows.get(0), rows.get(0).type.isEmpty() ? Collections.emptyList() : rows));
    }
    return routines;
  }

  private Routine routine(ObjectName name, Row head, List<Row> rows) throws SQLException {
    List<Argument> arguments = new ArrayList<>();
    Map<String, ArgumentType> columns = new LinkedHashMap<>();
    long inputsLeft = rows.stream().filter(Row::isInput).count();
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      String argument = row.name.isEmpty() ? "P" + (i + 1) : row.name;
      ArgumentType type = type(row.type);
      boolean isOutput = row.isOutput() && !head.returnsSet;
      if (row.isInput()) {
        arguments.add(
            new Argument(
                argument,
                isOutput ? Argument.Mode.IN_OUT : Argument.Mode.IN,
                type,
                inputsLeft-- <= head.defaults));
      } else if (isOutput) {
        arguments.add(new Argument(argument, Argument.Mode.OUT, type, false));
      }
      if (row.isOutput()) {
        columns.put(argument, type);
      }
    }
    if (head.returnsSet) {
      ArgumentType element =
          columns.isEmpty()
              ? type(head.resultType)
              : ArgumentType.withFields(ArgumentType.Form.RECORD, "", columns);
      arguments.add(
          0,
          result(
              ArgumentType.collection(
                  ArgumentType.Form.SET, "SETOF " + head.resultType, element, 0)));
    } else if (head.isFunction && columns.isEmpty() && !head.resultType.equals("void")) {
      arguments.add(0, result(type(head.resultType)));
    }
    return new Routine(name, name.sql(), arguments, traits(head, rows, columns.size()));
  }

  private static Set<Routine.Trait> traits(Row head, List<Row> rows, int columns) {
    Set<Routine.Trait> traits = EnumSet.of(Routine.Trait.CONFINED);
    if (head.isFunction) {
      traits.add(Routine.Trait.FUNCTION);
    }
    if (columns > (head.returnsSet ? 0 : 1)) {
      traits.add(Routine.Trait.COLUMNS);
    }
    if (rows.stream().anyMatch(row -> row.name.isEmpty() && (row.isInput() || !head.isFunction))) {
      traits.add(Routine.Trait.POSITIONAL);
    }
    if (rows.stream().anyMatch(row -> row.mode.equals("v"))) {
      traits.add(Routine.Trait.VARIADIC);
      // PostgreSQL finds no variadic routine for a call by name that leaves out an argument.
      traits.add(Routine.Trait.POSITIONAL);
    }
    return traits;
  }

  private static Argument result(ArgumentType type) {
    return new Argument(Argument.RETURN, Argument.Mode.RESULT, type, false);
  }

  private ArgumentType type(String name) throws SQLException {
    return name.equals("refcursor")
        ? ArgumentType.cursor(name)
        : ArgumentType.single(name, types.named(name));
  }
}
