package io.sheaf.relation;

import io.sheaf.database.catalog.Names;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of Relations, as typed: {@code lines = PO_LINES(PO_ID) -> PO_HEADERS(ID)}. */
public final class RelationLine {
  public static final String EXAMPLE = "lines = PO_LINES(PO_ID) -> PO_HEADERS(ID)";

  public static final Field<List<String>> FIELD =
      Field.lines("relations", "Relations")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "How a child table links to its parent, needed only where they have no "
                  + "foreign key between them, or several. Write one a line, such as: "
                  + EXAMPLE
                  + ".");

  private static final Pattern FORM =
      Pattern.compile(
          "(?:([^=(]+)=)?([^=(]+)\\(([^()]+)\\)\\s*->([^(]+)\\(((?:'[^']*+'|[^()])++)\\)");

  private static final Pattern COMMA = Pattern.compile(",(?=(?:[^']*+'[^']*+')*+[^']*+$)");
  private static final Pattern CONSTANT = Pattern.compile("'.*'|-?\\d+(?:\\.\\d+)?");

  private static final Pattern PATH = Pattern.compile("[/.\\[]");

  /** The JSON field; empty for the child table's name. */
  final String name;

  final String childTable;
  final List<String> childColumns = new ArrayList<>();
  final String parentTable;
  final List<String> parentColumns = new ArrayList<>();

  /** The child's other columns, each with the constant that it is compared with, as SQL. */
  final Map<String, String> constants = new LinkedHashMap<>();

  public RelationLine(String line) {
    Matcher parts = FORM.matcher(line);
    if (!parts.matches()) {
      throw new SettingException("'" + line + "' is not written like " + EXAMPLE + ".");
    }
    name = Objects.toString(parts.group(1), "").trim();
    if (PATH.matcher(name).find()) {
      throw new SettingException(
          "'"
              + name
              + "' looks like a path, but must be a field of the parent's own object. Move the rows"
              + " there with a map, and name that field.");
    }
    childTable = parts.group(2).trim();
    parentTable = parts.group(4).trim();
    String[] left = parts.group(3).split(",", -1);
    String[] right = COMMA.split(parts.group(5), -1);
    if (left.length != right.length) {
      throw new SettingException(
          "'" + line + "' must name as many columns of the child as of the parent.");
    }
    for (int i = 0; i < left.length; i++) {
      if (!CONSTANT.matcher(right[i].trim()).matches()) {
        childColumns.add(column(left[i]));
        parentColumns.add(column(right[i]));
      } else if (constants.put(column(left[i]), right[i].trim()) != null) {
        throw new SettingException("'" + line + "' has two constants for one column. Remove one.");
      }
    }
    if (parentColumns.isEmpty()) {
      throw new SettingException(
          "'"
              + line
              + "' has only constants, so all parents would share the same rows. Add the"
              + " column that points at the parent.");
    }
  }

  private static String column(String name) {
    return String.join(".", Names.parts(name));
  }
}
