package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.ReadOnlySql;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.fetch.RowOrder;
import io.sheaf.fetch.RowOutputs;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.RowSource;
import io.sheaf.fetch.Selection;
import io.sheaf.fetch.ShapeSettings;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The settings of a Get: checked offline first, then resolved into its query. */
final class GetSettings {
  final ValueSettings values;
  final RowOutputs outputs;

  private final Settings settings;
  private final ShapeSettings shapeSettings;
  private final List<String> keyColumns;
  private final long maxRows;
  private final @Nullable UserSql where;
  private final @Nullable UserSql query;

  /** Notes wrong fields in the settings, for {@link Database#open} to report. */
  GetSettings(Settings settings) {
    this.settings = settings;
    values = new ValueSettings(settings);
    shapeSettings = new ShapeSettings(settings);
    keyColumns = settings.get(GetFields.KEY_COLUMNS);

    where = settings.parse(GetFields.WHERE, text -> new UserSql(ReadOnlySql.condition(text)));
    query = settings.parse(GetFields.QUERY, text -> new UserSql(ReadOnlySql.select(text)));
    long most = settings.get(GetFields.MAX_ROWS);
    maxRows = most == 0 ? Long.MAX_VALUE : most;
    outputs = new RowOutputs(settings);
  }

  /** Whether a key's rows are the same whatever other keys its statement asks for. */
  boolean keysAreIndependent() {
    return where == null || !where.hasWord("ROWNUM");
  }

  boolean hasQuery() {
    return query != null;
  }

  /**
   * @throws CallException if the settings do not fit the database
   */
  PreparedGet resolve(Database database) throws SQLException {
    Catalog catalog = database.catalog();
    Table source =
        query == null
            ? RowSource.table(settings, database)
            : RowSource.result(
                settings,
                database,
                query.type(new Parameters(), new NamedTables(), null, catalog).withNulls(),
                GetFields.QUERY,
                "Check its names, and that each column has a name of its own.");
    Parameters parameters = new Parameters();
    KeyConditions keys = new KeyConditions(keys(source), parameters);
    String order =
        RowOrder.of(
            settings, source, query == null ? catalog.primaryKey(source) : Collections.emptyList());
    RowShape shape = shapeSettings.resolve(database, source, Collections.emptyList());
    Dialect dialect = database.dialect();
    Selection selection = Selection.of(dialect, shape, keys.columns());
    String from = source.name().sql();
    List<SqlPart> filter = new ArrayList<>(Collections.singleton(SqlPart.text(selection.select())));
    if (query == null) {
      filter.add(SqlPart.text(from));
    } else {
      UserSql.Typed typed = query.type(parameters, new NamedTables(), source, catalog);
      if (where == null
          && keyColumns.isEmpty()
          && order.isEmpty()
          && selection.needsNoConversion()) {
        return new PreparedGet(
            dialect,
            parameters,
            selection.ofWholeQuery(),
            typed.compile(),
            keys,
            most -> "",
            maxRows);
      }
      filter.add(between("(", typed.compile(), ") q"));
      from = "(" + typed.withNulls() + ") q";
    }
    if (where != null) {
      filter.add(between(" WHERE (", condition(where, source, from, parameters, database), ")"));
    }
    if (!keyColumns.isEmpty()) {
      filter.add(SqlPart.text(where == null ? " WHERE " : " AND "));
    }
    return new PreparedGet(
        dialect,
        parameters,
        selection,
        SqlPart.of(filter),
        keys,
        most -> order + selection.limit(most),
        maxRows);
  }

  private List<Column> keys(Table source) {
    return keyColumns.stream()
        .map(name -> RowSource.key(settings, source, name, GetFields.KEY_COLUMNS, ""))
        .filter(Objects::nonNull)
        .distinct()
        .collect(Collectors.toList());
  }

  /** The database checks the condition now, so that its faults are no request's. */
  private SqlPart condition(
      UserSql condition, Table source, String from, Parameters parameters, Database database)
      throws SQLException {
    NamedTables tables = new NamedTables();
    tables.add(source, query == null ? source.name().name() : "q");
    UserSql.Typed typed = condition.type(parameters, tables, source, database.catalog());
    RowSource.result(
        settings,
        database,
        "SELECT 1 AS N FROM " + from + " WHERE (" + typed.withNulls() + ")",
        GetFields.WHERE,
        "Check its names, and that it is one condition on " + source + ".");
    return typed.compile();
  }

  private static SqlPart between(String before, SqlPart part, String after) {
    return SqlPart.of(Arrays.asList(SqlPart.text(before), part, SqlPart.text(after)));
  }
}
