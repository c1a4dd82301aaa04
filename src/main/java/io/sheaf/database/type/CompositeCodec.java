package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.NamePath;
import io.sheaf.format.json.Json;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** What objects and collections share. Their parts go through the codecs of their own types. */
abstract class CompositeCodec extends Codec {

  CompositeCodec(ColumnType type) {
    super(type);
  }

  @Override
  final Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    throw invalid(text, "is a single value. Send an " + jsonType() + ".");
  }

  @Override
  final void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    driver.composites().bind(statement, index, type, value);
  }

  @Override
  final void bindNull(PreparedStatement statement, int index, DriverBinds driver)
      throws SQLException {
    driver.composites().bind(statement, index, type, null);
  }

  @Override
  public final @Nullable Object read(ResultSet row, int index, DriverBinds driver)
      throws SQLException {
    return driver.composites().read(row, index, type);
  }

  @Override
  final String text(Object value, ValueWriter writer) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
      write(json, value, writer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Adds the step, a field's name or an element's index, to the path of the part's problem. */
  static @Nullable Object readPart(
      JsonParser json, ValueParser parser, ColumnType partType, Object step)
      throws IOException, Rejection {
    try {
      return parser.read(json, partType);
    } catch (Rejection e) {
      Problem problem = e.problem();
      String path = "/" + NamePath.escape(step.toString()) + problem.path();
      throw new Rejection(new Problem(problem.code(), problem.table(), path, problem.text()));
    }
  }
}
