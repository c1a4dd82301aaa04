package io.sheaf.database.catalog;

import io.sheaf.database.type.ColumnType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One execution's way to the database's description of itself. It runs the queries, remembers the
 * answers, and watches the objects concerned, so that later executions can use the answers too.
 */
public final class Dictionary {
  /** Gives the execution's current connection. */
  public interface Source {
    Connection connection() throws SQLException;
  }

  /** Takes the current row of a result. */
  public interface RowHandler {
    void accept(ResultSet row) throws SQLException;
  }

  /** Makes a value of the current row of a result. */
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Its answer must never change, since executions share it. */
  public interface Question<T> {
    T ask() throws SQLException;
  }

  /** As a limit on a query's rows. */
  public static final int ALL = 0;

  private static final int FETCH_SIZE = 500;

  /** Names can come from documents, so they are not watched without end. */
  private static final int MOST_WATCHED = 500;

  private final Source source;
  private final int timeoutSeconds;
  private final Map<List<Object>, Object> answers = new HashMap<>();
  private final Map<SQLException, String> failedQueries = new HashMap<>();
  private Stamp stamp = Stamp.EMPTY;
  private long since = System.nanoTime();
  private boolean trusted = true;

  public Dictionary(Source source, int timeoutSeconds) {
    this.source = source;
    this.timeoutSeconds = timeoutSeconds;
  }

  /** Takes over an earlier execution's answers if they still hold. It comes before any question. */
  public void resume(CatalogAnswers kept) throws SQLException {
    setStamp(kept.stamp.retaken(this));
    if (kept.holdUnder(stamp)) {
      answers.putAll(kept.byQuestion);
      since = kept.since;
    }
  }

  /** What later executions may start from; null if they could not check it. */
  public @Nullable CatalogAnswers toKeep() {
    return trusted && stamp != Stamp.EMPTY
        ? new CatalogAnswers(stamp, new HashMap<>(answers), since)
        : null;
  }

  /** The next execution is to ask everything anew. */
  public void distrust() {
    trusted = false;
  }

  /** Comes before any question about the object, so that a change in between shows. */
  public void watch(ObjectName object, Probe... probes) throws SQLException {
    watch(Collections.singleton(object), probes);
  }

  public void watch(Collection<ObjectName> objects, Probe... probes) throws SQLException {
    if (trusted) {
      setStamp(stamp.with(objects, probes, this));
    }
  }

  private void setStamp(Stamp next) {
    if (next != stamp) {
      stamp = next;
      trusted &= next.showsEveryChange() && next.size() <= MOST_WATCHED;
    }
  }

  /** Asks a question once for each topic and subject. */
  @SuppressWarnings("unchecked") // Each topic is asked with one type of answer.
  public <T> T remember(String topic, Object subject, Question<T> question) throws SQLException {
    List<Object> key = Arrays.asList(topic, subject);
    T answer = (T) answers.get(key);
    if (answer == null) {
      answer = question.ask();
      answers.put(key, answer);
    }
    return answer;
  }

  public Connection connection() throws SQLException {
    return source.connection();
  }

  public void query(String sql, RowHandler handler, String... parameters) throws SQLException {
    query(sql, ALL, handler, parameters);
  }

  private void query(String sql, int limit, RowHandler handler, String... parameters)
      throws SQLException {
    Connection connection = connection();
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setQueryTimeout(timeoutSeconds);
      if (limit != ALL) {
        statement.setMaxRows(limit);
      }
      statement.setFetchSize(limit == ALL ? FETCH_SIZE : limit);
      for (int i = 0; i < parameters.length; i++) {
        statement.setString(i + 1, parameters[i]);
      }
      forEach(statement.executeQuery(), handler);
    } catch (SQLException e) {
      // A handler can ask a further query, and the innermost is the one that failed.
      failedQueries.putIfAbsent(e, sql);
      throw e;
    }
  }

  /** The text of the query that gave this error; null if none of the dictionary's did. */
  public @Nullable String queryOf(SQLException error) {
    return failedQueries.get(error);
  }

  /** A value for each row of a query. */
  public <T> List<T> list(String sql, RowReader<T> reader, String... parameters)
      throws SQLException {
    List<T> values = new ArrayList<>();
    query(sql, row -> values.add(reader.read(row)), parameters);
    return values;
  }

  /** The first column of a query, with an empty text for NULL. */
  public List<String> texts(String sql, String... parameters) throws SQLException {
    return texts(sql, ALL, parameters);
  }

  /** As {@link #texts(String, String...)}, for no more rows than the limit. */
  public List<String> texts(String sql, int limit, String... parameters) throws SQLException {
    List<String> texts = new ArrayList<>();
    query(sql, limit, row -> texts.add(text(row, 1)), parameters);
    return texts;
  }

  /** The name in the first two columns of a query's row, or null if it has no row. */
  public @Nullable ObjectName objectName(String sql, String... parameters) throws SQLException {
    List<ObjectName> names = list(sql, row -> name(row, 1), parameters);
    return names.isEmpty() ? null : names.get(0);
  }

  public static void forEach(ResultSet result, RowHandler handler) throws SQLException {
    try (ResultSet rows = result) {
      while (rows.next()) {
        handler.accept(rows);
      }
    }
  }

  /** A column's text; empty for NULL. */
  public static String text(ResultSet row, int index) throws SQLException {
    return Objects.toString(row.getString(index), "");
  }

  /** The schema in a column, and the name in the next. */
  public static ObjectName name(ResultSet row, int index) throws SQLException {
    return new ObjectName(text(row, index), text(row, index + 1));
  }

  /** A type's scale, where NULL means that it has none. */
  public static int scale(ResultSet row, int index) throws SQLException {
    int scale = row.getInt(index);
    return row.wasNull() ? ColumnType.FLOATING : scale;
  }

  /** The placeholders for a list of so many schemas and names. */
  public static String pairs(int objects) {
    return String.join(", ", Collections.nCopies(objects, "(?, ?)"));
  }

  /** The schemas and names by turns, for the placeholders of {@link #pairs}. */
  public static String[] parameters(Collection<ObjectName> objects) {
    return objects.stream()
        .flatMap(object -> Stream.of(object.schema(), object.name()))
        .toArray(String[]::new);
  }
}
