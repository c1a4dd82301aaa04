package io.sheaf.procedure.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Field;
import io.sheaf.value.ValueFields;
import io.sheaf.write.settings.WriteFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields of Call Procedure. */
public final class ProcedureFields {
  public static final Field<String> SUCCESS_WHEN =
      Field.text("successWhen", "Success When")
          .withHelp(
              "An output compared with a constant, such as X_RETURN_STATUS = 'S' or"
                  + " RETURN <> 0. A call that fails this test is undone and rejected. If blank,"
                  + " only an error fails a call.");

  public static final Field<String> MESSAGE_FROM =
      Field.text("messageFrom", "Message From")
          .withHelp(
              "The output, such as X_MSG_DATA, or the PL/SQL expression that explains a call that"
                  + " fails Success When.");

  private ProcedureFields() {}

  public static List<Field<?>> all() {
    List<Field<?>> fields = new ArrayList<>(Arrays.asList(SUCCESS_WHEN, MESSAGE_FROM));
    fields.addAll(CommitFields.firstForCalls());
    fields.add(CommitFields.PROCEDURE_COMMITS);
    fields.add(WriteFields.UNKNOWN_FIELDS);
    fields.add(ValueFields.NULL_VALUE);
    fields.addAll(ValueFields.all());
    fields.addAll(CommitFields.lastForCalls());
    return fields;
  }
}
