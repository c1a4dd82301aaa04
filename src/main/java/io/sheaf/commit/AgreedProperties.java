package io.sheaf.commit;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.database.type.CharacterSet;
import io.sheaf.name.DocumentProperty;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The properties that the before and after statements take. All documents must agree on them. */
final class AgreedProperties {
  private final CharacterSet characters;
  private final Map<String, Field<?>> takers = new LinkedHashMap<>();
  private final Map<String, String> agreed = new HashMap<>();

  AgreedProperties(CommitSettings settings, CharacterSet characters) {
    this.characters = characters;
    if (settings.after != null) {
      settings.after.properties().forEach(name -> takers.put(name, CommitFields.AFTER_STATEMENT));
    }
    if (settings.before != null) {
      settings.before.properties().forEach(name -> takers.put(name, CommitFields.BEFORE_STATEMENT));
    }
  }

  /** The first document sets the values. */
  void require(Document document) throws Rejection {
    for (Map.Entry<String, Field<?>> taker : takers.entrySet()) {
      String text = DocumentProperty.require(document, taker.getKey(), taker.getValue());
      String first = agreed.putIfAbsent(taker.getKey(), text);
      if (first == null) {
        requireStorable(taker.getKey(), text);
      } else if (!first.equals(text)) {
        throw new Rejection(
            ErrorCode.CONFLICTING_PROPERTY,
            taker.getValue()
                + " runs once for all documents, but the property '"
                + taker.getKey()
                + "' is "
                + ValueMessages.quoted(text)
                + " here and "
                + ValueMessages.quoted(first)
                + " in the first. Give all the same value, or send them in separate calls.");
      }
    }
  }

  private void requireStorable(String name, String text) throws Rejection {
    try {
      characters.check(text);
    } catch (Rejection e) {
      throw new Rejection(e.problem().withText("The property '" + name + "': " + e.getMessage()));
    }
  }

  /** The values of the statement's parameters. */
  BoundSql.Row of(StandardStatement statement) {
    return new BoundSql.Row() {
      @Override
      public @Nullable Object[] values() {
        return statement.properties().stream().map(agreed::get).toArray();
      }

      @Override
      public BitSet given() {
        BitSet all = new BitSet();
        all.set(0, statement.properties().size());
        return all;
      }
    };
  }
}
