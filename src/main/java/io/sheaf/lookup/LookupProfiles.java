package io.sheaf.lookup;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.format.NamePath;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.Schemas;
import io.sheaf.value.FetchedDates;
import io.sheaf.value.ValueFields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The profiles that importing a look-up gives: the sample's fields, and the match among them. */
final class LookupProfiles {
  private final List<String> recordPath;
  private final @Nullable SampleSchema sample;
  private final boolean many;
  private final FetchedDates dates;

  /** Notes a wrong sample in the settings; the caller checks them. */
  LookupProfiles(Settings settings) {
    recordPath = NamePath.parse(settings.get(LookupFields.RECORD_PATH));
    sample = settings.parse(LookupFields.SAMPLE_RECORD, SampleSchema::new);
    dates = settings.get(ValueFields.FETCHED_DATES);
    many = ImportFields.isArray(settings) || (sample != null && sample.isArray());
    if (sample != null && record(sample.object()) == null) {
      settings.refuse(
          LookupFields.SAMPLE_RECORD,
          "it has no record at "
              + String.join("/", recordPath)
              + ". Give a whole document, or correct "
              + LookupFields.RECORD_PATH
              + ".");
    }
  }

  Optional<String> request() {
    return sample == null ? Optional.empty() : Optional.of(Schemas.document(sample.object(), many));
  }

  String response(MatchedColumns matched) {
    ObjectNode top = sample == null ? Schemas.object() : sample.object();
    ObjectNode fields = Schemas.fieldsOf(sample == null ? top : requireNonNull(record(top)));
    ObjectNode row = matched.shape.schema(dates);
    if (matched.target == null) {
      fields.setAll(Schemas.fieldsOf(row));
    } else {
      fields.set(
          matched.target, matched.matches == LookupFields.Matches.ALL ? Schemas.array(row) : row);
    }
    return Schemas.document(top, many);
  }

  /** The schema of the objects at the record path; null if the sample has none. */
  private @Nullable ObjectNode record(ObjectNode top) {
    JsonNode schema = top;
    for (String step : recordPath) {
      schema = schema.path("properties").path(step);
      schema = schema.has("items") ? schema.get("items") : schema;
    }
    return schema.has("properties") ? (ObjectNode) schema : null;
  }
}
