package io.sheaf.procedure.block;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Names;
import java.sql.Clob;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Calls' outputs on their way out of a block, in tokens like those of {@link PackedInput}. Here a
 * record has all its fields, and each element of a collection follows a flag that there is one.
 */
public final class PackedOutput implements AutoCloseable {
  /** How many characters of the LOB are fetched at once. */
  private static final int PIECE = 250_000;

  private final @Nullable Clob head;
  private final StringBuilder token = new StringBuilder();
  private String piece = "";
  private int position;

  /** Where the next piece of the LOB starts, from 1; 0 once all of it is fetched. */
  private long nextPiece;

  private @Nullable String tail;

  /** The block gives what fits in a VARCHAR2 as the tail, and all before it as a LOB. */
  PackedOutput(@Nullable Clob head, String tail) {
    this.head = head;
    this.tail = tail;
    nextPiece = head == null ? 0 : 1;
  }

  /** The next value, in the Java form of its codec. */
  public @Nullable Object read(ArgumentType type) throws SQLException {
    if (type.form() == Form.SINGLE) {
      return PackedScalar.of(type).unpack(this);
    }
    if (isNull(type)) {
      return null;
    }
    if (type.fields().isEmpty()) {
      List<@Nullable Object> elements = new ArrayList<>();
      while (hasElement()) {
        elements.add(read(type.element()));
      }
      return elements;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Map.Entry<String, ArgumentType> field : type.fields().entrySet()) {
      fields.put(field.getKey(), read(field.getValue()));
    }
    return fields;
  }

  /** Begins an object or a collection. */
  public boolean isNull(ArgumentType type) throws SQLException {
    return PackedInput.canBeNull(type) && token().isEmpty();
  }

  /** Whether the collection that has begun has a further element to {@link #read}. */
  public boolean hasElement() throws SQLException {
    return !token().isEmpty();
  }

  String token() throws SQLException {
    token.setLength(0);
    for (char c = next(); c != '|'; c = next()) {
      token.append(c);
    }
    return token.toString();
  }

  private char next() throws SQLException {
    while (position == piece.length()) {
      position = 0;
      if (nextPiece > 0) {
        piece = Objects.toString(requireNonNull(head).getSubString(nextPiece, PIECE), "");
        nextPiece = piece.length() < PIECE ? 0 : nextPiece + PIECE;
      } else {
        piece = requireNonNull(tail, "The packed outputs end early.");
        tail = null;
      }
    }
    return piece.charAt(position++);
  }

  /** Frees the LOB, which would otherwise last as long as the session. */
  @Override
  public void close() throws SQLException {
    if (head != null) {
      head.free();
    }
  }

  /**
   * Writes the statements that pack a variable's value.
   *
   * @param onSubtype the statement for an object that has more than its declared type; or empty
   */
  static void put(BlockText block, String source, ArgumentType type, String onSubtype, int depth) {
    String put = block.use(Helper.PUT);
    if (type.form() == Form.SINGLE) {
      block.add(PackedScalar.of(type).put(block, source) + ";");
      return;
    }
    if (PackedInput.canBeNull(type)) {
      block.add("IF " + source + " IS NULL THEN", put + "(NULL);");
      if (type.form() == Form.OBJECT && !onSubtype.isEmpty()) {
        block.add(
            "ELSIF NOT (" + source + " IS OF (ONLY " + type.declaration() + ")) THEN", onSubtype);
      }
      block.add("ELSE", put + "('1');");
    }
    if (type.fields().isEmpty()) {
      // Indexes can have gaps, and need not start at 1.
      String index = "i$" + depth;
      block.add("DECLARE", index + " PLS_INTEGER := " + source + ".FIRST;", "BEGIN");
      block.add("WHILE " + index + " IS NOT NULL LOOP", put + "('1');");
      put(block, source + "(" + index + ")", type.element(), onSubtype, depth + 1);
      block.add(
          index + " := " + source + ".NEXT(" + index + ");", "END LOOP;", put + "(NULL);", "END;");
    }
    type.fields()
        .forEach(
            (name, field) -> put(block, source + "." + Names.quote(name), field, onSubtype, depth));
    if (PackedInput.canBeNull(type)) {
      block.add("END IF;");
    }
  }
}
