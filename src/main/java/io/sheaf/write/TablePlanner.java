package io.sheaf.write;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.document.PlannedRecord;
import io.sheaf.commit.document.RecordPlanner;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.AssumedPoint;
import io.sheaf.write.input.RowReader;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.plan.ActionPlanner;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.settings.WriteSettings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Plans records as actions on tables' rows. */
public final class TablePlanner implements RecordPlanner {
  private final WriteSettings settings;
  private final Mapping mapping;
  private final RowReader rows;
  private final ActionPlanner actions;

  public TablePlanner(
      WriteSettings settings, Mapping mapping, RowReader rows, ActionPlanner actions) {
    this.settings = settings;
    this.mapping = mapping;
    this.rows = rows;
    this.actions = actions;
  }

  @Override
  public void plan(PlannedRecord record, JsonParser json) throws IOException, Rejection {
    actions.plan(record, rows.readRecord(json, mapping.top()));
    for (RowAction action : RowAction.allOf(record)) {
      requireLasting(action.row.target.table, settings);
    }
  }

  /** Stops the call if rows written to the table would be reported as stored, yet be gone. */
  public static void requireLasting(Table table, WriteSettings settings) {
    if (table.isTemporary() && settings.commit.after == null) {
      throw Settings.stop(
          CommitFields.AFTER_STATEMENT,
          new SettingException(
              table
                  + " is a temporary table, so nothing would stay"
                  + " stored. Under Whole Transaction, give a statement here that uses its rows."));
    }
  }

  @Override
  public boolean takesEmptyDocument() {
    return settings.query != null && !settings.query.hasParameters();
  }

  @Override
  public @Nullable AssumedPoint assumedPoint() {
    return rows.assumedPoint();
  }

  @Override
  public void survey(byte[] bytes, int offset, int length) {
    rows.survey(bytes, offset, length, mapping.top());
  }
}
