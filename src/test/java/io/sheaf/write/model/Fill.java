package io.sheaf.write.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One line of Column Values.
 *
 * @param source a number, ROW_NUMBER, PROPERTY(name) or PARENT.COLUMN
 */
record Fill(String table, String column, String source, boolean onInsert, boolean always) {
  static final String PROPERTY = "amount";
  private static final String PARENT = "PARENT.";

  /** Up to three lines, for columns that are no key, link or version. */
  static List<Fill> draw(Schema schema, boolean versioned, Options.Per receipts, Random random) {
    List<Shape> shapes = schema.shapes();
    Map<String, Fill> byColumn = new LinkedHashMap<>();
    for (int left = 3; left > 0; left--) {
      Shape shape = pick(shapes, random);
      String column = shape.anyColumn(random);
      // With receipts, a property may not fill a unique column of a root.
      boolean mayBeRefused = receipts != Options.Per.NONE && shape.link.isEmpty();
      List<String> sources =
          new ArrayList<>(
              List.of("2", "ROW_NUMBER", mayBeRefused ? "1" : "PROPERTY(" + PROPERTY + ")"));
      for (Shape parent : shapes) {
        String inherited = parent.anyColumn(random);
        // Children cannot take a LOB.
        if (parent.children.contains(shape)
            && !inherited.equals("BODY")
            && !parent.inAnyCase.contains(inherited)) {
          sources.add(PARENT + inherited);
        }
      }
      boolean isVersion = versioned && column.equals(Options.VERSION);
      if (!isVersion
          && shapes.stream()
              .noneMatch(other -> other.table.equals(shape.table) && other.isFoundBy(column))) {
        byColumn.put(
            shape.table + "." + column,
            new Fill(
                shape.table,
                column,
                pick(sources, random),
                random.nextInt(3) == 0,
                random.nextInt(3) == 0));
      }
    }
    return List.copyOf(byColumn.values());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean appliesTo(Shape shape) {
    return shape.table.equals(table) && !(shape.link.isEmpty() && source.startsWith(PARENT));
  }

  String value(Documents.Sample document, Map<String, String> parent, int position) {
    if (source.startsWith(PARENT)) {
      return parent.get(source.substring(PARENT.length()));
    }
    if (source.startsWith("PROPERTY")) {
      return document.amount();
    }
    return source.equals("ROW_NUMBER") ? Integer.toString(position) : source;
  }

  @Override
  public String toString() {
    return table
        + "."
        + column
        + " = "
        + source
        + (onInsert ? " ON INSERT" : "")
        + (always ? " ALWAYS" : "");
  }
}
