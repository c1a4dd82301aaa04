package io.sheaf.write.execute;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.commit.result.Entries;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** Writes the generated keys of a record's root rows, as they go into a result's {@code keys}. */
public final class GeneratedKeys {

  private final ValueWriter values;
  private final boolean namesTables;

  public GeneratedKeys(ValueWriter values, boolean namesTables) {
    this.values = values;
    this.namesTables = namesTables;
  }

  /**
   * One JSON object for each root row of a table that generates keys. A row that brought its own
   * keys, or was left alone or deleted, has one without keys, so that positions still match.
   */
  public void report(PlannedRecord<List<RowAction>> record) {
    for (RowAction action : record.plan()) {
      if (isReported(action)) {
        write(record);
        return;
      }
    }
    record.reportInputOnly();
  }

  private static boolean isReported(RowAction action) {
    boolean deletedInUpsert = action.row.deletes() && action.command.kind == Command.Kind.DELETE;
    return action.row.target.relation == null
        && (action.command.inserts() || deletedInUpsert)
        && !action.row.target.generated.isEmpty();
  }

  private void write(PlannedRecord<List<RowAction>> record) {
    try (Entries entries = record.entries()) {
      for (RowAction action : record.plan()) {
        if (isReported(action)) {
          writeRow(entries, action);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeRow(Entries entries, RowAction action) throws IOException {
    List<Column> keys =
        action.record().isLeftAlone() || action.row.isLeftAlone() || action.row.deletes()
            ? Collections.emptyList()
            : action.command.reported;
    JsonGenerator json = keys.isEmpty() ? entries.startPlaceholder() : entries.start();
    if (namesTables) {
      json.writeStringField("_table", action.row.target.table.toString());
    }
    for (Column column : keys) {
      json.writeFieldName(column.name());
      values.write(json, column.type(), action.row.stored()[column.index()]);
    }
    json.writeEndObject();
  }
}
