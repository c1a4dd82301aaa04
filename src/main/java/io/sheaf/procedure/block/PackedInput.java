package io.sheaf.procedure.block;

import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Names;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Arguments on their way into a block. JDBC batches no call with outputs, and binds no record or
 * collection without the driver's own classes, which lose a record's defaults and number a table
 * from 0. So they are bound as one text of ASCII tokens, each ended by a bar:
 *
 * <ul>
 *   <li>a record or an object: for each field, a flag whether it is given, and then its value;
 *   <li>a collection: the number of its elements, and then those;
 *   <li>before an object or a nested table: a flag whether it is not NULL.
 * </ul>
 *
 * <p>The text of the block therefore depends on no value, length or set of fields.
 */
final class PackedInput {
  private final StringBuilder text = new StringBuilder();

  /** Packs a value as {@link #fill} reads it. */
  void add(ArgumentType type, @Nullable Object value) {
    if (type.form() == Form.SINGLE) {
      PackedScalar.of(type).pack(value, this);
      return;
    }
    if (canBeNull(type) && !flag(value != null)) {
      return;
    }
    if (type.fields().isEmpty()) {
      List<?> elements = value == null ? Collections.emptyList() : (List<?>) value;
      token(Integer.toString(elements.size()));
      elements.forEach(element -> add(type.element(), element));
      return;
    }
    Map<?, ?> given = value == null ? Collections.emptyMap() : (Map<?, ?>) value;
    type.fields()
        .forEach(
            (name, field) -> {
              if (flag(given.containsKey(name))) {
                add(field, given.get(name));
              }
            });
  }

  private boolean flag(boolean value) {
    token(value ? "1" : "");
    return value;
  }

  void token(CharSequence token) {
    text.append(token).append('|');
  }

  int length() {
    return text.length();
  }

  /** Past 32 KB, the driver sends the text as a temporary LOB by itself. */
  void bind(PreparedStatement statement) throws SQLException {
    statement.setString(1, text.toString());
  }

  /** Makes the packed text the first parameter of an empty block. */
  static void begin(BlockText block) {
    block.declare("in$", "CLOB");
    block.declare("in$buffer", "VARCHAR2(8000)");
    block.declare("in$start", "PLS_INTEGER := 1");
    block.declare("in$at", "PLS_INTEGER := 1");
    block.add("in$ := ?;");
  }

  static boolean canBeNull(ArgumentType type) {
    return type.form() == Form.OBJECT || type.form() == Form.NESTED;
  }

  /** Writes the statements that give a new variable the next packed value. */
  static void fill(
      BlockText block, String variable, ArgumentType type, MissingValues missing, int depth) {
    missing.start(block, variable, type);
    assign(block, variable, type, missing, depth);
  }

  private static void assign(
      BlockText block, String target, ArgumentType type, MissingValues missing, int depth) {
    String take = block.use(Helper.TAKE);
    if (type.form() == Form.SINGLE) {
      block.add(target + " := " + PackedScalar.of(type).take(block) + ";");
      return;
    }
    if (canBeNull(type)) {
      block.add(
          "IF " + take + " IS NULL THEN",
          target + " := NULL;",
          "ELSE",
          target + " := " + constructor(type) + ";");
    }
    if (type.fields().isEmpty()) {
      assignElements(block, target, type, missing, depth);
    }
    type.fields()
        .forEach(
            (name, field) -> {
              block.add("IF " + take + " IS NOT NULL THEN");
              assign(block, target + "." + Names.quote(name), field, missing, depth);
              block.add("END IF;");
            });
    if (canBeNull(type)) {
      block.add("END IF;");
    }
  }

  /** Named arguments tell the default constructor from those that the type declares. */
  private static String constructor(ArgumentType type) {
    return type.fields().keySet().stream()
        .map(name -> Names.quote(name) + " => NULL")
        .collect(Collectors.joining(", ", type.declaration() + "(", ")"));
  }

  private static void assignElements(
      BlockText block, String target, ArgumentType type, MissingValues missing, int depth) {
    String element = target + "(i$" + depth + ")";
    if (type.form() == Form.INDEX_BY) {
      // The record around it may have started with elements here.
      block.add(target + ".DELETE;");
    }
    block.add("FOR i$" + depth + " IN 1 .. TO_NUMBER(" + block.use(Helper.TAKE) + ") LOOP");
    if (type.form() == Form.NESTED) {
      block.add(target + ".EXTEND;");
    }
    if (type.element().form() == Form.SINGLE) {
      assign(block, element, type.element(), missing, depth + 1);
    } else {
      // A variable that is declared anew starts with its fields' defaults.
      String item = "item$" + depth;
      block.add("DECLARE", item + " " + type.element().declaration() + ";", "BEGIN");
      fill(block, item, type.element(), missing, depth + 1);
      block.add(element + " := " + item + ";", "END;");
    }
    block.add("END LOOP;");
  }
}
