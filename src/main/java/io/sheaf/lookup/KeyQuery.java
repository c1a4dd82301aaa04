package io.sheaf.lookup;

import static java.util.Objects.requireNonNull;

import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.KeyList;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.fetch.RowOrder;
import io.sheaf.fetch.Selection;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.lookup.settings.UserQuery;
import io.sheaf.lookup.settings.Validity;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A look-up's statement for a list of keys. All workers share it. */
final class KeyQuery {
  private final Dialect dialect;
  private final MatchedColumns matched;
  private final Selection selection;
  private final List<String> pieces;
  private final InList keyList;

  /** Set where the statement itself leaves out the periods that hold none of the list's dates. */
  private final @Nullable Validity narrowing;

  KeyQuery(Database database, MatchedColumns matched, int workerSize) throws SQLException {
    this.matched = matched;
    dialect = database.dialect();
    List<Column> leading = new ArrayList<>(matched.keys.columns());
    Validity validity = matched.validity;
    if (validity != null) {
      leading.addAll(Arrays.asList(validity.start, validity.end));
    }
    UserQuery query = matched.query;
    Selection needed = Selection.of(dialect, matched.shape, leading);
    selection = query != null && needed.needsNoConversion() ? needed.ofWholeQuery() : needed;
    narrowing = query == null ? validity : null;
    pieces = query == null ? new ArrayList<>() : query.pieces(matched.keys);
    keyList =
        new InList(
            dialect,
            matched.keys.columns(),
            query != null && query.limitsRows() ? 1 : workerSize,
            Math.max(1, pieces.size() - 1),
            matched.keys::compared);
    if (query == null) {
      pieces.add(
          selection.select()
              + matched.shape.source().name().sql()
              + " WHERE "
              + keyList.columnsSql()
              + " IN (");
      pieces.add(")" + periodCondition() + order(database.catalog()));
    } else if (!needed.needsNoConversion()) {
      pieces.set(0, selection.select() + "(" + pieces.get(0));
      pieces.set(pieces.size() - 1, pieces.get(pieces.size() - 1) + ") q");
    }
  }

  /** Its keys are those of the look-up, then the start and end under Validity. */
  Selection selection() {
    return selection;
  }

  /** Left to the database's plan, the order of a key's rows would vary with the list's length. */
  private String order(Catalog catalog) throws SQLException {
    return matched.matches == LookupFields.Matches.ALL
        ? RowOrder.by(catalog.primaryKey(matched.shape.source()))
        : "";
  }

  /** Says what the look-up would ask. */
  void describe(Database database, Description description) throws SQLException {
    description.statement(String.join(keyList.placeholders(1), pieces));
    matched.shape.describe(database, description);
    List<Column> keys = matched.keys.columns();
    if (keys.stream().allMatch(key -> matched.keys.compared(key, "?").equals("?"))) {
      description.search(matched.shape.source(), keys);
    } else {
      description.slows(
          "Under Ignore Case, only an index on "
              + keyList.columnsSql()
              + " finds the keys quickly.");
    }
    if (matched.query != null && matched.query.limitsRows()) {
      description.slows("The query limits its rows, so each key is a query of its own.");
    }
  }

  List<KeyList<Key>> lists(Collection<Key> keys) {
    return new KeyMatch(matched.keys.columns(), keyList).lists(keys, Key::values);
  }

  /** The statement with the keys bound. It belongs to the database. */
  PreparedStatement prepare(Database database, KeyList<Key> keys) throws SQLException {
    PreparedStatement statement = database.prepare(String.join(keys.placeholders(), pieces));
    int parameter = 1;
    for (int list = 1; list < pieces.size(); list++) {
      parameter = keys.bind(database.binder(), statement, parameter);
    }
    if (narrowing != null) {
      List<Object> dates =
          keys.askers().stream()
              .flatMap(key -> key.matches().stream())
              .map(match -> requireNonNull(match.date))
              .collect(Collectors.toList());
      Comparator<Object> byTime = Comparator.comparing(Validity::moment);
      database
          .binder()
          .bind(statement, parameter, narrowing.start.type(), Collections.max(dates, byTime));
      database
          .binder()
          .bind(statement, parameter + 1, narrowing.end.type(), Collections.min(dates, byTime));
    }
    return statement;
  }

  /**
   * Narrows the query to the periods that can hold one of the list's dates. It drops none that
   * does, however the database rounds a date.
   */
  private String periodCondition() {
    return narrowing == null ? "" : bound(narrowing.start, " <= ") + bound(narrowing.end, " >= ");
  }

  private String bound(Column column, String operator) {
    return " AND ("
        + column.sql()
        + " IS NULL OR "
        + column.sql()
        + operator
        + dialect.placeholder(column.type())
        + ")";
  }
}
