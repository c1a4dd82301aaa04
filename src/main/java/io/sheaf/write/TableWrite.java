package io.sheaf.write;

import io.sheaf.check.Description;
import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.Call;
import io.sheaf.operation.Settings;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.FullRecordSql;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.TableFacts;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A write whose SQL Sheaf generates. */
final class TableWrite implements PreparedWrite<List<RowAction>> {
  private final WriteSettings settings;
  private final Settings fields;
  private final Database database;
  private final Mapping mapping;

  TableWrite(WriteSettings settings, Settings fields, Database database, FixedValues fixed)
      throws SQLException {
    this.settings = settings;
    this.fields = fields;
    this.database = database;
    mapping = new Mapping(fields, settings, database, fixed);
  }

  @Override
  public ObjectName objectType() {
    return mapping.top().table.name();
  }

  @Override
  public List<String> statements() throws SQLException {
    Set<String> statements = new LinkedHashSet<>();
    for (TargetTable root : mapping.listedRoots()) {
      statements.addAll(FullRecordSql.of(mapping.listedFamily(root), settings, database.dialect()));
    }
    return new ArrayList<>(statements);
  }

  @Override
  public void describe(Description description) throws SQLException {
    Set<TargetTable> written = new LinkedHashSet<>();
    for (TargetTable root : mapping.listedRoots()) {
      written.addAll(mapping.listedFamily(root));
    }
    TableFacts.describe(written, settings, description);
    statements().forEach(description::statement);
  }

  @Override
  public RecordShape shape() throws SQLException {
    return RecordShape.of(settings, mapping, fields, database.catalog());
  }

  @Override
  public RecordWork<List<RowAction>> work(Call call, CatalogReader catalog) {
    settings.requireLasting(mapping.top().table);
    if (!mapping.isAnyTable()) {
      ReceiptRules.checkRoot(settings, mapping.top());
      ReceiptRules.checkTableIsUsed(settings, mapping.top(), fields);
    }
    return new TableWork(settings, mapping, database, catalog, call);
  }
}
