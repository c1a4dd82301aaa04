package io.sheaf.fetch;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.name.SortTerm;
import io.sheaf.operation.Settings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes an ORDER BY with a space before it, or nothing where no column orders the rows. */
public final class RowOrder {
  private RowOrder() {}

  public static String by(List<Column> columns) {
    return clause(columns.stream().map(Column::sql).collect(Collectors.toList()));
  }

  /**
   * The order that Order By asks for. Wrong names are noted in the settings.
   *
   * @param key settles ties, so that a limit takes the same rows each time
   */
  public static String of(Settings settings, Table source, List<Column> key) {
    Map<Column, String> terms = new LinkedHashMap<>();
    for (String entry : settings.get(FetchFields.ORDER_BY)) {
      SortTerm term = new SortTerm(entry);
      String remedy = " Name columns, each with an optional DESC.";
      Column column = RowSource.key(settings, source, term.name(), FetchFields.ORDER_BY, remedy);
      if (column != null) {
        terms.putIfAbsent(column, column.sql() + (term.isDescending() ? " DESC" : ""));
      }
    }
    key.forEach(column -> terms.putIfAbsent(column, column.sql()));
    return clause(terms.values());
  }

  private static String clause(Collection<String> terms) {
    return terms.isEmpty() ? "" : " ORDER BY " + String.join(", ", terms);
  }
}
