package io.sheaf.lookup;

import io.sheaf.database.Database;
import io.sheaf.database.KeyList;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.RowChooser;
import io.sheaf.fetch.RowGroup;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the query for lists of keys on one connection, and gives each key its rows. */
final class Fetcher {
  private final FetchSession session;
  private final MatchedColumns matched;
  private final KeyQuery query;

  Fetcher(FetchSession session, MatchedColumns matched, KeyQuery query) {
    this.session = session;
    this.matched = matched;
    this.query = query;
  }

  /** The same work on another connection. */
  Fetcher on(Database other) {
    return new Fetcher(session.on(other), matched, query);
  }

  FetchSession session() {
    return session;
  }

  List<KeyList<Key>> lists(Collection<Key> keys) {
    return query.lists(keys);
  }

  void fetch(KeyList<Key> list) throws SQLException {
    list.askers().forEach(Key::reset);
    Pairing pairing = new Pairing(list);
    session.readSnapshot(
        matched.shape,
        () ->
            session.fetch(
                query.prepare(session.database(), list),
                query.selection(),
                Long.MAX_VALUE,
                pairing));
    pairing.finish();
    KeyList<Key> misses = list.doubtfulMisses();
    if (misses != null) {
      fetch(misses);
    }
  }

  /** Pairs the rows of one query with the keys of its list. */
  private final class Pairing implements RowChooser {
    private final KeyList<Key> list;
    private boolean unpaired;

    Pairing(KeyList<Key> list) {
      this.list = list;
    }

    @Override
    public List<RowGroup> groupsOf(@Nullable Object[] row) throws SQLException {
      Key key =
          matched.query == null
              ? list.askerOf(row, matched.shape.source(), session.database())
              : list.askerOf(row);
      List<RowGroup> groups = new ArrayList<>(1);
      if (key == null) {
        unpaired = true;
        return groups;
      }
      int parts = matched.keys.columns().size();
      for (Key.Match match :
          matched.validity == null
              ? key.matches()
              : key.matchesBetween(row[parts], row[parts + 1])) {
        if (match.rows.admits(matched.matches == LookupFields.Matches.ALL ? Long.MAX_VALUE : 1)) {
          groups.add(match.rows);
        }
      }
      return groups;
    }

    /**
     * A row of a user's query that has none of the keys may be the match of any that has no row.
     */
    void finish() {
      if (!unpaired) {
        return;
      }
      Problem problem =
          new Problem(
              ErrorCode.UNPAIRED_ROW,
              "The key has no row, but the database gave a row whose "
                  + matched.keys
                  + " is none of the keys asked for, and it may be the match. Have the query select"
                  + " the very value that it compares with {_keyList}.");
      for (Key key : list.askers()) {
        for (Key.Match match : key.matches()) {
          if (match.rows.rows() == 0 && match.rows.failure() == null) {
            match.rows.fail(problem);
          }
        }
      }
    }
  }
}
