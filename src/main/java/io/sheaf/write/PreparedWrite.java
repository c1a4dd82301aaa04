package io.sheaf.write;

import io.sheaf.check.Description;
import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.Call;
import io.sheaf.operation.Settings;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.List;

/**
 * A write whose settings are resolved against the catalog. Running it, importing it and checking it
 * all start here. Preparing reads only the catalog.
 *
 * @param <P> what runs for a record
 */
public interface PreparedWrite<P> {
  /** Stops with a CallException if the settings do not fit the database. */
  static PreparedWrite<?> of(WriteSettings settings, Settings fields, Database database)
      throws SQLException {
    return of(settings, fields, database, settings.fixedValues(database));
  }

  /** Likewise with fixed values that a run has worked out. */
  static PreparedWrite<?> of(
      WriteSettings settings, Settings fields, Database database, FixedValues fixed)
      throws SQLException {
    StandardStatement statement = settings.query;
    return statement == null
        ? new TableWrite(settings, fields, database, fixed)
        : new StatementWrite(statement, settings, fields, database);
  }

  /** {@link ObjectName#NO_TABLE} if there is none. */
  ObjectName objectType();

  /** The statements that change rows for a record with every field. */
  List<String> statements() throws SQLException;

  /** Tells a check its tables and its {@link #statements}. */
  void describe(Description description) throws SQLException;

  /** The fields that its records can have. */
  RecordShape shape() throws SQLException;

  /** The work for one call, which reads the catalog only through the reader. */
  RecordWork<P> work(Call call, CatalogReader catalog);
}
