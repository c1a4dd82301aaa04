package io.sheaf.write.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Input;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Draws documents for a schema. */
final class Documents {
  static final String UNKNOWN_FIELD = "NO_SUCH_COLUMN";

  private static final int DEEPEST = 2;

  /**
   * An array of records, one record, or text that is not JSON.
   *
   * @param message the property that can key the document's receipt
   * @param amount the property that Column Values can use
   */
  record Sample(JsonNode json, int message, String amount) {
    Input input() {
      return Input.of(text())
          .with(Options.MESSAGE, Integer.toString(message))
          .with(Fill.PROPERTY, amount);
    }

    boolean isReadable() {
      return !json.isTextual();
    }

    List<JsonNode> records() {
      List<JsonNode> records = new ArrayList<>();
      (json.isArray() ? json : List.of(json)).forEach(records::add);
      return records;
    }

    String pathOf(int record) {
      return json.isArray() ? "/" + record : "";
    }

    private String text() {
      return isReadable() ? json.toString() : json.asText();
    }
  }

  private final JsonNodeFactory nodes = JsonNodeFactory.instance;
  private final Schema schema;
  private final Random random;
  private final Options options;
  private final boolean keysOnly;
  private final double childChance;
  private final List<ObjectNode> sentRecords = new ArrayList<>();
  private final List<Sample> sentDocuments = new ArrayList<>();

  Documents(Schema schema, Options options, Random random) {
    this.schema = schema;
    this.random = random;
    this.options = options;
    keysOnly = options.kind() == OperationKind.DELETE;
    childChance = random.nextBoolean() ? 0.9 : 0.5;
  }

  List<Sample> draw(int count) {
    return Stream.generate(this::document).limit(count).toList();
  }

  /** At most so many single records, no two with one root key. */
  List<Sample> drawDistinct(int most) {
    String key = schema.roots.get(0).key.get(0);
    Map<JsonNode, Sample> byKey = new LinkedHashMap<>();
    for (int i = 0; i < most; i++) {
      ObjectNode record = record();
      byKey.putIfAbsent(schema.isAnyTable() ? record : record.get(key), sample(record));
    }
    return List.copyOf(byKey.values());
  }

  private Sample sample(JsonNode json) {
    Sample sample =
        new Sample(json, messageAfter(sentDocuments), Integer.toString(1 + random.nextInt(3)));
    sentDocuments.add(sample);
    return sample;
  }

  /** Now and then, a key that was used for other content. */
  private int messageAfter(List<?> sent) {
    return random.nextInt(12) == 0 ? random.nextInt(sent.size() + 1) : sent.size();
  }

  private boolean resends(Options.Per unit, List<?> sent) {
    return options.receipts() == unit && !sent.isEmpty() && random.nextInt(4) == 0;
  }

  private <T> T recent(List<T> sent) {
    return sent.get(sent.size() - 1 - random.nextInt(Math.min(sent.size(), 6)));
  }

  private Sample document() {
    if (resends(Options.Per.DOCUMENT, sentDocuments)) {
      return recent(sentDocuments);
    }
    if (random.nextInt(40) == 0) {
      return sample(nodes.textNode("[" + record() + ", {"));
    }
    if (random.nextInt(4) > 0) {
      return sample(record());
    }
    ArrayNode records = nodes.arrayNode();
    for (int left = random.nextInt(5); left > 0; left--) {
      records.add(record());
    }
    if (!records.isEmpty() && random.nextInt(10) == 0) {
      ((ObjectNode) records.get(random.nextInt(records.size()))).put(UNKNOWN_FIELD, 1);
    }
    return sample(records);
  }

  private ObjectNode record() {
    if (resends(Options.Per.RECORD, sentRecords)) {
      return recent(sentRecords).deepCopy();
    }
    ObjectNode record = newRecord();
    if (options.receipts() == Options.Per.RECORD) {
      sentRecords.add(record.put(Options.MESSAGE, messageAfter(sentRecords)).deepCopy());
    }
    return record;
  }

  private ObjectNode newRecord() {
    if (!schema.isAnyTable()) {
      return row(schema.roots.get(0), 0);
    }
    ObjectNode record = nodes.objectNode();
    List<Shape> roots = shuffled(schema.roots).subList(0, random.nextInt(3) == 0 ? 2 : 1);
    if (schema.rootsInFieldOrder) {
      roots.sort(Comparator.comparing(schema.roots::indexOf));
    }
    for (Shape root : roots) {
      record.set(root.table, rows(root, 0, random.nextInt(4) == 0 ? 2 : 1));
    }
    return record;
  }

  private ArrayNode rows(Shape shape, int depth, int count) {
    ArrayNode rows = nodes.arrayNode();
    while (rows.size() < count) {
      ObjectNode row = row(shape, depth);
      if (rows.isEmpty() || !areTwoSpellings(shape, rows.get(0), row)) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** SYNC may merge such siblings or reject them as duplicates, and either is true. */
  private static boolean areTwoSpellings(Shape shape, JsonNode one, JsonNode other) {
    if (shape.storedAs == null) {
      return false;
    }
    int first = one.get(shape.key.get(0)).asInt();
    int second = other.get(shape.key.get(0)).asInt();
    return first != second && shape.storedAs.apply(first).equals(shape.storedAs.apply(second));
  }

  private ObjectNode row(Shape shape, int depth) {
    ObjectNode row = nodes.objectNode();
    for (String column : shuffled(shape.domains.keySet())) {
      boolean key = shape.key.contains(column);
      if (key || (!keysOnly && (random.nextInt(3) > 0 || shape.key.isEmpty()))) {
        putValue(row, shape, column);
      }
    }
    for (Fill fill : options.fills()) {
      if (fill.appliesTo(shape) && random.nextInt(4) == 0) {
        row.put(fill.column(), "");
      }
    }
    addFeedFields(row, shape, depth);
    for (Shape child : shuffled(shape.children)) {
      if (!keysOnly && depth < DEEPEST && random.nextDouble() < childChance) {
        row.set(child.table, rows(child, depth + 1, List.of(0, 1, 1, 2).get(random.nextInt(4))));
      }
    }
    return row;
  }

  private void putValue(ObjectNode row, Shape shape, String column) {
    int value = 1 + random.nextInt(shape.domains.get(column));
    if (!shape.key.contains(column) && random.nextInt(8) == 0) {
      row.putNull(column);
    } else if (shape.inAnyCase.contains(column)) {
      row.put(column, value + (random.nextBoolean() ? "k" : "K"));
    } else {
      row.put(column, value);
    }
  }

  private void addFeedFields(ObjectNode row, Shape shape, int depth) {
    if (options.versioned() && depth == 0) {
      row.put(Options.VERSION, 1 + random.nextInt(shape.domains.get(Options.VERSION)));
    }
    if (options.deletes() && !shape.key.isEmpty()) {
      row.put(Options.FLAG, random.nextInt(4) == 0 ? "D" : "U");
    }
  }

  private <T> List<T> shuffled(Collection<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }
}
