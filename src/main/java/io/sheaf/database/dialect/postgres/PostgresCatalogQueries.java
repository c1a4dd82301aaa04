package io.sheaf.database.dialect.postgres;

import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.StandardCatalogQueries;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's dictionary. */
final class PostgresCatalogQueries extends StandardCatalogQueries {
  /**
   * A changed row of the catalog has a new xmin. Each foreign key puts triggers on both of its
   * tables, so they show children too.
   */
  private static final String STAMP =
      "SELECT concat(c.oid, ' ', c.xmin, ARRAY(SELECT xmin FROM pg_attribute WHERE attrelid = c.oid"
          + " AND attnum > 0), ARRAY(SELECT xmin FROM pg_attrdef WHERE adrelid = c.oid),"
          + " ARRAY(SELECT xmin FROM pg_index WHERE indrelid = c.oid), ARRAY(SELECT xmin FROM"
          + " pg_constraint WHERE conrelid = c.oid), ARRAY(SELECT concat(t.xmin,"
          + " t.tgconstrrelid::regclass, (SELECT xmin FROM pg_proc WHERE oid = t.tgfoid),"
          + " ARRAY(SELECT xmin FROM pg_attribute WHERE attrelid = t.tgconstrrelid AND attnum > 0))"
          + " FROM pg_trigger t WHERE t.tgrelid = c.oid)) FROM pg_class c WHERE c.oid = ANY"
          + " (ARRAY[";

  PostgresCatalogQueries(Connection connection, Dialect dialect) {
    super(connection, dialect);
  }

  @Override
  public @Nullable ObjectName synonymTarget(ObjectName name) {
    return null;
  }

  @Override
  public Set<String> stamp(Set<ObjectName> names, Set<ObjectName> parents) throws SQLException {
    if (names.isEmpty()) {
      return Collections.emptySet();
    }
    String objects =
        String.join(
            ", ",
            Collections.nCopies(
                names.size(), "to_regclass(quote_ident(?) || '.' || quote_ident(?))"));
    return new HashSet<>(
        texts(STAMP + objects + "]::oid[])", parameters(names).toArray(new String[0])));
  }

  @Override
  protected List<Trigger> triggers(ObjectName table) throws SQLException {
    List<Trigger> triggers = new ArrayList<>();
    query(
        "SELECT current_schema(), pg_get_triggerdef(t.oid), p.prosrc FROM pg_trigger t JOIN pg_proc"
            + " p ON p.oid = t.tgfoid WHERE t.tgrelid = to_regclass(?) AND NOT t.tgisinternal AND"
            + " t.tgenabled <> 'D'",
        row -> triggers.add(trigger(row)),
        table.sql());
    return triggers;
  }

  @Override
  protected boolean hasDeferredConstraint(ObjectName table) throws SQLException {
    return !texts(
            "SELECT conname FROM pg_constraint WHERE conrelid = to_regclass(?) AND condeferred",
            table.sql())
        .isEmpty();
  }
}
