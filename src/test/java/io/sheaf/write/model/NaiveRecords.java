package io.sheaf.write.model;

import static io.sheaf.write.model.Literals.equations;
import static io.sheaf.write.model.Literals.literal;
import static io.sheaf.write.model.Literals.where;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.engine.OperationKind;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a record in the plainest way: row by row, each parent before its children, looking before
 * each change. It shares no code with Sheaf, and leaves constraints and triggers to the database.
 */
final class NaiveRecords {
  /** The row at this path cannot be written. */
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    Refusal(String path) {
      super(path, null, false, false);
    }
  }

  private final Session session;
  private final Schema schema;
  private final OperationKind kind;
  private final Options options;
  private final boolean replace;
  private final Map<JsonNode, String> takenKeys = new IdentityHashMap<>();
  private int rootsWritten;
  private boolean anyRootMissing;
  private Documents.Sample document;
  private int group;

  NaiveRecords(Session session, Schema schema, Options options) {
    this.session = session;
    this.schema = schema;
    this.options = options;
    this.kind = options.kind();
    this.replace = options.childMode().equals("REPLACE");
  }

  /** Whether all the roots of the latest record were left alone. */
  boolean leftAlone() {
    return rootsWritten == 0;
  }

  /** Whether the latest record was left alone because it found no row. */
  boolean notFound() {
    return leftAlone() && anyRootMissing;
  }

  void begin(Options.Per unit) {
    group += unit == options.group() ? 1 : 0;
  }

  /** Gives the rows affected. After a refusal, the caller undoes the record. */
  int write(Documents.Sample from, int index) throws SQLException, Refusal {
    document = from;
    takenKeys.clear();
    rootsWritten = 0;
    anyRootMissing = false;
    JsonNode record = from.records().get(index);
    String path = from.pathOf(index);
    if (!schema.isAnyTable()) {
      return write(schema.roots.get(0), record, index + 1, Map.of(), kind, path);
    }
    int rows = 0;
    boolean onlyDeletes = true;
    for (JsonNode table : record) {
      for (JsonNode row : table) {
        onlyDeletes &= kind == OperationKind.DELETE || Options.isDelete(row);
      }
    }
    for (Shape root : onlyDeletes ? reversed(schema.roots) : schema.roots) {
      rows += writeAll(root, record, Map.of(), kind, path);
    }
    return rows;
  }

  private int writeAll(
      Shape shape, JsonNode holder, Map<String, String> parent, OperationKind how, String path)
      throws SQLException, Refusal {
    int rows = 0;
    JsonNode field = holder.path(shape.table);
    int position = 1;
    for (int i = 0; i < field.size(); i++) {
      rows += write(shape, field.get(i), position, parent, how, path + "/" + shape.table + "/" + i);
      position += Options.isDelete(field.get(i)) ? 0 : 1;
    }
    return rows;
  }

  private int write(
      Shape shape,
      JsonNode json,
      int position,
      Map<String, String> parent,
      OperationKind how,
      String path)
      throws SQLException, Refusal {
    if (isPassedOver(shape, json, how)) {
      return 0;
    }
    Map<String, String> key = key(shape, json, link(shape, parent));
    if (key.containsValue(null)) {
      throw new Refusal(path);
    }
    Map<String, String> others = new LinkedHashMap<>();
    for (String column : shape.domains.keySet()) {
      if (json.has(column) && !key.containsKey(column)) {
        others.put(column, json.get(column).asText(null));
      }
    }
    boolean isRoot = shape.link.isEmpty();

    boolean isNew =
        (how == OperationKind.INSERT && !(isRoot && options.lenient())) || shape.key.isEmpty();
    List<Map<String, String>> found = isNew ? List.of() : select(shape, key);
    if (found.size() < 2 && isRoot && isLeftAlone(json, found)) {
      anyRootMissing |= found.isEmpty();
      return 0;
    }
    rootsWritten++;
    Map<String, String> onInsert = fill(shape, others, position, parent);
    if (found.isEmpty()) {
      // Like its key, a new row has these from the start.
      key.putAll(onInsert);
    }
    return apply(shape, json, key, others, found, how, path);
  }

  private boolean isPassedOver(Shape shape, JsonNode json, OperationKind how) throws SQLException {
    if (shape.link.isEmpty() && options.remembersDeletes()) {
      return new NaiveReceipts(session)
          .isOutdatedByDelete(
              shape.key.stream().map(column -> json.get(column).asText()).toList(), json);
    }
    return how == OperationKind.INSERT && Options.isDelete(json);
  }

  /** Applies Column Values to a row's values, and gives those that are for a new row only. */
  private Map<String, String> fill(
      Shape shape, Map<String, String> values, int position, Map<String, String> parent) {
    Map<String, String> onInsert = new LinkedHashMap<>();
    for (Fill fill : options.fills()) {
      String column = fill.column();
      if (fill.appliesTo(shape) && (fill.always() || "".equals(values.getOrDefault(column, "")))) {
        values.remove(column);
        (fill.onInsert() ? onInsert : values).put(column, fill.value(document, parent, position));
      }
    }
    if (options.group() != Options.Per.NONE) {
      onInsert.put(Schema.GROUP, Integer.toString(group));
    }
    return onInsert;
  }

  private int apply(
      Shape shape,
      JsonNode json,
      Map<String, String> key,
      Map<String, String> others,
      List<Map<String, String>> found,
      OperationKind how,
      String path)
      throws SQLException, Refusal {
    if (found.size() > 1 || (found.isEmpty() && how == OperationKind.UPDATE)) {
      throw new Refusal(path);
    }
    if (how == OperationKind.DELETE || Options.isDelete(json)) {
      return found.isEmpty() ? 0 : delete(shape, key, found.get(0), path);
    }
    int rows = store(shape, json, key, others, found, path);
    boolean mustBeFound = how == OperationKind.UPSERT && !options.childMode().equals("SYNC");
    if (shape.storedAs != null && mustBeFound && select(shape, key).isEmpty()) {
      throw new Refusal(path);
    }
    return rows;
  }

  private boolean isLeftAlone(JsonNode json, List<Map<String, String>> found) {
    if (found.isEmpty() || kind == OperationKind.INSERT) {
      return options.lenient()
          && kind == (found.isEmpty() ? OperationKind.UPDATE : OperationKind.INSERT);
    }
    String stored = found.get(0).get(Options.VERSION);
    return options.versioned()
        && stored != null
        && json.get(Options.VERSION).asInt() + (Options.isDelete(json) ? 1 : 0)
            <= Integer.parseInt(stored);
  }

  private int store(
      Shape shape,
      JsonNode json,
      Map<String, String> key,
      Map<String, String> others,
      List<Map<String, String>> found,
      String path)
      throws SQLException, Refusal {
    Map<String, String> stored = new LinkedHashMap<>(found.isEmpty() ? key : found.get(0));
    stored.putAll(others);
    // A root's old children go by the value that it had, if the record gives it another.
    boolean relinks =
        shape.children.stream()
            .anyMatch(
                child ->
                    json.has(child.table)
                        && !Collections.disjoint(child.link.values(), others.keySet()));
    int rows = relinks && !found.isEmpty() ? clearReplaced(shape, json, found.get(0), path) : 0;
    rows += found.isEmpty() ? insert(shape, stored, path) : update(shape, key, others, path);
    rows += relinks ? 0 : clearReplaced(shape, json, stored, path);
    return rows + writeChildren(shape, json, stored, path);
  }

  private int clearReplaced(Shape shape, JsonNode json, Map<String, String> stored, String path)
      throws SQLException, Refusal {
    int rows = 0;
    for (Shape child : reversed(shape.children)) {
      if (replace && shape.link.isEmpty() && json.has(child.table)) {
        rows += clear(child, stored, stored, path);
      } else if (options.childMode().equals("SYNC") && json.has(child.table)) {
        rows += prune(child, json.get(child.table), stored, path);
      }
    }
    return rows;
  }

  private int prune(Shape child, JsonNode sent, Map<String, String> parent, String path)
      throws SQLException, Refusal {
    Map<String, String> link = link(child, parent);
    List<Map<String, String>> unsent =
        new ArrayList<>(link.containsValue(null) ? List.of() : select(child, link));
    for (JsonNode kept : child.key.isEmpty() || unsent.isEmpty() ? List.<JsonNode>of() : sent) {
      unsent.removeAll(select(child, key(child, kept, link)));
    }
    if (child.storedAs != null) {
      keepRewritten(child, sent, unsent);
    }
    unsent.removeIf(
        row -> child.children.contains(child) && row.get("ID").equals(parent.get("ID")));
    int rows = 0;
    for (Map<String, String> row : unsent) {
      rows += clearChildTables(child, row, parent, path);
    }
    for (Map<String, String> row : unsent) {
      Map<String, String> key = new LinkedHashMap<>(link);
      (child.key.isEmpty() ? List.of("ID") : child.key)
          .forEach(column -> key.put(column, row.get(column)));
      rows += change("DELETE FROM " + child.table + where(key), path);
    }
    return rows;
  }

  /**
   * Children take the key of an unsent row, if the trigger would give the first of them that key.
   */
  private void keepRewritten(Shape child, JsonNode sent, List<Map<String, String>> unsent) {
    String column = child.key.get(0);
    Map<Integer, List<JsonNode>> byKey = new LinkedHashMap<>();
    sent.forEach(
        row ->
            byKey.computeIfAbsent(row.get(column).asInt(), unused -> new ArrayList<>()).add(row));
    byKey.forEach(
        (key, rows) -> {
          String stored = child.storedAs.apply(key).toString();
          if (!Options.isDelete(rows.get(0))
              && unsent.removeIf(row -> row.get(column).equals(stored))) {
            rows.forEach(row -> takenKeys.put(row, stored));
          }
        });
  }

  private Map<String, String> key(Shape shape, JsonNode json, Map<String, String> link) {
    Map<String, String> key = new LinkedHashMap<>(link);
    shape.key.forEach(
        column -> key.put(column, takenKeys.getOrDefault(json, json.get(column).asText())));
    return key;
  }

  private int writeChildren(Shape shape, JsonNode json, Map<String, String> stored, String path)
      throws SQLException, Refusal {
    int rows = 0;
    boolean inserts = replace || kind == OperationKind.INSERT;
    for (Shape child : shape.children) {
      rows +=
          writeAll(
              child, json, stored, inserts ? OperationKind.INSERT : OperationKind.UPSERT, path);
    }
    return rows;
  }

  /** Adds a generated ID to the values. */
  private int insert(Shape shape, Map<String, String> values, String path)
      throws SQLException, Refusal {
    List<String> columns = new ArrayList<>(values.keySet());
    List<String> literals = new ArrayList<>();
    values.values().forEach(value -> literals.add(literal(value)));
    if (shape.sequence != null) {
      columns.add("ID");
      literals.add(shape.sequence + ".NEXTVAL");
    }
    String sql =
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(shape.table, String.join(", ", columns), String.join(", ", literals));
    int rows = change(sql, path);
    if (shape.generatesId) {
      values.putAll(session.query("SELECT MAX(ID) AS ID FROM " + shape.table).get(0));
    }
    return rows;
  }

  private int update(Shape shape, Map<String, String> key, Map<String, String> values, String path)
      throws SQLException, Refusal {
    return values.isEmpty()
        ? 0
        : change("UPDATE " + shape.table + " SET " + equations(values, ", ") + where(key), path);
  }

  private int delete(Shape root, Map<String, String> key, Map<String, String> row, String path)
      throws SQLException, Refusal {
    return clearChildTables(root, row, row, path)
        + change("DELETE FROM " + root.table + where(key), path);
  }

  private int clearChildTables(
      Shape shape, Map<String, String> row, Map<String, String> root, String path)
      throws SQLException, Refusal {
    int rows = 0;
    for (Shape child : reversed(shape.children)) {
      rows += schema.childTables.contains(child.table) ? clear(child, row, root, path) : 0;
    }
    return rows;
  }

  private int clear(Shape child, Map<String, String> parent, Map<String, String> root, String path)
      throws SQLException, Refusal {
    Map<String, String> link = link(child, parent);
    if (link.containsValue(null)) {
      return 0;
    }
    // In a table that is its own child, a row is not its own child, nor a root its own descendant.
    boolean ownChild = child.children.contains(child);
    String rowsToGo = where(link) + (ownChild ? " AND ID <> " + parent.get("ID") : "");
    int rows = 0;
    for (Map<String, String> row : session.query("SELECT * FROM " + child.table + rowsToGo)) {
      if (ownChild && row.get("ID").equals(root.get("ID"))) {
        throw new Refusal(path);
      }
      rows += clearChildTables(child, row, root, path);
    }
    return rows + change("DELETE FROM " + child.table + rowsToGo, path);
  }

  private List<Map<String, String>> select(Shape shape, Map<String, String> key)
      throws SQLException {
    return session.query("SELECT * FROM " + shape.table + where(key));
  }

  int change(String sql, String path) throws SQLException, Refusal {
    try {
      return session.update(sql);
    } catch (SQLException e) {
      // Oracle files an update to NULL under 72000.
      if (e.getSQLState().matches("23...|72000")) {
        throw new Refusal(path);
      }
      throw e;
    }
  }

  private static Map<String, String> link(Shape child, Map<String, String> parent) {
    Map<String, String> link = new LinkedHashMap<>();
    child.link.forEach((column, parentColumn) -> link.put(column, parent.get(parentColumn)));
    return link;
  }

  private static List<Shape> reversed(List<Shape> shapes) {
    List<Shape> reversed = new ArrayList<>(shapes);
    Collections.reverse(reversed);
    return reversed;
  }
}
