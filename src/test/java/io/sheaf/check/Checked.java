package io.sheaf.check;

import io.sheaf.engine.Execution;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Document;
import io.sheaf.testing.Input;
import io.sheaf.testing.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** What a check said. */
record Checked(boolean canRun, List<String> lines) {
  /** The documents are written with ' for ". */
  static Checked of(OperationKind kind, Step step, String... documents) {
    List<String> lines = new ArrayList<>();
    boolean canRun =
        new Execution(kind, step.settings(), Logger.getAnonymousLogger())
            .check(Stream.of(json(documents)).<Document>map(Input::of).iterator(), lines::add);
    return new Checked(canRun, lines);
  }

  static String[] json(String... documents) {
    return Stream.of(documents).map(text -> text.replace('\'', '"')).toArray(String[]::new);
  }

  /** The report on one line, in upper case and without quotes, as it is on every database. */
  String text() {
    return plain(String.join("\n", lines));
  }

  static String plain(String text) {
    return text.replaceAll("\\s+", " ").replace("\"", "").toUpperCase(Locale.ROOT);
  }

  /** The lines from this one to the next that is indented no further. */
  String section(String title) {
    int start = lines.stream().map(String::strip).toList().indexOf(title);
    if (start < 0) {
      return "";
    }
    String deeper = " ".repeat(lines.get(start).indexOf(title) + 1);
    return plain(
            String.join(
                " ",
                lines.stream().skip(start + 1).takeWhile(line -> line.startsWith(deeper)).toList()))
        .strip();
  }
}
