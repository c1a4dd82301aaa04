package io.sheaf.database.catalog;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.CatalogQueries.Finder;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.SettingException;
import io.sheaf.value.ValueMessages;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds what users' names mean, for one execution. It asks each question once, and never lists a
 * schema to find a name, since an ERP system's holds 200,000.
 */
public final class Catalog {

  private static final int MOST_SIMILAR_NAMES = 200;

  /** H2's limit on a name's length, the highest of the three databases. */
  private static final int LONGEST_NAME = 256;

  private final CatalogQueries queries;
  private final Dictionary dictionary;

  /** The tables that this execution has named, so that a foreign key leads the same way. */
  private final Map<ObjectName, Table> reached = new HashMap<>();

  public Catalog(CatalogQueries queries) {
    this.queries = queries;
    this.dictionary = queries.dictionary;
  }

  public Inspector inspector() {
    return queries.inspector();
  }

  public Login login() throws SQLException {
    return queries.login();
  }

  /** The schema of names that come without one. */
  public String defaultSchema() throws SQLException {
    return login().schema();
  }

  /** The catalog's spelling of a schema; the typed one if there is no such schema. */
  public String schema(String typedName) throws SQLException {
    return queries.schema(typedName);
  }

  /**
   * The tables, views and synonyms of a schema that fit a pattern, ignoring case.
   *
   * @param pattern as for LIKE, but without an escape character
   */
  public List<String> tableNames(String schema, String pattern) throws SQLException {
    return queries.tableNames(schema, pattern.replace('\\', '_'), Dictionary.ALL);
  }

  /** The table or view that {@code NAME} or {@code SCHEMA.NAME} means, through any synonyms. */
  public @Nullable Table find(String typedName) throws SQLException {
    return find(typedName, defaultSchema());
  }

  /** As {@link #find(String)}, for a name that lies in the given schema unless it names another. */
  public @Nullable Table find(String typedName, String schema) throws SQLException {
    Table table =
        resolve(
            typedName,
            schema,
            this::named,
            name -> similarTables(name.schema(), literal(name.name())));
    if (table == null) {
      return null;
    }
    boolean userChoseSchema = schema.equals(defaultSchema()) || Names.parts(typedName).size() > 1;
    if (!userChoseSchema && !table.name().hasAlias()) {
      return table(table.name());
    }
    reached.merge(table.name(), table, (first, later) -> first.name().hasAlias() ? first : later);
    return table;
  }

  /**
   * The table that the settings name.
   *
   * @throws SettingException if there is none
   */
  public Table require(String typedName) throws SQLException {
    if (typedName.isEmpty()) {
      throw new SettingException("it is blank. Import the operation and choose a table.");
    }
    Table table = find(typedName);
    if (table == null) {
      throw new SettingException(noSuchTable(typedName));
    }
    return table;
  }

  /** Says that a name means no table, and which it might have meant. */
  public String noSuchTable(String typedName) throws SQLException {
    // The user may now add a grant, which changes no stamp, so the next execution must ask anew.
    dictionary.distrust();
    ObjectName name = qualify(typedName, defaultSchema());
    ObjectName upper = new ObjectName(name.schema(), name.name().toUpperCase(Locale.ROOT));
    if (canExist(name) && queries.isSynonym(upper)) {
      return "The synonym "
          + upper
          + " leads to no table or view that this user can see. Check the user's grants; for one"
          + " over a database link, name a local view of it.";
    }
    return "Schema "
        + name.schema()
        + " has no table, view or synonym "
        + ValueMessages.quoted(name.name())
        + " that this user can see."
        + Names.suggestion(name.name(), misspellingsOf(name))
        + " Check the name, Schema Name and the user's grants.";
  }

  /** Names that begin or end like this one, since one typing error leaves half of a name intact. */
  private List<String> misspellingsOf(ObjectName name) throws SQLException {
    if (!canExist(name)) {
      return new ArrayList<>();
    }
    String typed = literal(name.name());
    int half = typed.length() / 2;
    String rest = String.join("", Collections.nCopies(Math.max(0, half - 1), "_")) + "%";
    List<String> similar =
        new ArrayList<>(similarTables(name.schema(), typed.substring(0, half) + rest));
    similar.addAll(similarTables(name.schema(), rest + typed.substring(half)));
    return similar;
  }

  /** The shortest text by which {@link #find} finds an object, through the same synonym. */
  public String shortestName(ObjectName object) throws SQLException {
    ObjectName name = object.reachedAs();
    boolean own = name.schema().isEmpty() || name.schema().equals(defaultSchema());
    return (own ? "" : Names.typed(name.schema()) + ".") + Names.typed(name.name());
  }

  /**
   * The table that the dictionary names, as in a foreign key. It is reached as the settings reached
   * it; or else through the user's synonym of the same name, or through its editioning view.
   */
  public @Nullable Table table(ObjectName name) throws SQLException {
    Table table = reached.get(name);
    if (table == null && !name.schema().equals(defaultSchema())) {
      table = named(new ObjectName(defaultSchema(), name.name()));
    }
    if (table != null && table.name().equals(name)) {
      return table;
    }
    ObjectName view = queries.lookUp("editioning view", name, queries::editioningViewOf);
    return described(view == null ? name : view);
  }

  /** The name by which the settings reached a table, such as a synonym's; else its own. */
  public String nameInSettings(ObjectName name) {
    Table table = reached.get(name);
    return table == null ? name.name() : table.name().reachedAs().name();
  }

  /** The object or collection type that a result knows only by name; any other as it is. */
  public ColumnType complete(ColumnType byName) throws SQLException {
    return byName.kind() == ColumnType.Kind.UNSUPPORTED
        ? dictionary.remember("type", byName.name(), () -> queries.type(byName.name()))
        : byName;
  }

  /** The columns of a query's result, each with its type complete. */
  public List<Column> complete(List<Column> byName) throws SQLException {
    List<Column> columns = new ArrayList<>();
    for (Column column : byName) {
      columns.add(
          new Column(column.index(), column.name(), complete(column.type()), column.source()));
    }
    return columns;
  }

  /** The primary key or, without one, the only unique key on NOT NULL columns; else empty. */
  public List<Column> primaryKey(Table table) throws SQLException {
    return table.columns(keyNames(table));
  }

  private List<String> keyNames(Table table) throws SQLException {
    return dictionary.remember(
        "key",
        table,
        () -> {
          List<String> declared = queries.primaryKey(table);
          return declared.isEmpty() ? onlyRequiredKey(table) : declared;
        });
  }

  private List<String> onlyRequiredKey(Table table) throws SQLException {
    Map<Set<String>, List<String>> candidates = new HashMap<>();
    uniqueKeys(table).forEach(key -> candidates.putIfAbsent(new HashSet<>(key), key));
    if (!candidates.isEmpty()) {
      List<String> required = queries.requiredColumns(table);
      candidates.keySet().removeIf(key -> !required.containsAll(key));
    }
    return candidates.size() == 1 ? candidates.values().iterator().next() : Collections.emptyList();
  }

  private Collection<List<String>> uniqueKeys(Table table) throws SQLException {
    return dictionary.remember("unique keys", table, () -> queries.uniqueKeys(table));
  }

  public List<ForeignKey> foreignKeysFrom(Table child) throws SQLException {
    return dictionary.remember(
        "parents", child, () -> Collections.unmodifiableList(queries.foreignKeysFrom(child)));
  }

  public List<ForeignKey> foreignKeysTo(Table parent) throws SQLException {
    return dictionary.remember(
        "children",
        parent.name(),
        () -> Collections.unmodifiableList(queries.foreignKeysTo(parent)));
  }

  /** All that a write must know. An operation that only reads asks for the parts that it needs. */
  public Constraints constraints(Table table) throws SQLException {
    return dictionary.remember("constraints", table, () -> constraints(table, uniqueKeys(table)));
  }

  private Constraints constraints(Table table, Collection<List<String>> uniqueKeys)
      throws SQLException {
    return new Constraints(
        table,
        keyNames(table),
        uniqueKeys,
        foreignKeysFrom(table),
        queries.triggers(table),
        queries.hasDeferredConstraint(table));
  }

  /**
   * Without the unique keys. They matter only where rows are found, or can give up their values.
   */
  public Constraints constraintsForInserts(Table table) throws SQLException {
    return dictionary.remember(
        "constraints for inserts", table, () -> constraints(table, Collections.emptyList()));
  }

  /**
   * Whether code or a view may reach a constraint that only the commit checks. Its tables cannot be
   * seen, so this looks at its whole schema, and at the user's.
   */
  public boolean mayReachDeferredConstraint(ObjectName object) throws SQLException {
    for (String schema : Arrays.asList(object.schema(), defaultSchema())) {
      if (!schema.isEmpty()
          && queries.dictionary.remember(
              "deferred", schema, () -> queries.hasDeferredConstraintIn(schema))) {
        return true;
      }
    }
    return false;
  }

  /** The routines of a schema as users type them; a name comes once for each overload. */
  public List<String> routineNames(String schema) throws SQLException {
    return queries.routineNames(schema);
  }

  /** The overloads that a name means; none if there is no such routine. */
  public List<Routine> routines(String typedName) throws SQLException {
    return dictionary.remember(
        "routines",
        typedName,
        () -> Collections.unmodifiableList(queries.routines(Names.parts(typedName))));
  }

  /** The sequence that a name means, in the given schema unless it names another. */
  public @Nullable ObjectName findSequence(String typedName, String schema) throws SQLException {
    return resolve(
        typedName,
        schema,
        name -> queries.throughSynonyms(name, this::sequence),
        name ->
            dictionary.remember(
                "sequences",
                name,
                () ->
                    queries.sequenceNames(
                        name.schema(), literal(name.name()), MOST_SIMILAR_NAMES)));
  }

  private @Nullable ObjectName sequence(ObjectName name) throws SQLException {
    return queries.lookUp("sequence", name, exact -> queries.isSequence(exact) ? exact : null);
  }

  /** Tries the exact spelling, upper case, any other case, and a public synonym, in this order. */
  private <T> @Nullable T resolve(
      String typedName, String schema, Finder<T> finder, Finder<List<String>> otherCases)
      throws SQLException {
    ObjectName name = qualify(typedName, schema);
    if (!canExist(name)) {
      return null;
    }
    String upper = name.name().toUpperCase(Locale.ROOT);
    T found = finder.find(name);
    if (found == null) {
      found = finder.find(new ObjectName(name.schema(), upper));
    }
    if (found != null) {
      return found;
    }
    queries.watch(new ObjectName(name.schema(), name.name().toLowerCase(Locale.ROOT)));
    String spelling =
        Names.match(name.name(), requireNonNull(otherCases.find(name)), Function.identity());
    if (spelling != null) {
      return finder.find(new ObjectName(name.schema(), spelling));
    }
    String everyone = queries.publicSchema();
    boolean mayBePublic = schema.equals(defaultSchema()) && Names.parts(typedName).size() == 1;
    return everyone != null && mayBePublic && !queries.isSynonym(new ObjectName(schema, upper))
        ? finder.find(new ObjectName(everyone, upper))
        : null;
  }

  /** A document's field can be any text, which the dictionary's queries might not take. */
  private static boolean canExist(ObjectName name) {
    return name.schema().length() <= LONGEST_NAME
        && name.name().length() <= LONGEST_NAME
        && name.toString().indexOf('\0') < 0;
  }

  private ObjectName qualify(String typedName, String schema) throws SQLException {
    List<String> parts = Names.parts(typedName);
    if (parts.size() == 2) {
      return new ObjectName(schema(parts.get(0)), parts.get(1));
    }
    return new ObjectName(schema, parts.size() == 1 ? parts.get(0) : typedName);
  }

  /** The table that an exact name leads to. Statements go on using that name. */
  private @Nullable Table named(ObjectName name) throws SQLException {
    Table table = described(name);
    if (table != null) {
      return table;
    }
    Table target = queries.throughSynonyms(name, this::described);
    boolean isPublic = name.schema().equals(queries.publicSchema());
    return target == null
        ? null
        : target.through(isPublic ? new ObjectName("", name.name()) : name);
  }

  private @Nullable Table described(ObjectName name) throws SQLException {
    return queries.lookUp("table", name, queries::table);
  }

  private List<String> similarTables(String schema, String pattern) throws SQLException {
    return dictionary.remember(
        "similar",
        Arrays.asList(schema, pattern),
        () -> queries.tableNames(schema, pattern, MOST_SIMILAR_NAMES));
  }

  /** A pattern that fits the name, and few others. */
  private static String literal(String name) {
    return name.replace('%', '_').replace('\\', '_');
  }
}
