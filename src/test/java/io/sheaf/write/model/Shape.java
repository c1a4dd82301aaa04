package io.sheaf.write.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A table in its place in a record, and the small domains from which its values are drawn. */
final class Shape {
  /** A link of this name may hold the padding of its parent's CHAR. */
  static final String PADDED = "PADDED_ID";

  final String table;

  /** The columns that find a row under its parent. Empty where that key is generated. */
  final List<String> key = new ArrayList<>();

  /** Each column takes the numbers from 1 to its size. */
  final Map<String, Integer> domains = new LinkedHashMap<>();

  /** The parent's column for each column that the parent fills. */
  final Map<String, String> link = new LinkedHashMap<>();

  /** Referenced tables come first. */
  final List<Shape> children = new ArrayList<>();

  /** Whether the column ID is generated, in rising order. */
  boolean generatesId;

  /** The sequence that Column Values names for ID, or null. */
  String sequence;

  /** The columns whose numbers are followed by a letter, in either case. */
  final Set<String> inAnyCase = new HashSet<>();

  /** What a trigger makes of a new row's one key column; null if there is no such trigger. */
  UnaryOperator<Integer> storedAs;

  Shape(String table) {
    this.table = table;
  }

  Shape key(String column, int size) {
    key.add(column);
    return column(column, size);
  }

  Shape column(String column, int size) {
    domains.put(column, size);
    return this;
  }

  Shape link(String column, String parentColumn) {
    link.put(column, parentColumn);
    return this;
  }

  Shape child(Shape child) {
    children.add(child);
    return this;
  }

  Shape inAnyCase(String... columns) {
    inAnyCase.addAll(List.of(columns));
    return this;
  }

  Shape storedAs(UnaryOperator<Integer> rewrite) {
    storedAs = rewrite;
    return this;
  }

  boolean isFoundBy(String column) {
    return key.contains(column) || link.containsKey(column);
  }

  String anyColumn(Random random) {
    return List.copyOf(domains.keySet()).get(random.nextInt(domains.size()));
  }

  Shape generatedId() {
    generatesId = true;
    return this;
  }

  Shape idFrom(String sequenceName) {
    sequence = sequenceName;
    return generatedId();
  }
}
