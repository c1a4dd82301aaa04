package io.sheaf.format.csv;

import io.sheaf.name.FieldNames;
import io.sheaf.operation.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names of a flat file's columns, from its header row or from Column Names. */
final class CsvHeader {
  /** One for each column, trimmed and renamed; empty where a column has none. */
  final List<String> names;

  /** The number of columns up to the last that has a name. */
  final int named;

  /** Null if the file has no header row. */
  final @Nullable CsvRow row;

  /** The names as the header row has them, up to the last. */
  final List<String> typed;

  final Set<String> typedSet;

  CsvHeader(@Nullable CsvRow row, ColumnNames given) throws Rejection {
    this.row = row;
    names = row == null ? given.inOutput : given.of(row);
    named = row == null ? names.size() : row.width();
    typed = row == null ? given.inFile : row.names().subList(0, named);
    typedSet = new HashSet<>(typed);
  }

  /** Such as "the header at line 3". */
  String source() {
    return row == null ? FlatFileFields.COLUMN_NAMES.toString() : "the header at " + row.position();
  }

  String excerpt() {
    return row == null ? names.toString() : row.excerpt();
  }

  /** Names that a JSON object can hold: a repeated one gets _2, and a missing one is a number. */
  List<String> fieldNames() {
    Set<String> taken = new HashSet<>(names);
    Set<String> seen = new HashSet<>();
    Map<String, Integer> suffixes = new HashMap<>();
    List<String> fields = new ArrayList<>();
    for (String name : names) {
      String stem = name.isEmpty() ? Integer.toString(fields.size() + 1) : name;
      String field = stem;
      boolean isFree = name.isEmpty() ? taken.add(stem) : seen.add(name);
      while (!isFree) {
        field = stem + "_" + suffixes.merge(stem, 2, (last, first) -> last + 1);
        isFree = taken.add(field);
      }
      fields.add(field);
    }
    return fields;
  }

  /** The columns that a name spells most nearly. */
  static List<Integer> indexesOf(String name, List<String> names) {
    return FieldNames.matching(
        name, IntStream.range(0, names.size()).boxed().collect(Collectors.toList()), names::get);
  }
}
