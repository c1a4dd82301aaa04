package io.sheaf.commit.settings;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.name.DocumentProperty;
import io.sheaf.operation.Document;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * Reads a document's properties and a record's position as the values of columns, parameters and
 * arguments.
 */
public final class VaryingValues {
  private final ValueParser values;

  public VaryingValues(ValueParser values) {
    this.values = values;
  }

  /**
   * A property's value in a type.
   *
   * @param taker what needs the value, for messages
   * @param isKey whether it finds a row, or is its version
   */
  public @Nullable Object property(
      Document document, String name, ColumnType type, String taker, boolean isKey)
      throws Rejection {
    String text = DocumentProperty.require(document, name, taker);
    try {
      Object parsed = values.parseToStore(type, JsonToken.VALUE_STRING, text);
      if (isKey) {
        values.requireOneMoment(parsed, JsonToken.VALUE_STRING, text);
      }
      return parsed;
    } catch (Rejection e) {
      Problem problem = e.problem();
      throw new Rejection(
          problem.withText(taker + ", from the property '" + name + "': " + problem.text()));
    }
  }

  /** A place among records or rows, from 1, in a type. */
  public @Nullable Object position(int position, ColumnType type, String taker) throws Rejection {
    try {
      return values.parseToStore(type, JsonToken.VALUE_STRING, Integer.toString(position));
    } catch (Rejection e) {
      throw new Rejection(e.problem().withText(taker + ", from ROW_NUMBER: " + e.getMessage()));
    }
  }
}
