package io.sheaf.procedure.block;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Names;
import io.sheaf.format.NamePath;
import java.io.IOException;
import java.sql.Clob;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Calls' outputs on their way out of a block, in tokens like those of {@link PackedInput}. Here a
 * record has all its fields, and each element of a collection follows its index.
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
  private Map<String, List<Integer>> indexes = new LinkedHashMap<>();

  /** Takes a collection's elements as they are read. */
  public interface Elements {
    void add(@Nullable Object element) throws IOException;
  }

  /** The block gives what fits in a VARCHAR2 as the tail, and all before it as a LOB. */
  PackedOutput(@Nullable Clob head, String tail) {
    this.head = head;
    this.tail = tail;
    nextPiece = head == null ? 0 : 1;
  }

  /** The next output, in the Java form of its codec. */
  public @Nullable Object read(Argument output) throws SQLException, IOException {
    return read(output.type(), "", output.name());
  }

  private @Nullable Object read(ArgumentType type, String parent, Object step)
      throws SQLException, IOException {
    if (type.form() == Form.SINGLE) {
      return PackedScalar.of(type).unpack(this);
    }
    if (isNull(type)) {
      return null;
    }
    String path = path(parent, step);
    if (type.fields().isEmpty()) {
      List<@Nullable Object> elements = new ArrayList<>();
      readElements(type, path, elements::add);
      return elements;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Map.Entry<String, ArgumentType> field : type.fields().entrySet()) {
      fields.put(field.getKey(), read(field.getValue(), path, field.getKey()));
    }
    return fields;
  }

  /** Begins an object or a collection. */
  public boolean isNull(ArgumentType type) throws SQLException {
    return PackedInput.canBeNull(type) && token().isEmpty();
  }

  /** Reads the rest of an output that has begun, and is a collection. */
  public void readElements(Argument output, Elements elements) throws SQLException, IOException {
    readElements(output.type(), path("", output.name()), elements);
  }

  private void readElements(ArgumentType type, String path, Elements elements)
      throws SQLException, IOException {
    List<Integer> noted = null;
    int count = 0;
    for (String token = token(); !token.isEmpty(); token = token()) {
      int index = Integer.parseInt(token);
      if (noted == null && index != count + 1) {
        noted = IntStream.rangeClosed(1, count).boxed().collect(toCollection(ArrayList::new));
        indexes.put(path, noted);
      }
      if (noted != null) {
        noted.add(index);
      }
      elements.add(read(type.element(), path, count++));
    }
  }

  private static String path(String parent, Object step) {
    return parent + "/" + NamePath.escape(step.toString());
  }

  /**
   * Of the collections read since it was last asked, those that are not numbered 1, 2, 3: their
   * indexes, by JSON pointer.
   */
  public Map<String, List<Integer>> takeIndexes() {
    Map<String, List<Integer>> taken = indexes;
    indexes = new LinkedHashMap<>();
    return taken;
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
      block.add("WHILE " + index + " IS NOT NULL LOOP", put + "(TO_CHAR(" + index + "));");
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
