package io.sheaf.cli;

import io.sheaf.database.ConnectionFields;
import io.sheaf.database.catalog.Names;
import io.sheaf.engine.OperationKind;
import io.sheaf.format.InputFormat;
import io.sheaf.format.OutputFormat;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An operation's properties file. Unlike Boomi's forms, it can hold a misspelled id. */
final class OperationFile {
  private static final String OPERATION = "operation";
  private static final String OBJECT_TYPE = "objectType";

  private final Path file;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final OperationKind kind;

  OperationFile(Path file, Map<String, String> overrides) {
    this.file = file;
    List<String> repeated = load();
    values.putAll(overrides);
    kind = readKind(file, values.getOrDefault(OPERATION, "").trim());
    if (!repeated.isEmpty()) {
      throw new CallException(
          file + " sets " + repeated.get(0) + " twice. Separate the lines of one field with \\n.");
    }
    refuseUnknownIds();
  }

  OperationKind kind() {
    return kind;
  }

  String objectType() {
    return values.getOrDefault(OBJECT_TYPE, "");
  }

  Map<String, String> values() {
    return values;
  }

  boolean readsJson() {
    return settings().get(GroupingFields.INPUT_FORMAT) == InputFormat.JSON;
  }

  /** The file name extension that suits the operation's outputs. */
  String outputExtension() {
    Settings settings = settings();
    OutputFormat output = settings.get(GroupingFields.OUTPUT_FORMAT);
    if (output != OutputFormat.SAME) {
      return output == OutputFormat.JSON ? "json" : "jsonl";
    }
    InputFormat input = settings.get(GroupingFields.INPUT_FORMAT);
    return input == InputFormat.RAW ? "txt" : input.name().toLowerCase(Locale.ROOT);
  }

  Settings settings() {
    return new Settings("", values, new ConcurrentHashMap<>());
  }

  /** Returns the ids that the file sets more than once. */
  private List<String> load() {
    List<String> repeated = new ArrayList<>();
    Properties loader =
        new Properties() {
          private static final long serialVersionUID = 1L;

          @Override
          public synchronized @Nullable Object put(Object id, Object value) {
            if (values.put(id.toString(), value.toString()) != null) {
              repeated.add(id.toString());
            }
            return null;
          }
        };
    try {
      loader.load(new StringReader(TextFiles.read(file)));
    } catch (IOException | IllegalArgumentException e) {
      throw new CallException(file + ": " + e.getMessage() + " Write a backslash as \\\\.", e);
    }
    return repeated;
  }

  private static OperationKind readKind(Path file, String name) {
    OperationKind named = OperationKind.named(name.toUpperCase(Locale.ROOT));
    if (named == null) {
      throw new CallException(
          file
              + (name.isEmpty()
                  ? " names no operation. The properties file comes first, before any documents"
                  : ": '" + name + "' is not an operation")
              + ". Set operation to one of "
              + Arrays.toString(OperationKind.values())
              + ".");
    }
    return named;
  }

  private void refuseUnknownIds() {
    List<String> known = idsOf(kind);
    StringJoiner problems = new StringJoiner(" ");
    for (String id : values.keySet()) {
      if (known.contains(id)) {
        continue;
      }
      List<OperationKind> owners =
          Arrays.stream(OperationKind.values())
              .filter(other -> idsOf(other).contains(id))
              .collect(Collectors.toList());
      problems.add(
          owners.isEmpty()
              ? "'" + id + "' is not a field of " + kind + "." + Names.suggestion(id, known)
              : "'" + id + "' is a field of " + owners + ", not of " + kind + ".");
    }
    if (problems.length() > 0) {
      throw new CallException("Wrong settings. " + problems);
    }
  }

  private static List<String> idsOf(OperationKind kind) {
    List<String> ids = new ArrayList<>(Arrays.asList(OPERATION, OBJECT_TYPE));
    ConnectionFields.all().forEach(field -> ids.add(field.id()));
    kind.definition().fields().forEach(field -> ids.add(field.id()));
    return ids;
  }
}
