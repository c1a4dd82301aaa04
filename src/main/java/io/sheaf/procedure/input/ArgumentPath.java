package io.sheaf.procedure.input;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.FieldNames;
import io.sheaf.name.NameSpelling;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An argument, or a field below one. Where it passes a collection, it means every element. */
public final class ArgumentPath {
  /** As the routine spells them. */
  final List<String> names = new ArrayList<>();

  ColumnType type;

  /** The index of the last name that is a collection on the way; -1 if none is. */
  int lastCollection = -1;

  private ArgumentPath(ColumnType inputs) {
    type = inputs;
  }

  /** What some typed names mean among a routine's inputs; null if not just one thing. */
  static @Nullable ArgumentPath find(List<String> typed, ColumnType inputs) {
    ArgumentPath path = new ArgumentPath(inputs);
    return typed.stream().allMatch(path::descend) ? path : null;
  }

  private boolean descend(String typed) {
    Map<String, ColumnType> fields = fieldsOf(type);
    List<String> alike = FieldNames.matching(typed, fields.keySet());
    if (alike.size() != 1) {
      return false;
    }
    lastCollection = isCollection(type) ? names.size() - 1 : lastCollection;
    names.add(alike.get(0));
    type = requireNonNull(fields.get(alike.get(0)));
    return true;
  }

  private static boolean isCollection(ColumnType type) {
    return type.kind() == ColumnType.Kind.COLLECTION;
  }

  private static Map<String, ColumnType> fieldsOf(ColumnType type) {
    return isCollection(type) ? fieldsOf(type.element()) : type.attributes();
  }

  /**
   * What a line sets: with a star, that field of every argument. Throws SettingException if
   * nothing.
   */
  static List<ArgumentPath> of(ValueLine line, ColumnType inputs) {
    List<ArgumentPath> paths = new ArrayList<>();
    if (!line.isForEveryTable()) {
      paths.add(require(Names.parts(line.target), inputs));
      return paths;
    }
    for (String argument : inputs.attributes().keySet()) {
      ArgumentPath path = find(Arrays.asList(argument, line.column.column), inputs);
      if (path != null) {
        paths.add(path);
      }
    }
    if (paths.isEmpty()) {
      throw new SettingException(
          "no argument has a field '" + line.column.column + "'. Correct the line, or remove it.");
    }
    return paths;
  }

  private static ArgumentPath require(List<String> typed, ColumnType inputs) {
    ArgumentPath path = new ArgumentPath(inputs);
    for (String name : typed) {
      if (!path.descend(name)) {
        throw new SettingException(
            "'"
                + name
                + (path.names.isEmpty()
                    ? "' is no input of the routine."
                    : "' is no field of " + path + ".")
                + NameSpelling.suggestion(name, fieldsOf(path.type).keySet())
                + " Correct the line, or remove it.");
      }
    }
    return path;
  }

  /** The inputs without what the lines set ALWAYS, for a profile. */
  public static ColumnType leftToRecords(ColumnType inputs, List<ValueLine> lines) {
    ColumnType left = inputs;
    for (Map.Entry<ArgumentPath, ValueLine> each : all(lines, inputs).entrySet()) {
      if (each.getValue().always) {
        left = without(left, each.getKey().names);
      }
    }
    return left;
  }

  /** Each place with its line. One that names the argument comes before one with a star. */
  static Map<ArgumentPath, ValueLine> all(List<ValueLine> lines, ColumnType inputs) {
    Map<ArgumentPath, ValueLine> found = new LinkedHashMap<>();
    List<ValueLine> namedFirst = new ArrayList<>(lines);
    namedFirst.sort((a, b) -> Boolean.compare(a.isForEveryTable(), b.isForEveryTable()));
    for (ValueLine line : namedFirst) {
      for (ArgumentPath path : of(line, inputs)) {
        ValueLine rival =
            found.keySet().stream().filter(path::overlaps).findFirst().map(found::get).orElse(null);
        if (rival == null) {
          found.put(path, line);
        } else if (rival.isForEveryTable() == line.isForEveryTable()) {
          throw new SettingException(path + " has two lines. Remove one.");
        }
      }
    }
    return found;
  }

  private boolean overlaps(ArgumentPath other) {
    int shared = Math.min(names.size(), other.names.size());
    return names.subList(0, shared).equals(other.names.subList(0, shared));
  }

  private static ColumnType without(ColumnType type, List<String> names) {
    if (isCollection(type)) {
      return ColumnType.collection(type.name(), without(type.element(), names), type.size());
    }
    Map<String, ColumnType> fields = new LinkedHashMap<>(type.attributes());
    fields.computeIfPresent(
        names.get(0),
        (name, field) -> names.size() == 1 ? null : without(field, names.subList(1, names.size())));
    return ColumnType.object(type.name(), fields);
  }

  @Override
  public String toString() {
    return String.join(".", names);
  }
}
