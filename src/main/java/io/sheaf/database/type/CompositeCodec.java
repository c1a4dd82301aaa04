package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.NamePath;
import io.sheaf.format.json.Json;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.AssumedPoint;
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
  public final void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    driver.composites().bind(statement, index, type, value);
  }

  @Override
  public final void bindNull(PreparedStatement statement, int index, DriverBinds driver)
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

  /** Reads the parts of one value, and adds each one's step to the path of its problem. */
  static final class Parts {
    private final ValueParser parser;
    private @Nullable AssumedPoint firstAssumed;

    Parts(ValueParser parser) {
      this.parser = parser;
    }

    /** The step is a field's name, or an element's index. */
    @Nullable Object read(JsonParser json, ColumnType partType, Object step)
        throws IOException, Rejection {
      try {
        Object value = parser.read(json, partType);
        AssumedPoint assumed = parser.takeAssumedPoint();
        if (assumed != null && firstAssumed == null) {
          firstAssumed = assumed.at(problem -> under(step, problem));
        }
        return value;
      } catch (Rejection e) {
        throw new Rejection(under(step, e.problem()));
      }
    }

    void end() {
      parser.numbers().setAssumedPoint(firstAssumed);
    }

    private static Problem under(Object step, Problem problem) {
      String path = "/" + NamePath.escape(step.toString()) + problem.path();
      return new Problem(problem.code(), problem.table(), path, problem.text());
    }
  }
}
