package io.sheaf.procedure.call;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An output that a setting names, or a field within one: X_RESULT.STATUS. */
final class OutputPath {
  final Argument output;
  final ColumnType type;
  final List<String> fields;

  private OutputPath(Argument output, List<String> fields, ColumnType type) {
    this.output = output;
    this.fields = fields;
    this.type = type;
  }

  /** Null if the text names none. */
  static @Nullable OutputPath find(String text, Routine routine) {
    List<String> parts = Names.parts(text);
    Argument output = only(FieldNames.matching(parts.get(0), routine.outputs(), Argument::name));
    if (output == null) {
      return null;
    }
    ColumnType type = output.type().values();
    List<String> fields = new ArrayList<>();
    for (String part : parts.subList(1, parts.size())) {
      String field =
          only(FieldNames.matching(part, type.attributes().keySet(), Function.identity()));
      if (field == null) {
        return null;
      }
      fields.add(field);
      type = requireNonNull(type.attributes().get(field));
    }
    if (output.type().hasRows()) {
      throw new SettingException(output + " gives rows. Name an output that holds one value.");
    }
    return new OutputPath(output, fields, type);
  }

  /** A sentence that lists what a setting could name. */
  static String choices(Routine routine) {
    return routine.outputs().isEmpty()
        ? routine + " has no outputs."
        : "The outputs of "
            + routine
            + " are "
            + routine.outputs().stream().map(Argument::name).collect(Collectors.joining(", "))
            + ".";
  }

  private static <T> @Nullable T only(List<T> matches) {
    return matches.size() == 1 ? matches.get(0) : null;
  }

  /** Whether it is a PL/SQL record, which is never NULL. */
  boolean isRecord() {
    ArgumentType part = output.type();
    for (String field : fields) {
      part = part.fields().getOrDefault(field, part);
    }
    return part.form() == ArgumentType.Form.RECORD;
  }

  @Nullable Object in(Outputs outputs) {
    Object value = outputs.value(output);
    for (String field : fields) {
      value = value == null ? null : ((Map<?, ?>) value).get(field);
    }
    return value;
  }

  @Override
  public String toString() {
    return output + fields.stream().map(field -> "." + field).collect(Collectors.joining());
  }
}
