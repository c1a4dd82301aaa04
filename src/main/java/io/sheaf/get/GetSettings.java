package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.ReadOnlySql;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.RowSource;
import io.sheaf.fetch.Selection;
import io.sheaf.fetch.ShapeSettings;
import io.sheaf.operation.Settings;
import io.sheaf.value.SortTerm;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The settings of a Get: checked offline first, then resolved into its query. */
final class GetSettings {
  final ValueSettings values;
  final long recordsPerDocument;

  /** {@link Long#MAX_VALUE} for all. */
  final long maxRows;

  private final Settings settings;
  private final ShapeSettings shapeSettings;
  private final List<String> keyColumns;
  private final List<String> orderBy;
  private final @Nullable UserSql where;
  private final @Nullable UserSql query;

  /** Notes wrong fields in the settings, for {@link Database#open} to report. */
  GetSettings(Settings settings) {
    this.settings = settings;
    values = new ValueSettings(settings);
    shapeSettings = new ShapeSettings(settings);
    keyColumns = settings.get(GetFields.KEY_COLUMNS);
    orderBy = settings.get(GetFields.ORDER_BY);
    where = settings.parse(GetFields.WHERE, text -> new UserSql(ReadOnlySql.condition(text)));
    query = settings.parse(GetFields.QUERY, text -> new UserSql(ReadOnlySql.select(text)));
    long most = settings.get(GetFields.MAX_ROWS);
    maxRows = most == 0 ? Long.MAX_VALUE : most;
    recordsPerDocument = settings.get(GetFields.RECORDS_PER_DOCUMENT);
  }

  boolean hasQuery() {
    return query != null;
  }

  /**
   * @throws CallException if the settings do not fit the database
   */
  RootQuery resolve(FetchSession session) throws SQLException {
    Database database = session.database();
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
    List<SqlPart> conditions = keyConditions(source, parameters);
    String order = order(source, catalog);
    RowShape shape = shapeSettings.resolve(database, source, Collections.emptyList());
    UserSql.Typed typed =
        query == null ? null : query.type(parameters, new NamedTables(), source, catalog);
    SqlPart rows = typed == null ? SqlPart.text(source.name().sql()) : typed.compile();
    if (where != null) {
      String from = typed == null ? source.name().sql() : "(" + typed.withNulls() + ") q";
      conditions.add(condition(where, source, from, parameters, database));
    }
    Selection selection =
        session.selection(
            shape,
            Collections.emptyList(),
            query != null && conditions.isEmpty() && order.isEmpty());
    if (selection.isWholeQuery()) {
      return new RootQuery(shape, parameters, selection, rows);
    }
    List<SqlPart> parts = new ArrayList<>();
    parts.add(SqlPart.text(selection.select()));
    parts.add(query == null ? rows : between("(", rows, ") q"));
    for (int i = 0; i < conditions.size(); i++) {
      parts.add(between(i == 0 ? " WHERE (" : " AND (", conditions.get(i), ")"));
    }
    parts.add(SqlPart.text(order + limit(selection)));
    return new RootQuery(shape, parameters, selection, SqlPart.of(parts));
  }

  private List<SqlPart> keyConditions(Table source, Parameters parameters) {
    List<SqlPart> conditions = new ArrayList<>();
    for (String name : keyColumns) {
      Column key = RowSource.key(settings, source, name, GetFields.KEY_COLUMNS, "");
      if (key != null) {
        Parameters.Parameter parameter = parameters.named(key.name());
        parameter.noteType(key.type());
        conditions.add(sql -> sql.addKey(key, parameter));
      }
    }
    return conditions;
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

  /** The primary key settles ties, so that Max Rows takes the same rows each time. */
  private String order(Table source, Catalog catalog) throws SQLException {
    Map<Column, String> directions = new LinkedHashMap<>();
    for (String entry : orderBy) {
      SortTerm term = new SortTerm(entry);
      Column column =
          RowSource.key(
              settings,
              source,
              term.name(),
              GetFields.ORDER_BY,
              " Name columns, each with an optional DESC.");
      if (column != null) {
        directions.putIfAbsent(column, term.isDescending() ? " DESC" : "");
      }
    }
    if (query == null) {
      catalog.primaryKey(source).forEach(column -> directions.putIfAbsent(column, ""));
    }
    StringJoiner order = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
    directions.forEach((column, direction) -> order.add(column.sql() + direction));
    return order.toString();
  }

  /**
   * It spares the database a full sort. Oracle refuses it beside a LONG, and the reading stops in
   * time without it.
   */
  private String limit(Selection selection) {
    boolean plain = selection.columns().stream().allMatch(column -> column.type().canBeKey());
    return plain && maxRows <= Integer.MAX_VALUE ? " FETCH FIRST " + maxRows + " ROWS ONLY" : "";
  }

  private static SqlPart between(String before, SqlPart part, String after) {
    return SqlPart.of(Arrays.asList(SqlPart.text(before), part, SqlPart.text(after)));
  }
}
