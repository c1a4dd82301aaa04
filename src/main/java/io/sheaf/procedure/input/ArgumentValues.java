package io.sheaf.procedure.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.commit.settings.VaryingValues;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Argument Values, resolved for one routine. */
public final class ArgumentValues {
  /** Limits memory, since documents can hold any number of unknown names. */
  private static final int MOST_REMEMBERED = 10_000;

  final Routine routine;
  final ColumnType inputs;
  private final VaryingValues varying;
  private final List<Supplied> all = new ArrayList<>();

  /** By a field's spelling: whether some line ends in that name. */
  private final Map<String, Boolean> isNamed = new HashMap<>();

  /** One line at one place. */
  private static final class Supplied {
    final ArgumentPath path;
    final ValueLine line;
    final String taker;
    @Nullable Object fixed;

    Supplied(ArgumentPath path, ValueLine line) {
      this.path = path;
      this.line = line;
      taker = "Argument " + path;
    }
  }

  /** Throws SettingException if a line does not fit the routine. */
  public ArgumentValues(
      Routine routine, List<ValueLine> lines, FixedValues fixed, ValueParser values) {
    this.routine = routine;
    inputs = Routine.record("The input of " + routine, routine.inputs());
    varying = new VaryingValues(values);
    ArgumentPath.all(lines, inputs).forEach((path, line) -> all.add(resolve(path, line, fixed)));
  }

  private static Supplied resolve(ArgumentPath path, ValueLine line, FixedValues fixed) {
    if (path.type.kind() == ColumnType.Kind.UNSUPPORTED
        || (path.type.isComposite() && line.source != ValueLine.Source.NULL)) {
      throw new SettingException(
          path
              + " is of type "
              + path.type.name()
              + ", which takes no such value. Name a single field, or remove the line.");
    }
    Supplied supplied = new Supplied(path, line);
    if (line.source == ValueLine.Source.ROW_NUMBER) {
      // It must take a number.
      fixed.parse("1", path.type, path.toString());
    } else if (line.source != ValueLine.Source.PROPERTY) {
      supplied.fixed = fixed.of(line, path.type, path.toString());
    }
    return supplied;
  }

  /** The names of the properties that the lines take. */
  public Stream<String> properties() {
    return all.stream()
        .filter(supplied -> supplied.line.source == ValueLine.Source.PROPERTY)
        .map(supplied -> supplied.line.argument);
  }

  /** Whether lines give every argument that the routine requires. */
  public boolean suffice() {
    return routine.inputs().stream()
        .allMatch(
            input ->
                !input.isRequired()
                    || all.stream()
                        .anyMatch(
                            each ->
                                each.path.names.size() == 1
                                    && each.path.names.get(0).equals(input.name())));
  }

  /** False where a field of this name, at any level, is certain to have no line. */
  boolean mayName(String field) {
    if (isNamed.size() == MOST_REMEMBERED) {
      isNamed.clear();
    }
    return !all.isEmpty() && isNamed.computeIfAbsent(field, this::endsSomeLine);
  }

  private boolean endsSomeLine(String field) {
    return all.stream()
        .map(each -> each.path.names.get(each.path.names.size() - 1))
        .anyMatch(name -> FieldNames.closeness(field, name) != FieldNames.Closeness.NONE);
  }

  /**
   * Whether a line takes the place of the value on which the parser stands. An empty cell of a flat
   * file is a value left out.
   */
  boolean replace(JsonParser json, int recordDepth) throws IOException {
    List<String> typed = new ArrayList<>();
    JsonStreamContext at = json.getParsingContext();
    for (at = json.currentToken().isStructStart() ? at.getParent() : at;
        at.getNestingDepth() >= recordDepth;
        at = at.getParent()) {
      if (at.inObject()) {
        typed.add(0, at.getCurrentName());
      }
    }
    ArgumentPath path = ArgumentPath.find(typed, inputs);
    for (Supplied each : all) {
      if (path != null && each.path.names.equals(path.names)) {
        return each.line.always || isEmpty(json, path.type);
      }
    }
    return false;
  }

  private static boolean isEmpty(JsonParser json, ColumnType type) throws IOException {
    return json.hasToken(JsonToken.VALUE_STRING)
        && (type.isNumber() || type.isDate() ? json.getText().trim() : json.getText()).isEmpty();
  }

  /** Adds what a record leaves out. Its position in its document counts from 1. */
  void fill(Object given, Document document, int position) throws Rejection {
    for (Supplied each : all) {
      fill(each, 0, given, document, position);
    }
  }

  private void fill(
      Supplied supplied, int level, @Nullable Object holder, Document document, int position)
      throws Rejection {
    if (holder instanceof List) {
      int place = 1;
      for (Object element : (List<?>) holder) {
        fill(supplied, level, element, document, place++);
      }
    } else if (holder != null) {
      @SuppressWarnings("unchecked") // As the codec of objects makes them.
      Map<String, @Nullable Object> fields = (Map<String, @Nullable Object>) holder;
      String name = supplied.path.names.get(level);
      if (level < supplied.path.names.size() - 1) {
        if (makesRecord(supplied, level)
            && (supplied.line.always ? fields.get(name) == null : !fields.containsKey(name))) {
          fields.put(name, new LinkedHashMap<>());
        }
        fill(supplied, level + 1, fields.get(name), document, position);
      } else if (!fields.containsKey(name)) {
        fields.put(name, valueOf(supplied, document, position));
      }
    }
  }

  /** A line makes the record that it names, but no element of a collection. */
  private static boolean makesRecord(Supplied supplied, int level) {
    return level > supplied.path.lastCollection && !supplied.line.isForEveryTable();
  }

  private @Nullable Object valueOf(Supplied supplied, Document document, int position)
      throws Rejection {
    ColumnType type = supplied.path.type;
    switch (supplied.line.source) {
      case PROPERTY:
        return varying.property(document, supplied.line.argument, type, supplied.taker, false);
      case ROW_NUMBER:
        return varying.position(position, type, supplied.taker);
      default:
        return supplied.fixed;
    }
  }
}
