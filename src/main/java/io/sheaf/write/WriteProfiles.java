package io.sheaf.write;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.result.CommitProfiles;
import io.sheaf.database.Database;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.Schemas;
import io.sheaf.value.FetchedDates;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;

/** The profiles that importing a write gives. */
public final class WriteProfiles {
  private WriteProfiles() {}

  public static String request(WriteKind kind, Settings settings) {
    boolean many = ImportFields.isArray(settings);
    return Schemas.document(CommitProfiles.request(record(shape(kind, settings)), settings), many);
  }

  public static String result(WriteKind kind, Settings settings) {
    RecordShape shape = shape(kind, settings);
    ObjectNode record = CommitProfiles.request(record(shape), settings);
    ObjectNode own = Schemas.object();
    Schemas.fieldsOf(own).set("rowsAffected", Schemas.type("integer"));
    if (!shape.generatedKeys().isEmpty() || CommitProfiles.repeatsInput(settings)) {
      ObjectNode key = Schemas.row(shape.generatedKeys(), FetchedDates.EXACT);
      if (settings.objectType().equals("*")) {
        Schemas.fieldsOf(key).set("_table", Schemas.type("string"));
      }
      Schemas.fieldsOf(own).set("keys", CommitProfiles.entries(key, record, settings));
    }
    return CommitProfiles.result(own, record, settings);
  }

  static RecordShape shape(WriteKind kind, Settings fields) {
    WriteSettings settings = new WriteSettings(kind, fields);
    return Database.read(fields, database -> PreparedWrite.of(settings, fields, database).shape());
  }

  /**
   * Only requests have date-times: Boomi's one pattern for them does not fit all that Sheaf writes.
   */
  private static ObjectNode record(RecordShape shape) {
    ObjectNode record = Schemas.requestRow(shape.columns());
    shape
        .children()
        .forEach(
            (field, child) -> Schemas.fieldsOf(record).set(field, Schemas.array(record(child))));
    return record;
  }
}
