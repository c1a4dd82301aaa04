package io.sheaf.database.dialect.postgres;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Probe;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.StandardCatalogQueries;
import io.sheaf.database.type.ColumnType;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's dictionary. */
final class PostgresCatalogQueries extends StandardCatalogQueries {
  /**
   * A changed row of the catalog has a new xmin. Each foreign key puts triggers on both of its
   * tables, so they show children too.
   */
  private static final String CHANGES =
      "SELECT concat(c.oid, ' ', c.xmin, ARRAY(SELECT xmin FROM pg_attribute WHERE attrelid ="
          + " c.oid AND attnum > 0), ARRAY(SELECT xmin FROM pg_attrdef WHERE adrelid = c.oid),"
          + " ARRAY(SELECT xmin FROM pg_index WHERE indrelid = c.oid), ARRAY(SELECT xmin FROM"
          + " pg_constraint WHERE conrelid = c.oid), ARRAY(SELECT concat(t.xmin,"
          + " t.tgconstrrelid::regclass, (SELECT xmin FROM pg_proc WHERE oid = t.tgfoid),"
          + " ARRAY(SELECT xmin FROM pg_attribute WHERE attrelid = t.tgconstrrelid AND attnum >"
          + " 0)) FROM pg_trigger t WHERE t.tgrelid = c.oid)) FROM pg_class c WHERE c.oid = ANY"
          + " (ARRAY[%s]::oid[])";

  private static final String OID = "to_regclass(quote_ident(?) || '.' || quote_ident(?))";
  private static final Probe TABLE =
      tables -> CHANGES.replace("%s", String.join(", ", Collections.nCopies(tables, OID)));

  /**
   * One more trigger, without a source, for a table that can read or write other rows in some other
   * way: by an exclusion, a rule, a row policy, its partitions, or a user's function in a default
   * or a check.
   */
  private static final String UNSEEN_CODE =
      " UNION ALL SELECT '(other code of the table)', '', '', '' FROM pg_class c WHERE c.oid ="
          + " to_regclass(?) AND (c.relhassubclass OR c.relrowsecurity OR (c.relhasrules AND"
          + " c.relkind <> 'v') OR EXISTS (SELECT 1 FROM pg_constraint WHERE conrelid = c.oid AND"
          + " contype = 'x') OR EXISTS (SELECT 1 FROM pg_depend d WHERE d.refclassid ="
          + " 'pg_proc'::regclass AND (d.classid, d.objid) IN (SELECT tableoid, oid FROM pg_attrdef"
          + " WHERE adrelid = c.oid UNION ALL SELECT tableoid, oid FROM pg_constraint WHERE"
          + " conrelid = c.oid)))";

  private final PostgresTypes types;
  private final PostgresRoutines routines;

  PostgresCatalogQueries(Dictionary dictionary, Dialect dialect) {
    super(dictionary, dialect);
    types = new PostgresTypes(dictionary, dialect);
    routines = new PostgresRoutines(dictionary, types);
  }

  @Override
  protected @Nullable ObjectName synonymTarget(ObjectName name) {
    return null;
  }

  @Override
  public void watch(ObjectName name) throws SQLException {
    dictionary.watch(name, TABLE);
  }

  @Override
  public ColumnType type(String typeName) throws SQLException {
    return types.named(typeName);
  }

  @Override
  protected ColumnType compositeType(ObjectName table, String column, String typeName)
      throws SQLException {
    return types.declared(table, column, typeName);
  }

  @Override
  public List<String> routineNames(String schema) throws SQLException {
    return routines.names(schema);
  }

  @Override
  protected List<Routine> overloads(ObjectName routine) throws SQLException {
    return routines.overloads(routine);
  }

  @Override
  protected List<Trigger> triggers(Table table) throws SQLException {
    return dictionary.list(
        "SELECT t.tgname, current_schema(), pg_get_triggerdef(t.oid), p.prosrc FROM pg_trigger t"
            + " JOIN pg_proc p ON p.oid = t.tgfoid WHERE t.tgrelid = to_regclass(?) AND NOT"
            + " t.tgisinternal AND t.tgenabled <> 'D'"
            + UNSEEN_CODE,
        CatalogQueries::trigger,
        table.name().sql(),
        table.name().sql());
  }

  @Override
  protected boolean hasDeferredConstraintIn(String schema) throws SQLException {
    return !dictionary
        .texts(
            "SELECT conname FROM pg_constraint JOIN pg_namespace n ON n.oid = connamespace"
                + " WHERE nspname = ? AND condeferred",
            1,
            schema)
        .isEmpty();
  }

  @Override
  protected boolean hasDeferredConstraint(Table table) throws SQLException {
    return !dictionary
        .texts(
            "SELECT conname FROM pg_constraint WHERE conrelid = to_regclass(?) AND condeferred",
            table.name().sql())
        .isEmpty();
  }

  @Override
  public Inspector inspector() {
    return new PostgresInspector(dictionary);
  }
}
