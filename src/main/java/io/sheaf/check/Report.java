package io.sheaf.check;

import java.util.Collection;
import java.util.Collections;
import java.util.function.Consumer;
import org.apache.commons.text.WordUtils;

/** Lays a check's report out as plain text, a line at a time. */
final class Report {
  static final int WIDTH = 100;

  private static final String INDENT = "  ";
  private static final int LABEL_WIDTH = 15;

  private final Consumer<String> out;

  Report(Consumer<String> out) {
    this.out = out;
  }

  void heading(String text) {
    out.accept("");
    out.accept(text);
  }

  /** A line that must stay whole, such as one of SQL. */
  void line(int depth, String text) {
    out.accept(spaces(depth * INDENT.length()) + text);
  }

  void lines(int depth, Collection<String> lines) {
    lines.forEach(line -> line(depth, line));
  }

  /** Prose, whose further lines hang in. */
  void paragraph(int depth, String text) {
    hanging(spaces(depth * INDENT.length()), spaces((depth + 1) * INDENT.length()), text);
  }

  void fact(int depth, String label, String value) {
    String start = spaces(depth * INDENT.length()) + label + " ";
    int column = Math.max(start.length(), LABEL_WIDTH + INDENT.length());
    hanging(start + spaces(column - start.length()), spaces(column), value);
  }

  private void hanging(String first, String further, String text) {
    String start = first;
    for (String line :
        WordUtils.wrap(text, WIDTH - further.length(), "\n", false).split("\n", -1)) {
      out.accept(start + line);
      start = further;
    }
  }

  private static String spaces(int count) {
    return String.join("", Collections.nCopies(count, " "));
  }
}
