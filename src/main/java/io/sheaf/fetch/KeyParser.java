package io.sheaf.fetch;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.Database;
import io.sheaf.database.type.CharacterSet;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.operation.Rejection;
import org.jspecify.annotations.Nullable;

/** Reads the values by which rows are found. */
public final class KeyParser {
  private final ValueParser parser;
  private final CharacterSet characters;

  public KeyParser(Database database, ValueSettings settings) {
    parser = database.parser(settings);
    characters = database.characterSet();
  }

  /** The call's reader of values, for those that are not keys. */
  public ValueParser values() {
    return parser;
  }

  /** Null if no row can have the value: it is NULL, or its column could not hold it exactly. */
  public @Nullable Object parse(ColumnType type, JsonToken token, String text) throws Rejection {
    boolean inCharacterSet =
        type.kind() == ColumnType.Kind.CHAR || type.kind() == ColumnType.Kind.VARCHAR;
    if (inCharacterSet && !isStorable(text)) {
      return null;
    }
    Object value = parser.parse(type, token, text);
    parser.requireOneMoment(value, token, text);
    return value != null && type.holdsExactly(value) ? value : null;
  }

  private boolean isStorable(String text) {
    try {
      characters.check(text);
      return true;
    } catch (Rejection e) {
      return false;
    }
  }
}
