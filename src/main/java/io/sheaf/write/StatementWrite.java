package io.sheaf.write;

import io.sheaf.check.Description;
import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.Call;
import io.sheaf.operation.Settings;
import io.sheaf.write.mapping.NamedTables;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.mapping.TableRules;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A write that runs the user's Standard Statement for each record. */
final class StatementWrite implements PreparedWrite<StatementWork.Execution> {
  final StandardStatement statement;
  final WriteSettings settings;
  final Database database;

  /** They stand as the columns of a table, each typed like its namesake in the object type. */
  final Table parameters;

  /** Those of them that a record gives. The statement's properties follow these. */
  final Table recordFields;

  final BoundSql sql;

  /** Null if Sheaf cannot tell it. */
  private final @Nullable Table target;

  private final boolean mayMeetDeferred;
  private final boolean codeMayMeetDeferred;

  StatementWrite(
      StandardStatement statement, WriteSettings settings, Settings fields, Database database)
      throws SQLException {
    this.statement = statement;
    this.settings = settings;
    this.database = database;
    Catalog catalog = database.catalog();
    Table objectType = new NamedTables(fields, settings, catalog).objectType;
    parameters = statement.parameters(objectType);
    List<Column> all = parameters.columns();
    recordFields =
        new Table(
            parameters.name(),
            Table.Kind.TABLE,
            all.subList(0, all.size() - statement.properties().size()));
    fields.attempt(WriteFields.QUERY, () -> statement.refuseParsedDates(parameters));
    fields.check();
    sql = statement.sql(parameters, database.dialect());
    String targetName = statement.target();
    target = targetName == null ? null : catalog.find(targetName);
    mayMeetDeferred =
        catalog.mayReachDeferredConstraint(target == null ? parameters.name() : target.name());
    codeMayMeetDeferred =
        mayMeetDeferred
            && (target == null
                || TableRules.read(target, Collections.emptyList(), settings, catalog)
                    .mayRunCode(target));
  }

  boolean codeMayMeetDeferred() {
    return codeMayMeetDeferred;
  }

  boolean hasDeferredConstraint() {
    return mayMeetDeferred;
  }

  @Override
  public ObjectName objectType() {
    return parameters.name();
  }

  @Override
  public List<String> statements() {
    return Collections.singletonList(sql.text);
  }

  @Override
  public void describe(Description description) throws SQLException {
    if (target != null) {
      Constraints constraints = database.catalog().constraints(target);
      List<Column> generated = new ArrayList<>(target.columns());
      generated.removeIf(column -> !column.isGenerated());
      description.writtenTable(target, constraints.primaryKey(), generated, constraints.triggers());
    }
    description.statement(sql.text);
    if (!statement.countsRows()) {
      description.slows(
          "The statement is a call or a block, so it is sent for one record at a time.");
    }
  }

  @Override
  public RecordShape shape() {
    return RecordShape.of(recordFields.columns());
  }

  @Override
  public RecordWork<StatementWork.Execution> work(Call call, CatalogReader catalog) {
    if (target != null) {
      settings.requireLasting(target);
    }
    return new StatementWork(this, call);
  }
}
