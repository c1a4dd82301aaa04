package io.sheaf.check;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.relation.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a prepared operation says that it would do. It may say anything twice. */
public final class Description {
  private static final Pattern LIST =
      Pattern.compile("IN \\(((?=[^,]*\\?).{1,500}?)(?:, \\1)++\\)");

  /** The facts about each table or routine, under its heading and their labels. */
  final Map<String, Map<String, Set<String>>> objects = new LinkedHashMap<>();

  /** Each statement, with the generated columns that it is to return. */
  final Map<String, List<Column>> statements = new LinkedHashMap<>();

  /** Those of the statements that judging could run. */
  final Set<String> calls = new LinkedHashSet<>();

  /** Statements that count only for their grants. */
  final Map<String, List<Column>> unlisted = new LinkedHashMap<>();

  final Set<ObjectName> executed = new LinkedHashSet<>();
  final Map<Table, Set<List<Column>>> searches = new LinkedHashMap<>();
  final Set<String> slowness = new LinkedHashSet<>();
  String scope = "For a record with every field.";

  private final Database database;

  Description(Database database) {
    this.database = database;
  }

  /** A table that is read. The key is empty if it has none. */
  public void table(Table table, List<Column> key) {
    fact(heading(table), "key", names(key));
  }

  /** A table that is written, with the columns whose values the database makes up. */
  public void writtenTable(
      Table table, List<Column> key, List<Column> generated, List<Trigger> triggers) {
    table(table, key);
    fact(heading(table), "generated", names(generated));
    fact(heading(table), "triggers", names(triggers));
  }

  public void child(Relation relation) {
    fact(heading(relation.parent), "child", relation.toString());
  }

  /**
   * A procedure or function.
   *
   * @param granted the object on which EXECUTE is granted: its package, or itself
   */
  public void routine(String name, ObjectName granted) {
    objects.computeIfAbsent(name, unused -> new LinkedHashMap<>());
    executed.add(granted);
  }

  /** A further line under a heading, such as a routine's name. */
  public void fact(String heading, String label, String value) {
    objects
        .computeIfAbsent(heading, unused -> new LinkedHashMap<>())
        .computeIfAbsent(label, unused -> new LinkedHashSet<>())
        .add(value);
  }

  /** A statement that can be sent. Its lists are shown with one item. */
  public void statement(String sql) {
    statements.putIfAbsent(LIST.matcher(sql).replaceAll("IN ($1)"), new ArrayList<>());
  }

  public void insert(String sql, List<Column> returned) {
    if (returned.isEmpty()) {
      statement(sql);
    } else {
      statements.put(database.dialect().returningKeys(sql), returned);
    }
  }

  /** A statement that calls stored code. As a query it is not judged, since planning can run it. */
  public void call(String sql) {
    statement(sql);
    if (new CheckedSql(sql).beginsWith("SELECT")) {
      calls.add(sql);
    }
  }

  /** A query that is not listed, such as a trial of preparing, but whose grants are needed. */
  public void needsGrantsOf(String select) {
    unlisted.put(select, Collections.emptyList());
  }

  /** Takes the statements so far out of the report. Their grants are still needed. */
  public void unlistStatements() {
    unlisted.putAll(statements);
    statements.clear();
  }

  /** Columns by which statements find rows, and which therefore want an index. */
  public void search(Table table, List<Column> columns) {
    if (!columns.isEmpty() && !table.isView()) {
      searches.computeIfAbsent(table, unused -> new LinkedHashSet<>()).add(columns);
    }
  }

  /** A sentence on what keeps the operation from batching. */
  public void slows(String reason) {
    slowness.add(reason);
  }

  /** Says that the statements are those for the given files, so many of which have a fault. */
  public void forFiles(long faulty) {
    scope =
        "For the files given."
            + (faulty == 0
                ? ""
                : " Sheaf refuses all or part of " + faulty + " of them before any statement.");
  }

  private static String heading(Table table) {
    ObjectName name = table.name();
    if (name.schema().isEmpty()) {
      return name.name();
    }
    String kind = table.isView() ? "view" : table.isTemporary() ? "temporary table" : "table";
    String reached = name.sql().replace("\"", "");
    return name + ", a " + kind + (reached.equals(name.toString()) ? "" : " reached as " + reached);
  }

  public static String names(Collection<?> things) {
    return things.isEmpty()
        ? "none"
        : things.stream().map(String::valueOf).collect(Collectors.joining(", "));
  }
}
