package io.sheaf.lookup;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.FetchedRows;
import io.sheaf.fetch.RowGroup;
import io.sheaf.fetch.RowTarget;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the query for lists of keys on one connection, and gives each key its rows. */
final class Fetcher {
  private final FetchSession session;
  private final MatchedColumns matched;
  private final List<Column> order;
  private final int workerSize;
  private final FetchedRows fetched;
  private final KeyQuery query;

  /**
   * @param order of a key's rows in a table
   */
  Fetcher(
      FetchSession session,
      MatchedColumns matched,
      List<Column> order,
      int workerSize,
      FetchedRows fetched) {
    this.session = session;
    this.matched = matched;
    this.order = order;
    this.workerSize = workerSize;
    this.fetched = fetched;
    query = new KeyQuery(session, matched, order, workerSize);
  }

  /** The same work on another connection. */
  Fetcher on(Database other) {
    return new Fetcher(session.on(other), matched, order, workerSize, fetched);
  }

  FetchSession session() {
    return session;
  }

  /** The most keys in one list. */
  int capacity() {
    return query.capacity();
  }

  void fetch(List<Key> list) throws SQLException {
    Pairing pairing = new Pairing(list);
    session.read(
        matched.shape,
        () -> {
          session.fetch(query.prepare(list), query.selection(), Long.MAX_VALUE, pairing);
          pairing.finish();
        });
  }

  /** Pairs the rows of one query with the keys of its list. */
  private final class Pairing implements RowTarget.Chooser {
    private final Map<List<@Nullable Object>, Key> asked = new HashMap<>();
    private final FetchedRows.Sorter sorter = fetched.sorter();
    private boolean unpaired;

    Pairing(List<Key> list) {
      for (Key key : list) {
        key.reset();
        asked.put(key.comparable(), key);
      }
    }

    @Override
    public @Nullable RowTarget of(@Nullable Object[] row) {
      Key key = asked.get(matched.keys.comparable(row));
      if (key == null) {
        unpaired = true;
        return null;
      }
      int parts = matched.keys.columns().size();
      List<RowGroup> groups = new ArrayList<>(1);
      for (Key.Match match :
          matched.validity == null
              ? key.matches()
              : key.matchesBetween(row[parts], row[parts + 1])) {
        match.rows.countRow();
        if (match.rows.failure() == null
            && (match.rows.rows() == 1 || matched.matches == LookupFields.Matches.ALL)) {
          groups.add(match.rows);
        }
      }
      return groups.isEmpty() ? null : sorter.target(groups);
    }

    /** A row that has none of the keys may be the match of any key that has no row. */
    void finish() {
      sorter.flush();
      if (!unpaired) {
        return;
      }
      Problem problem =
          new Problem(
              ErrorCode.UNPAIRED_ROW,
              "The key has no row, but the database gave a row whose "
                  + matched.keys
                  + " is none of the keys asked for, and it may be the match. Set Ignore Case"
                  + " (ignoreCase) if letter case is the cause; otherwise have the query select the"
                  + " very value that it compares with {_keyList}.");
      for (Key key : asked.values()) {
        for (Key.Match match : key.matches()) {
          if (match.rows.rows() == 0 && match.rows.failure() == null) {
            match.rows.fail(problem);
          }
        }
      }
    }
  }
}
