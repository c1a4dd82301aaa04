package io.sheaf.commit.receipt;

import io.sheaf.database.Database;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One spelling for the texts that a column takes for equal. A character is replaced by a plainer
 * one only if the database says that they are the same.
 */
final class KeySpelling {
  /** Its subquery finds no value, but gives the comparison the column's collation. */
  final String query;

  private final Database database;
  private final Column column;
  private final Map<String, String> plainForms = new HashMap<>();
  private @Nullable Boolean ignoresCase;
  private boolean ignoresAccents;

  KeySpelling(Database database, Table table, Column column) {
    this.database = database;
    this.column = column;
    query =
        String.format(
            "SELECT 1 FROM %s WHERE CONCAT((SELECT %s FROM %s WHERE 1 = 0), %s) = %4$s",
            database.dialect().oneRow(),
            column.sql(),
            table.name().sql(),
            database.dialect().placeholder(column.type()));
  }

  String of(String text) throws SQLException {
    if (ignoresCase == null) {
      ignoresAccents = areEqual("é", "e");
      ignoresCase = areEqual("i", "I");
    }
    String cased = ignoresCase ? text.toLowerCase(Locale.ROOT) : text;
    if (!ignoresAccents) {
      return cased;
    }
    StringBuilder plain = new StringBuilder();
    for (int point : Normalizer.normalize(cased, Normalizer.Form.NFC).codePoints().toArray()) {
      String character = new String(Character.toChars(point));
      if (!plainForms.containsKey(character)) {
        plainForms.put(character, plainForm(character));
      }
      plain.append(plainForms.get(character));
    }
    return plain.toString();
  }

  private String plainForm(String character) throws SQLException {
    Object loose =
        KeyMatch.loose(Collections.singletonList(column), new Object[] {character}).get(0);
    String upper = Normalizer.normalize(String.valueOf(loose), Normalizer.Form.NFC);
    String lower = upper.toLowerCase(Locale.ROOT);
    // With an e for æ, and for a German ä.
    for (String form : Arrays.asList(lower, upper, lower + "e")) {
      // Between letters, a space is no padding and an accent has something to stand on.
      if (form.equals(character) || areEqual("x" + character + "x", "x" + form + "x")) {
        return form;
      }
    }
    return character;
  }

  private boolean areEqual(String one, String other) throws SQLException {
    PreparedStatement statement = database.prepare(query);
    database.binder().bind(statement, 1, column.type(), one);
    database.binder().bind(statement, 2, column.type(), other);
    try (ResultSet row = statement.executeQuery()) {
      return row.next();
    }
  }
}
