package io.sheaf.database.catalog;

import io.sheaf.database.type.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks one kind of database what it holds. Every name here is spelled exactly. An object is watched
 * with {@link #watch} before it is asked about; a query that reads what those probes do not show
 * must watch that itself, or else distrust the dictionary.
 */
public abstract class CatalogQueries {
  /** Tries one exact spelling of a name; null if there is no such object. */
  public interface Finder<T> {
    @Nullable T find(ObjectName name) throws SQLException;
  }

  /** Oracle lets synonyms form a loop. */
  private static final int MOST_SYNONYM_HOPS = 10;

  public final Dictionary dictionary;

  protected CatalogQueries(Dictionary dictionary) {
    this.dictionary = dictionary;
  }

  /** Watches whether an object of this name exists, and its definition. */
  public abstract void watch(ObjectName name) throws SQLException;

  protected abstract Login readLogin() throws SQLException;

  public final Login login() throws SQLException {
    return dictionary.remember("login", "", this::readLogin);
  }

  public abstract List<String> schemas() throws SQLException;

  /** The catalog's spelling of a schema; the typed one if there is no such schema. */
  public final String schema(String typedName) throws SQLException {
    return dictionary.remember(
        "schema",
        typedName,
        () -> Objects.toString(Names.match(typedName, schemas(), Function.identity()), typedName));
  }

  /** The schema of synonyms that every user sees, if the database has one. */
  public @Nullable String publicSchema() {
    return null;
  }

  /** The tables, views and synonyms of a schema that are LIKE a pattern, ignoring case. */
  public abstract List<String> tableNames(String schema, String pattern, int limit)
      throws SQLException;

  /** As {@link #tableNames}, for sequences. */
  public final List<String> sequenceNames(String schema, String pattern, int limit)
      throws SQLException {
    return dictionary.texts(
        sequencesOfSchema() + " AND UPPER(SEQUENCE_NAME) LIKE UPPER(?)", limit, schema, pattern);
  }

  public final boolean isSequence(ObjectName name) throws SQLException {
    return !dictionary
        .texts(sequencesOfSchema() + " AND SEQUENCE_NAME = ?", name.schema(), name.name())
        .isEmpty();
  }

  /** A query of SEQUENCE_NAME that binds the schema, and ends in its WHERE clause. */
  protected abstract String sequencesOfSchema();

  /** What a synonym stands for, or null if there is no such synonym. */
  protected abstract @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException;

  /** What the finder gives for a name, or for the first on its chain of synonyms that it knows. */
  public final <T> @Nullable T throughSynonyms(ObjectName start, Finder<T> finder)
      throws SQLException {
    ObjectName next = start;
    for (int hop = 0; next != null && hop < MOST_SYNONYM_HOPS; hop++) {
      watch(next);
      T found = finder.find(next);
      if (found != null) {
        return found;
      }
      next = lookUp("synonym", next, this::synonymTarget);
    }
    return null;
  }

  /** A user's own synonym hides a public one, even if it leads to nothing that Sheaf can see. */
  public final boolean isSynonym(ObjectName name) throws SQLException {
    return lookUp("synonym", name, this::synonymTarget) != null;
  }

  /** Watches an object, and asks about it once. */
  public final <T> @Nullable T lookUp(String topic, ObjectName name, Finder<T> finder)
      throws SQLException {
    watch(name);
    return dictionary
        .remember(topic, name, () -> Optional.ofNullable(finder.find(name)))
        .orElse(null);
  }

  /** The view through which applications are to use a table, if it has one. */
  public @Nullable ObjectName editioningViewOf(ObjectName table) throws SQLException {
    return null;
  }

  /** The table or view, or null if there is none. */
  public abstract @Nullable Table table(ObjectName name) throws SQLException;

  /** The object or collection type that a result's metadata calls so. It may be unsupported. */
  public abstract ColumnType type(String typeName) throws SQLException;

  /** The declared primary key; empty if there is none. */
  protected abstract List<String> primaryKey(Table table) throws SQLException;

  /** The enforced ones. A name that is no column stands for an expression in an index. */
  protected abstract Collection<List<String>> uniqueKeys(Table table) throws SQLException;

  /** The columns that are stored and cannot be NULL. */
  protected abstract List<String> requiredColumns(Table table) throws SQLException;

  public abstract List<ForeignKey> foreignKeysFrom(Table child) throws SQLException;

  public abstract List<ForeignKey> foreignKeysTo(Table parent) throws SQLException;

  /** The enabled ones. */
  protected abstract List<Trigger> triggers(Table table) throws SQLException;

  /** Whether a constraint on the table is checked only at the commit. */
  protected abstract boolean hasDeferredConstraint(Table table) throws SQLException;

  /** Likewise for any table of a schema that this user can see. */
  protected abstract boolean hasDeferredConstraintIn(String schema) throws SQLException;

  /** The routines of a schema as users type them; a name comes once for each overload. */
  public abstract List<String> routineNames(String schema) throws SQLException;

  /** The overloads that the parts of a typed name mean; none if there is no such routine. */
  public abstract List<Routine> routines(List<String> parts) throws SQLException;

  public abstract Inspector inspector();

  /** The trigger whose name, owner, header and body are a row's four columns. */
  public static Trigger trigger(ResultSet row) throws SQLException {
    return new Trigger(
        row.getString(1), row.getString(2), Dictionary.text(row, 3), Dictionary.text(row, 4));
  }
}
