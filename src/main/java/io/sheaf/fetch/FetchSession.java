package io.sheaf.fetch;

import io.sheaf.database.Database;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.CallException;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fetches rows on one connection, for one thread. Only {@link #cancel} may come from another. */
public final class FetchSession {
  private final Database database;
  private final ValueSettings settings;
  private final ValueWriter values;
  private final ValueParser converter;
  private final FetchedRows fetched;
  private final Runnable eachRow;
  private final Map<Selection, FetchSize> fetchSizes = new HashMap<>();
  private final Map<RowShape.Child, ChildQuery> childQueries = new HashMap<>();

  private int mostRowsAFetch = Integer.MAX_VALUE;
  private int tooDeepQueries;
  private volatile @Nullable Statement running;
  private volatile boolean cancelled;

  /** Queries that belong together. */
  public interface Read {
    void run() throws SQLException, IOException;
  }

  /** The heap could not hold what the driver fetched. The connection is of no more use. */
  public static final class ShortOfMemory extends SQLException {
    private static final long serialVersionUID = 1L;
  }

  /**
   * @param eachRow runs for every row that is written, children too
   */
  public FetchSession(
      Database database, ValueSettings settings, FetchedRows fetched, Runnable eachRow) {
    this.fetched = fetched;
    this.database = database;
    this.settings = settings;
    this.eachRow = eachRow;
    values = settings.writer(database.timeZone());
    converter = database.parser(settings);
  }

  /** A session for another thread. */
  public FetchSession on(Database other) {
    return new FetchSession(other, settings, fetched, eachRow);
  }

  public Database database() {
    return database;
  }

  /** Runs a read in a transaction of its own if its rows have children, which sees one moment. */
  public void readSnapshot(RowShape shape, Read read) throws SQLException {
    if (shape.children().isEmpty()) {
      read(read);
      return;
    }
    read(
        () -> {
          // After a failure, the caller's rollback ends the snapshot.
          database.beginSnapshot();
          read.run();
          database.rollback();
        });
  }

  /** Runs a read within the caller's transaction, which it neither begins nor ends. */
  public void read(Read read) throws SQLException {
    tooDeepQueries = 0;
    try {
      read.run();
    } catch (CallException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      throw new ShortOfMemory();
    } catch (SQLException e) {
      throw e.getCause() instanceof OutOfMemoryError ? new ShortOfMemory() : e;
    } catch (IOException | RuntimeException e) {
      // Drivers also fail with unchecked exceptions, on values that they cannot convert.
      throw new SQLException(e);
    } finally {
      running = null;
    }
  }

  /**
   * Within a read, runs a bound statement, and gives its rows and their children to their groups.
   *
   * @return how many of its rows were read, those that were passed over included
   */
  public long fetch(
      PreparedStatement statement, Selection selection, long mostRows, RowChooser chooser)
      throws SQLException, IOException {
    try (RowCopier copier = new RowCopier(this, selection, 0)) {
      long rows = copier.copy(statement, mostRows, chooser);
      copier.flush();
      return rows;
    }
  }

  /** From any thread, makes the read that is running fail soon, and every later one. */
  public void cancel() {
    cancelled = true;
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException | RuntimeException ignored) {
      // The query then runs to its end, or to the read timeout.
    }
  }

  /** Notes the statement that {@link #cancel} is to reach, before it waits for the database. */
  void awaiting(Statement statement) throws SQLException {
    running = statement;
    if (cancelled) {
      throw new SQLException("The query was cancelled.");
    }
  }

  void checkInterruption() throws SQLException {
    if (Thread.currentThread().isInterrupted()) {
      throw new SQLException("The query was interrupted.");
    }
  }

  void limitFetches(int mostRows) {
    mostRowsAFetch = mostRows;
  }

  int mostRowsAFetch() {
    return mostRowsAFetch;
  }

  FetchSize fetchSize(Selection selection) {
    return fetchSizes.computeIfAbsent(selection, unused -> new FetchSize(selection.columns()));
  }

  FetchedRows fetched() {
    return fetched;
  }

  void countTooDeepQuery() {
    tooDeepQueries++;
  }

  /** How many queries of this read have found children past the deepest level. */
  int tooDeepQueries() {
    return tooDeepQueries;
  }

  void countRow() {
    eachRow.run();
  }

  ChildQuery query(RowShape.Child child) {
    return childQueries.computeIfAbsent(child, unused -> new ChildQuery(database.dialect(), child));
  }

  ValueWriter values() {
    return values;
  }

  ValueParser converter() {
    return converter;
  }
}
