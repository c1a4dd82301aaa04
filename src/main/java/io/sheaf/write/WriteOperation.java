package io.sheaf.write;

import io.sheaf.commit.DocumentLoop;
import io.sheaf.commit.Receipts;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.Call;
import io.sheaf.operation.Settings;
import io.sheaf.write.execute.ActionRunner;
import io.sheaf.write.execute.ParentKeys;
import io.sheaf.write.input.FieldResolver;
import io.sheaf.write.input.RowReader;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.Optional;

/** INSERT, UPDATE, UPSERT and DELETE: joins the stages for one call. */
public final class WriteOperation {
  private WriteOperation() {}

  public static void run(WriteKind kind, Call call) {
    WriteSettings settings = new WriteSettings(kind, call.settings());
    checkReceipts(settings, call.settings());
    try (Database database = Database.open(call.settings())) {
      ValueParser parser =
          database.parser(settings.values).ignoringUnknownFields(settings.ignoresUnknownFields);

      Mapping mapping =
          database.orStop(unused -> Mapping.resolve(call.settings(), settings, database, parser));
      database
          .orStop(unused -> firstWritten(settings, mapping, database))
          .ifPresent(table -> TableWork.requireLasting(table, settings));
      Receipts receipts =
          Receipts.open(
              database, settings.commit.receipts, kind.name(), mapping.top().table.name());
      // A parser keeps state, and the planner's may be at work on another thread.
      ParentKeys parentKeys = new ParentKeys(database.parser(settings.values));
      ActionRunner actions =
          new ActionRunner(settings, mapping, database, parentKeys, call.progress());
      DocumentLoop.run(
          call,
          settings.commit,
          database,
          receipts,
          catalog ->
              new TableWork(
                  settings,
                  mapping,
                  new RowReader(
                      new FieldResolver(settings, mapping, database.catalog(), catalog), parser),
                  actions,
                  database,
                  call.logger()));
    }
  }

  /** The table that the settings alone show to be written. */
  private static Optional<Table> firstWritten(
      WriteSettings settings, Mapping mapping, Database database) throws SQLException {
    if (settings.query == null) {
      return Optional.ofNullable(mapping.objectType());
    }
    String target = settings.query.target();
    return Optional.ofNullable(target == null ? null : database.catalog().find(target));
  }

  private static void checkReceipts(WriteSettings settings, Settings fields) {
    ReceiptSettings receipts = settings.commit.receipts;
    receipts.requireWhole(fields);
    if (receipts.areKept()
        && receipts.scope.isEmpty()
        && (settings.query != null || fields.objectType().equals("*"))) {
      fields.refuse(
          ReceiptSettings.SCOPE,
          "with * or a Standard Statement, the object type does not tell this step from others."
              + " Give it a name of its own.");
    }
  }
}
