package io.sheaf.write.model;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.Collations;
import io.sheaf.testing.Feature;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tables, the records that go into them, and the settings that tie the two together. */
final class Schema {
  /** A column that every table gains, for a value that a document or a call shares. */
  static final String GROUP = "GROUP_ID";

  /** Stands for a type of text that ignores case. */
  static final String IGNORING_CASE = "TEXT_IGNORING_CASE";

  private static final Pattern TABLE = Pattern.compile("CREATE TABLE (\\w+) \\(");

  final String name;
  private final List<String> definitions;

  /** Whether a constraint is checked only at the commit. */
  final boolean defers;

  /** Several roots, referenced tables first, are written under the object type *. */
  final List<Shape> roots = new ArrayList<>();

  final Map<String, Object> settings = new HashMap<>();
  final Set<String> childTables = new TreeSet<>();

  /** Queries that show all that is stored, except the values of generated keys. */
  final List<String> contents = new ArrayList<>();

  /** Statements that empty the tables. */
  final List<String> wipe = new ArrayList<>();

  /** Whether no foreign key orders the roots, so that the order of their fields does. */
  boolean rootsInFieldOrder;

  /** False where it would show in which order a before or after statement meets the rows. */
  private boolean takesStatements = true;

  /** The script's statements end with a slash. */
  Schema(String name, String script) {
    this.name = name;
    defers = script.contains("DEFERRED");
    String whole =
        ReceiptTables.DDL
            + "/CREATE SEQUENCE GROUP_SEQ/"
            + TABLE.matcher(script).replaceAll("$0" + GROUP + " NUMBER(9), ");
    definitions = Stream.of(whole.split("/\\s*")).map(String::strip).toList();
    wipe.add("DELETE FROM RECEIPTS");
    for (String table : TABLE.matcher(script).results().map(match -> match.group(1)).toList()) {
      contents.add("SELECT * FROM " + table);
      wipe.add(0, "DELETE FROM " + table);
    }
  }

  /** It skips the test where the database cannot hold the schema. */
  void create(TestDatabase database) {
    assumeTrue(!defers || database.product().has(Feature.DEFERRED_CONSTRAINTS));
    String text =
        definitions.toString().contains(IGNORING_CASE) ? Collations.ignoringCase(database) : "";
    definitions.forEach(definition -> database.execute(definition.replace(IGNORING_CASE, text)));
  }

  Schema root(Shape root) {
    roots.add(root);
    return this;
  }

  Schema set(String id, String value) {
    settings.put(id, value);
    return this;
  }

  Schema childTables(String... tables) {
    childTables.addAll(List.of(tables));
    return set("childTables", String.join(",", tables));
  }

  Schema contents(String... queries) {
    contents.clear();
    contents.addAll(List.of(queries));
    return this;
  }

  /** H2 checks a table's references to itself after each row that it deletes. */
  Schema selfReference(String table, String column) {
    wipe.add(0, "UPDATE %s SET %s = NULL".formatted(table, column));
    return this;
  }

  Schema withoutStatements() {
    takesStatements = false;
    return this;
  }

  Schema rootsInFieldOrder() {
    rootsInFieldOrder = true;
    return this;
  }

  /** The roots and all below them, each once. */
  List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>(roots);
    for (int i = 0; i < shapes.size(); i++) {
      shapes.addAll(
          shapes.get(i).children.stream().filter(child -> !shapes.contains(child)).toList());
    }
    return shapes;
  }

  boolean takesStatementsUnder(String commitOption) {
    return takesStatements && commitOption.equals("TRANSACTION");
  }

  boolean isAnyTable() {
    return roots.size() > 1;
  }

  String objectType() {
    return isAnyTable() ? "*" : roots.get(0).table;
  }

  @Override
  public String toString() {
    return name;
  }
}
