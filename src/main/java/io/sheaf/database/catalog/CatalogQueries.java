package io.sheaf.database.catalog;

import io.sheaf.database.type.ColumnType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks one kind of database what it holds. Every name here is spelled exactly. */
public abstract class CatalogQueries {
  /** Takes the current row of a result. */
  public interface RowHandler {
    void accept(ResultSet row) throws SQLException;
  }

  /** In a stamp, stands for a change so recent that a further one might not show. */
  public static final String TOO_RECENT = "";

  private static final int FETCH_SIZE = 500;

  public final Connection connection;

  public CatalogQueries(Connection connection) {
    this.connection = connection;
  }

  public abstract List<String> schemas() throws SQLException;

  public abstract Login login() throws SQLException;

  /**
   * The tables, views and synonyms of a schema that are LIKE a pattern, ignoring case.
   *
   * @param limit the most names to give; 0 for all
   */
  public abstract List<String> tableNames(String schema, String pattern, Login login, int limit)
      throws SQLException;

  /** As {@link #tableNames}, for sequences. */
  public List<String> sequenceNames(String schema, String pattern, int limit) throws SQLException {
    return texts(
        sequencesOfSchema() + " AND UPPER(SEQUENCE_NAME) LIKE UPPER(?)", limit, schema, pattern);
  }

  public boolean isSequence(ObjectName name) throws SQLException {
    return !texts(sequencesOfSchema() + " AND SEQUENCE_NAME = ?", name.schema(), name.name())
        .isEmpty();
  }

  /** A query of SEQUENCE_NAME that binds the schema, and ends in its WHERE clause. */
  protected abstract String sequencesOfSchema();

  /** What a synonym stands for, or null if there is no such synonym. */
  public abstract @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException;

  /** The same for a name in the schema of the user who is logged in, which can be quicker. */
  public @Nullable ObjectName ownSynonymTarget(ObjectName name) throws SQLException {
    return synonymTarget(name);
  }

  /** The view through which applications are to use a table, if it has one. */
  public @Nullable ObjectName editioningViewOf(ObjectName table) throws SQLException {
    return null;
  }

  /**
   * Facts, read in one query, that change with all that the other methods say about the names. The
   * stamp of several names is the union of theirs.
   *
   * @param parents the tables whose referring foreign keys count, unless their names' stamps show
   *     them
   */
  public abstract Set<String> stamp(Set<ObjectName> names, Set<ObjectName> parents)
      throws SQLException;

  /** The schema of synonyms that every user sees, if the database has one. */
  public @Nullable String publicSchema() {
    return null;
  }

  /** The table or view, or null if there is none. */
  public abstract @Nullable Table table(ObjectName name) throws SQLException;

  public abstract ColumnType type(String typeName) throws SQLException;

  public abstract Constraints constraints(Table table, Login login) throws SQLException;

  /** The foreign keys that point at a table. */
  public abstract List<ForeignKey> foreignKeysTo(ObjectName parent) throws SQLException;

  /** The columns, as the table spells them, that are stored and cannot be NULL. */
  protected abstract List<String> requiredColumns(ObjectName table) throws SQLException;

  /** The primary key or, without one, the only unique key that every row has a value for. */
  protected final List<String> keyOf(
      Table table, List<String> primaryKey, Collection<List<String>> uniqueKeys)
      throws SQLException {
    if (!primaryKey.isEmpty() || uniqueKeys.isEmpty()) {
      return primaryKey;
    }
    List<String> required = requiredColumns(table.name());
    Map<Set<String>, List<String>> candidates = new HashMap<>();
    for (List<String> key : uniqueKeys) {
      if (required.containsAll(key)) {
        candidates.putIfAbsent(new HashSet<>(key), key);
      }
    }
    return candidates.size() == 1 ? candidates.values().iterator().next() : primaryKey;
  }

  /** The schemas and names by turns, for the parameters of {@link #pairs}. */
  public static List<String> parameters(Collection<ObjectName> names) {
    List<String> parameters = new ArrayList<>();
    for (ObjectName name : names) {
      parameters.add(name.schema());
      parameters.add(name.name());
    }
    return parameters;
  }

  public static String pairs(Collection<ObjectName> names) {
    return String.join(", ", Collections.nCopies(names.size(), "(?, ?)"));
  }

  public final void query(String sql, RowHandler handler, String... parameters)
      throws SQLException {
    query(sql, 0, handler, parameters);
  }

  private void query(String sql, int limit, RowHandler handler, String... parameters)
      throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      if (limit > 0) {
        statement.setMaxRows(limit);
      }
      statement.setFetchSize(limit > 0 ? limit : FETCH_SIZE);
      for (int i = 0; i < parameters.length; i++) {
        statement.setString(i + 1, parameters[i]);
      }
      forEach(statement.executeQuery(), handler);
    }
  }

  /** The first column of a query, with an empty text for NULL. */
  public final List<String> texts(String sql, String... parameters) throws SQLException {
    return texts(sql, 0, parameters);
  }

  /** As {@link #texts(String, String...)}, for no more rows than the limit, unless that is 0. */
  public final List<String> texts(String sql, int limit, String... parameters) throws SQLException {
    List<String> texts = new ArrayList<>();
    query(sql, limit, row -> texts.add(Objects.toString(row.getString(1), "")), parameters);
    return texts;
  }

  /** The name in the first two columns of a query's row, or null if it has no row. */
  public final @Nullable ObjectName objectName(String sql, String... parameters)
      throws SQLException {
    List<ObjectName> names = new ArrayList<>();
    query(sql, row -> names.add(new ObjectName(row.getString(1), row.getString(2))), parameters);
    return names.isEmpty() ? null : names.get(0);
  }

  public static void forEach(ResultSet result, RowHandler handler) throws SQLException {
    try (ResultSet rows = result) {
      while (rows.next()) {
        handler.accept(rows);
      }
    }
  }

  /** The trigger whose owner, header and body are a row's three columns. */
  public static Trigger trigger(ResultSet row) throws SQLException {
    return new Trigger(
        row.getString(1),
        Objects.toString(row.getString(2), ""),
        Objects.toString(row.getString(3), ""));
  }
}
