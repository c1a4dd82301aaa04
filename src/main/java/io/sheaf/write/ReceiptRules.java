package io.sheaf.write;

import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.catalog.Column;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;

/** Says when a write needs a receipt table, and refuses receipts that could mistake a record. */
final class ReceiptRules {
  private ReceiptRules() {}

  /** Notes what the settings alone show. Import, which lacks most of these fields, does not ask. */
  static void check(WriteSettings settings, Settings fields) {
    ReceiptSettings receipts = settings.commit.receipts;
    StandardStatement before = settings.commit.before;
    if (settings.hasVersionedDeletes()) {
      receipts.requireForDeletes(fields);
    } else if (!receipts.isTableAlone() || (before == null && !addsByKeyColumns(settings))) {
      receipts.requireWhole(fields);
    }
    if (before != null && before.changesUnlockedRows() && receipts.isTableBlank()) {
      fields.refuse(
          ReceiptSettings.TABLE,
          "this Before Statement locks no table, so two executions at once could each miss the rows"
              + " that the other adds. Name a receipt table, in which they then take turns, or"
              + " write NONE if they never write the same rows at once.");
    }
    if (receipts.areKept()
        && receipts.scope.isEmpty()
        && (settings.query != null || fields.objectType().equals("*"))) {
      fields.refuse(
          ReceiptSettings.SCOPE,
          "with * or a Standard Statement, the object type does not tell this step from others."
              + " Give it a name of its own.");
    }
  }

  /** Only Key Columns can name a key that is not unique. */
  static boolean addsByKeyColumns(WriteSettings settings) {
    return (settings.kind == WriteKind.UPSERT || settings.skipsExisting)
        && settings.query == null
        && !settings.keyColumns.isEmpty();
  }

  /** Whether two executions at once could both miss a row, and both add it. */
  static boolean couldAddTwice(WriteSettings settings, TargetTable root) {
    return addsByKeyColumns(settings)
        && !root.match.isEmpty()
        && !root.isUnique(root.match)
        && !root.table.isTemporary();
  }

  /** A receipt table that has no other use was meant for receipts, and lacks their key. */
  static void checkTableIsUsed(WriteSettings settings, TargetTable root, Settings fields) {
    if (settings.commit.before == null
        && !settings.hasVersionedDeletes()
        && !couldAddTwice(settings, root)) {
      settings.commit.receipts.requireWhole(fields);
      fields.check();
    }
  }

  /** Stops the call if the settings do not suit a root table. */
  static void checkRoot(WriteSettings settings, TargetTable root) {
    if (settings.commit.receipts.isTableBlank() && couldAddTwice(settings, root)) {
      throw Settings.stop(
          ReceiptSettings.TABLE,
          new SettingException(
              "Sheaf sees no unique key of "
                  + root.table
                  + " on "
                  + root.match
                  + ", so two executions at once could both add a row. Name a receipt table, in"
                  + " which they then take turns. Or write NONE, if they never run at once or the"
                  + " database refuses the second row."));
    }
    checkProperties(settings.commit.receipts, root);
  }

  /** Stops the call if records that a property makes different rows could share a receipt. */
  private static void checkProperties(ReceiptSettings receipts, TargetTable root) {
    for (ColumnValue value : root.columnValues) {
      if (receipts.areKept()
          && value.line.source == ValueLine.Source.PROPERTY
          && isInKey(value.column, root)
          && FieldNames.matching(value.line.argument, receipts.properties).isEmpty()) {
        throw Settings.stop(
            ReceiptSettings.KEY,
            new SettingException(
                "a property fills the key column "
                    + value.column
                    + " of "
                    + root.table
                    + ", so one record can stand for several rows. Add PROPERTY("
                    + value.line.argument
                    + ")."));
      }
    }
  }

  private static boolean isInKey(Column column, TargetTable root) {
    return root.match.contains(column)
        || root.rules.constraints.uniqueKeys().stream().anyMatch(key -> key.contains(column));
  }
}
