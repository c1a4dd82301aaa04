package io.sheaf.fetch;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.database.sql.InList;
import io.sheaf.format.json.Json;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Copies the rows of one query to their groups as JSON. Rows with children wait in a window, so
 * that those are fetched for many together.
 */
final class RowCopier implements AutoCloseable {
  private static final int ROW_MEMORY = 128 << 10;

  /** Every level above has rows waiting, so from these depths on each level holds fewer. */
  private static final int FULL_FETCH_DEPTH = 2;

  private static final int FULL_WINDOW_DEPTH = 10;

  private final FetchSession session;
  private final Selection selection;
  private final FetchSize fetchSize;
  private final int depth;
  private final Spool row = new Spool(ROW_MEMORY);
  private final List<Parent> window = new ArrayList<>();

  private static final class Parent {
    final @Nullable Object[] keys;
    final FetchedRows.Text text;
    final List<RowGroup> groups;

    Parent(@Nullable Object[] keys, FetchedRows.Text text, List<RowGroup> groups) {
      this.keys = keys;
      this.text = text;
      this.groups = groups;
    }
  }

  /**
   * @param depth how many levels of parents these rows have above them
   */
  RowCopier(FetchSession session, Selection selection, int depth) {
    this.session = session;
    this.selection = selection;
    this.depth = depth;
    fetchSize = session.fetchSize(selection);
  }

  /** Runs the query, and says how many rows it read. Some may wait for {@link #flush}. */
  long copy(PreparedStatement statement, long mostRows, RowChooser chooser)
      throws SQLException, IOException {
    int rowsAFetch = rowsAFetch(mostRows);
    statement.setFetchSize(rowsAFetch);
    session.awaiting(statement);
    long count = 0;
    try (ResultSet rows = statement.executeQuery();
        JsonGenerator json = Json.FACTORY.createGenerator(new SinkStream(row))) {
      json.setRootValueSeparator(null);
      for (; count < mostRows && session.database().next(rows); count++) {
        session.checkInterruption();
        @Nullable Object[] keys = selection.readKeys(session, rows);
        List<RowGroup> groups = chooser.groupsOf(keys);
        if (!groups.isEmpty()) {
          row.truncate(0);
          selection.write(session, rows, keys, json);
          json.flush();
          add(new Parent(keys, session.fetched().keep(row, depth), groups));
        }
        fetchSize.saw(row.size());
        if (rowsAFetch != rowsAFetch(mostRows)) {
          rowsAFetch = rowsAFetch(mostRows);
          rows.setFetchSize(rowsAFetch);
        }
        session.awaiting(statement);
      }
    }
    return count;
  }

  private void add(Parent parent) throws SQLException, IOException {
    session.countRow();
    if (selection.shape.children().isEmpty()) {
      give(parent, Collections.emptyList());
      return;
    }
    // A full window waits for one row more, since without one the query need not stay open.
    if (window.size() >= InList.LONGEST * FULL_WINDOW_DEPTH / Math.max(FULL_WINDOW_DEPTH, depth)) {
      flush();
    }
    window.add(parent);
  }

  /** Fetches the children of the waiting rows, and gives those rows to their groups. */
  void flush() throws SQLException, IOException {
    if (window.isEmpty()) {
      return;
    }
    List<@Nullable Object[]> keys =
        window.stream().map(each -> each.keys).collect(Collectors.toList());
    List<List<RowGroup>> byRelation = new ArrayList<>();
    for (RowShape.Child child : selection.shape.children()) {
      byRelation.add(session.query(child).fetch(session, selection, keys, depth + 1));
    }
    for (int i = 0; i < window.size(); i++) {
      List<RowGroup> children = new ArrayList<>(byRelation.size());
      for (List<RowGroup> groups : byRelation) {
        children.add(groups.get(i));
      }
      give(window.get(i), children);
    }
    window.clear();
  }

  private void give(Parent parent, List<RowGroup> children) {
    for (RowGroup group : parent.groups) {
      session.fetched().add(group, parent.text, children);
    }
  }

  private int rowsAFetch(long mostRows) {
    int sharers =
        selection.shape.children().isEmpty() ? 1 : Math.max(1, depth + 1 - FULL_FETCH_DEPTH);
    long most = Math.min(mostRows, session.mostRowsAFetch());
    return (int) Math.min(most, Math.max(1, fetchSize.rows() / sharers));
  }

  @Override
  public void close() {
    row.close();
  }
}
