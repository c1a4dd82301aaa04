package io.sheaf.procedure.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Database;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of {@link ProcedureFields}, read and checked before there is a connection. */
public final class ProcedureSettings {
  public final CommitSettings commit;
  public final ValueSettings values;
  public final boolean procedureCommits;
  public final List<ValueLine> argumentValues;
  public final @Nullable Condition successWhen;

  /** An output's name or an expression; null if blank. */
  public final @Nullable String messageFrom;

  /** Notes wrong fields in the settings; the caller checks them. */
  public ProcedureSettings(Settings settings) {
    commit = new CommitSettings(settings, settings.get(ProcedureFields.COMMIT_OPTION).option());
    commit.receipts.requireWhole(settings);
    values = new ValueSettings(settings);
    procedureCommits = settings.get(ProcedureFields.PROCEDURE_COMMITS);
    if (procedureCommits) {
      refuseBesideCommits(settings);
    }
    argumentValues = argumentValues(settings);
    successWhen = settings.parse(ProcedureFields.SUCCESS_WHEN, Condition::new);
    messageFrom = settings.parse(ProcedureFields.MESSAGE_FROM, ProcedureSettings::expression);
    if (messageFrom != null && settings.get(ProcedureFields.SUCCESS_WHEN).isEmpty()) {
      settings.refuse(
          ProcedureFields.MESSAGE_FROM,
          "it explains a call that fails Success When, which is blank, so every call would count as"
              + " a success. Set Success When.");
    }
  }

  /** Notes wrong lines. */
  public static List<ValueLine> argumentValues(Settings settings) {
    return settings.parseEach(ProcedureFields.ARGUMENT_VALUES, ProcedureSettings::argumentValue);
  }

  private static ValueLine argumentValue(String text) {
    ValueLine line = new ValueLine(text);
    if (line.insertOnly || line.source == ValueLine.Source.PARENT) {
      throw new SettingException(
          "'"
              + text
              + "' suits only a table: sequences, PARENT and ON INSERT are for rows. For one number"
              + " that all records share, write SQL(SEQ.NEXTVAL).");
    }
    return line;
  }

  /** Not yet worked out. */
  public FixedValues fixedValues(Database database) {
    return new FixedValues(ProcedureFields.ARGUMENT_VALUES, argumentValues, database, values);
  }

  private void refuseBesideCommits(Settings settings) {
    if (commit.option != CommitFields.CommitOption.RECORD) {
      settings.refuse(
          ProcedureFields.PROCEDURE_COMMITS,
          "such a procedure stores each call by itself. Set Commit Option to Commit By Record"
              + " (RECORD).");
    }
    if (commit.isDryRun) {
      settings.refuse(
          CommitFields.DRY_RUN,
          "a procedure that commits by itself cannot be tried without storing its work.");
    }
    if (commit.receipts.areKept()) {
      settings.refuse(
          ProcedureFields.PROCEDURE_COMMITS,
          "such a procedure could commit a receipt and then fail. Clear "
              + ReceiptSettings.TABLE
              + ".");
    }
  }

  private static String expression(String text) {
    String code = SqlText.withoutTerminator(SqlText.code(text));
    if (code.contains(";") || !SqlText.parameters(code).isEmpty()) {
      throw new SettingException(
          "it takes one output or one expression, without parameters. Write an output by its name"
              + " alone, as in X_CODE || ': ' || X_MSG_DATA.");
    }
    return text.substring(0, code.length());
  }
}
