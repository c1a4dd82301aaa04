package io.sheaf.boomi;

import static io.sheaf.engine.OperationKind.BATCH;
import static io.sheaf.engine.OperationKind.DELETE;
import static io.sheaf.engine.OperationKind.GROUP;
import static io.sheaf.engine.OperationKind.INSERT;
import static io.sheaf.engine.OperationKind.UPDATE;
import static io.sheaf.engine.OperationKind.UPSERT;

import io.sheaf.database.ConnectionFields;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Field;
import io.sheaf.operation.TrackedProperty;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the manual's field reference from the declarations of the fields. */
final class FieldsPageWriter {
  private static final String INTRODUCTION =
      """
      # Fields

      <!-- %s -->

      Every field of Sheaf's forms. Boomi shows the label; saved components and the
      [command line](command-line.md) use the id. A blank field takes its default. Wrong settings stop
      the execution before any document is touched, with one message that names every wrong field.
      """;

  private final StringBuilder page =
      new StringBuilder(INTRODUCTION.formatted(GeneratedFilesTest.NOTICE));

  static String text() {
    FieldsPageWriter writer = new FieldsPageWriter();
    writer.heading("Connection");
    ConnectionFields.all().forEach(field -> writer.row(field, ""));
    writer.section(
        "Insert, Update, Upsert, Delete",
        kind -> fields(kind, false),
        INSERT,
        UPDATE,
        UPSERT,
        DELETE);
    writer.section("Group, Batch", kind -> fields(kind, false), GROUP, BATCH);
    for (OperationKind other :
        EnumSet.complementOf(EnumSet.of(INSERT, UPDATE, UPSERT, DELETE, GROUP, BATCH))) {
      writer.section(other.label(), kind -> fields(kind, false), other);
    }
    writer.section(
        "Import wizard",
        kind -> fields(kind, true),
        Stream.of(OperationKind.values())
            .filter(OperationKind::usesDatabase)
            .toArray(OperationKind[]::new));
    writer.trackedProperties();
    return writer.page.toString();
  }

  private void section(
      String title, Function<OperationKind, List<Field<?>>> fields, OperationKind... kinds) {
    List<Field<?>> ordered = new ArrayList<>();
    for (OperationKind kind : kinds) {
      // A field that only some of the forms have stands where it does in those.
      int next = 0;
      for (Field<?> field : fields.apply(kind)) {
        if (!ordered.contains(field)) {
          ordered.add(next, field);
        }
        next = ordered.indexOf(field) + 1;
      }
    }
    heading(title);
    for (Field<?> field : ordered) {
      List<String> owners =
          Stream.of(kinds)
              .filter(kind -> fields.apply(kind).contains(field))
              .map(OperationKind::label)
              .toList();
      row(
          field,
          owners.size() == kinds.length ? "" : "**" + String.join(", ", owners) + " only.** ");
    }
  }

  private void heading(String title) {
    page.append("\n## ")
        .append(title)
        .append("\n\n| Field | Id | Default | Meaning |\n|---|---|---|---|\n");
  }

  private void row(Field<?> field, String owners) {
    StringBuilder meaning = new StringBuilder(owners).append(escape(field.help()));
    if (field.controller() != null) {
      meaning.append(
          " Shown when %s is `%s`."
              .formatted(field.controller().label(), String.join("` or `", field.shownFor())));
    }
    if (field.scope() == Field.Scope.BOTH) {
      meaning.append(" The import wizard asks for it too.");
    }
    field
        .choices()
        .forEach(
            choice ->
                meaning.append("<br>`%s` – %s".formatted(choice.name(), escape(choice.label()))));
    String defaultText = field.defaultText().isEmpty() ? "" : "`" + field.defaultText() + "`";
    page.append(
        "| %s | `%s` | %s | %s |\n".formatted(field.label(), field.id(), defaultText, meaning));
  }

  private void trackedProperties() {
    page.append(
        "\n"
            + "## Tracked properties\n\n"
            + "Group and Batch set these on their outputs, and Get and Listen those that count"
            + " records and batches.\n\n"
            + "| Property | Id |\n"
            + "|---|---|\n");
    for (TrackedProperty property : TrackedProperty.values()) {
      page.append("| %s | `%s` |\n".formatted(property.label(), property.id()));
    }
  }

  private static String escape(String text) {
    return text.replaceAll("[|*<\\\\]", "\\\\$0");
  }

  private static List<Field<?>> fields(OperationKind kind, boolean importOnly) {
    return kind.definition().fields().stream()
        .filter(field -> (field.scope() == Field.Scope.IMPORT) == importOnly)
        .toList();
  }
}
