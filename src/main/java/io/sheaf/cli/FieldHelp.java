package io.sheaf.cli;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** What the command line says about a properties file and its fields. */
final class FieldHelp {
  private static final String INDENT = "    ";
  private static final int WIDTH = 96;

  private FieldHelp() {}

  /** The end of --help. */
  static String overview() {
    return "\nA properties file names the operation and its table, and sets fields by id:\n"
        + "  operation=INSERT\n"
        + "  objectType=ORDERS\n"
        + "  childTables=ORDER_LINES\n\n"
        + "Operations: "
        + Arrays.stream(OperationKind.values()).map(Enum::name).collect(Collectors.joining(", "))
        + ".\n'sheaf fields INSERT' explains an operation's fields, and 'sheaf fields' the"
        + " connection's.\nWith no url, the database is an embedded H2 in Oracle mode."
        + " SHEAF_PASSWORD can give the password.\n";
  }

  static String explain(List<Field<?>> fields) {
    return fields.stream().map(FieldHelp::explain).collect(Collectors.joining("\n"));
  }

  private static String explain(Field<?> field) {
    StringBuilder text = new StringBuilder(field.id() + " (" + field.label() + ")");
    if (!field.defaultText().isEmpty()) {
      text.append(", by default ").append(field.defaultText());
    }
    Field<?> controller = field.controller();
    if (controller != null) {
      text.append(", where " + controller.id() + " is " + String.join(" or ", field.shownFor()));
    }
    if (field.scope() == Field.Scope.IMPORT) {
      text.append(", only for import");
    }
    text.append('\n').append(indented(field.help()));
    for (Choice choice : field.choices()) {
      text.append(indented(String.format("%-12s %s", choice.name(), choice.label())));
    }
    return text.toString();
  }

  private static String indented(String text) {
    return INDENT + WordUtils.wrap(text, WIDTH, "\n" + INDENT, false) + "\n";
  }
}
