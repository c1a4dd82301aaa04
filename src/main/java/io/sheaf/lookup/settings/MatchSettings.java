package io.sheaf.lookup.settings;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.RowSource;
import io.sheaf.fetch.ShapeSettings;
import io.sheaf.format.NamePath;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The settings that decide which columns are matched, as far as they can be checked offline. */
public final class MatchSettings {
  private static final String RECORD_ITSELF = ".";

  private final Settings settings;
  private final List<String> keyPaths;
  private final List<String> keyColumns;
  private final ShapeSettings shape;
  private final boolean ignoreCase;
  private final Validity.@Nullable Line validity;
  private final LookupFields.Matches matches;
  private final @Nullable String target;
  private final @Nullable UserQuery query;

  /**
   * Notes wrong fields in the settings, for {@link Database#open} to report. It needs none that an
   * import lacks.
   */
  public MatchSettings(Settings settings) {
    this.settings = settings;
    keyPaths = settings.get(LookupFields.KEY);
    keyColumns = settings.get(LookupFields.KEY_COLUMNS);
    shape = new ShapeSettings(settings);
    ignoreCase = settings.get(LookupFields.IGNORE_CASE);
    validity = settings.parse(LookupFields.VALIDITY, Validity.Line::new);
    String recordPath = settings.get(LookupFields.RECORD_PATH);
    matches = settings.get(LookupFields.MATCHES);
    target = readTarget(settings, matches);
    query = settings.parse(LookupFields.QUERY, UserQuery::new);
    JsonKeyPaths.check(settings, LookupFields.KEY, keyPaths, recordPath);
    if (validity != null) {
      JsonKeyPaths.check(
          settings, LookupFields.VALIDITY, Collections.singletonList(validity.path), recordPath);
    }
    if (!keyPaths.isEmpty() && !keyColumns.isEmpty() && keyPaths.size() != keyColumns.size()) {
      settings.refuse(
          LookupFields.KEY_COLUMNS,
          keyColumns + " does not pair up with the key " + keyPaths + ". Give one for each field.");
    }
  }

  /**
   * Finds the columns in the table, or in the query's result.
   *
   * @throws CallException if the settings do not fit them
   */
  public MatchedColumns resolve(Database database) throws SQLException {
    settings.check();
    Table source = query == null ? RowSource.table(settings, database) : result(query, database);
    List<Column> keys = keys(source);
    Validity period = validity == null ? null : validity.resolve(settings, source);
    RowShape row = shape.resolve(database, source, target == null ? keys : Collections.emptyList());
    return new MatchedColumns(
        row, query, new KeyColumns(keys, ignoreCase), period, target, matches);
  }

  /** What is read from each record: the parts of its key, then its date under Validity. */
  public List<ValuePath> paths() {
    List<ValuePath> paths =
        keyPaths.stream()
            .map(path -> ValuePath.key(path, LookupFields.KEY))
            .collect(Collectors.toList());
    if (validity != null) {
      paths.add(ValuePath.of(validity.path, LookupFields.VALIDITY));
    }
    return paths;
  }

  public List<String> keyPaths() {
    return keyPaths;
  }

  private static @Nullable String readTarget(Settings settings, LookupFields.Matches matches) {
    String typed = settings.get(LookupFields.TARGET);
    if (typed.equals(RECORD_ITSELF)) {
      if (matches == LookupFields.Matches.ALL) {
        settings.refuse(
            LookupFields.TARGET,
            "'.' has room for one row only. Name a field, or set "
                + LookupFields.MATCHES
                + " to ONE.");
      }
      return null;
    }
    List<String> steps = NamePath.parse(typed);
    if (steps.size() == 1) {
      return steps.get(0);
    }
    settings.refuse(
        LookupFields.TARGET, "'" + typed + "' is a path. Give one field's name, such as account.");
    return typed;
  }

  private Table result(UserQuery userQuery, Database database) throws SQLException {
    int parts = Math.max(1, keyNames().size());
    return RowSource.result(
        settings,
        database,
        userQuery.withoutKeys(parts),
        LookupFields.QUERY,
        "Check that each column has a name of its own, and that the list stands as"
            + (parts > 1 ? " (A, B)" : " A")
            + " IN ({_keyList}).");
  }

  private List<String> keyNames() {
    if (!keyColumns.isEmpty()) {
      return keyColumns;
    }
    return keyPaths.stream()
        .map(NamePath::parse)
        .map(steps -> steps.get(steps.size() - 1))
        .collect(Collectors.toList());
  }

  private List<Column> keys(Table source) {
    String remedy =
        query == null
            ? " Name the column that each field of the key matches."
            : " The query must select the key columns, named as here or as the key's fields.";
    List<Column> keys = new ArrayList<>();
    for (String name : keyNames()) {
      Column key = RowSource.key(settings, source, name, LookupFields.KEY_COLUMNS, remedy);
      if (keys.contains(key)) {
        settings.refuse(
            LookupFields.KEY_COLUMNS,
            key + " would match two fields of the key. Name a column for each.");
      } else if (key != null) {
        keys.add(key);
      }
    }
    return keys;
  }
}
