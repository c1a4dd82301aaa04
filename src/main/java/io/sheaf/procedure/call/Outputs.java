package io.sheaf.procedure.call;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.procedure.settings.ChosenOutputs;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a call's chosen outputs as the fields of a JSON object, and keeps those to be judged. */
final class Outputs {

  final JsonGenerator json;
  private final CursorWriter cursors;
  private final ValueWriter writer;
  private final ChosenOutputs chosen;
  private final Set<Argument> wanted;
  private final Map<Argument, @Nullable Object> kept = new HashMap<>();

  Outputs(
      JsonGenerator json,
      CursorWriter cursors,
      ValueWriter writer,
      ChosenOutputs chosen,
      Set<Argument> wanted) {
    this.json = json;
    this.cursors = cursors;
    this.writer = writer;
    this.chosen = chosen;
    this.wanted = wanted;
  }

  void put(Argument output, @Nullable Object value) throws IOException {
    if (returns(output)) {
      json.writeFieldName(output.name());
      write(output.type(), value);
    }
    if (keeps(output)) {
      kept.put(output, value);
    }
  }

  void write(ArgumentType type, @Nullable Object value) throws IOException {
    writer.write(json, type.values(), value);
  }

  boolean returns(Argument output) {
    return chosen.has(output);
  }

  boolean keeps(Argument output) {
    return wanted.contains(output);
  }

  @Nullable Object value(Argument output) {
    return kept.get(output);
  }

  void writeRows(ResultSet rows) throws SQLException, IOException {
    cursors.write(rows, json);
  }
}
