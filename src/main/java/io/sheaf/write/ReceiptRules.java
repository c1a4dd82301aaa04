package io.sheaf.write;

import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.catalog.Column;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.FieldNames;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.WriteSettings;

/** Refuses receipts that could take one record for another. */
final class ReceiptRules {
  private ReceiptRules() {}

  /** Notes what the settings alone show. Import, which lacks most of these fields, does not ask. */
  static void check(WriteSettings settings, Settings fields) {
    ReceiptSettings receipts = settings.commit.receipts;
    if (settings.hasVersionedDeletes()) {
      receipts.requireForDeletes(fields);
    } else {
      receipts.requireWhole(fields);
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

  /** Stops the call if records that a property makes different rows could share a receipt. */
  static void checkProperties(ReceiptSettings receipts, TargetTable root) {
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
