package io.sheaf.relation;

import io.sheaf.database.catalog.Names;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of Relations, as typed: {@code lines = PO_LINES(PO_ID) -> PO_HEADERS(ID)}. */
public final class RelationLine {
  public static final String EXAMPLE = "lines = PO_LINES(PO_ID) -> PO_HEADERS(ID)";

  public static final Field<List<String>> FIELD =
      Field.lines("relations", "Relations")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "For tables with no foreign key between them, or several. One a line, such as: "
                  + EXAMPLE
                  + ". The optional name is the JSON field.");

  private static final Pattern FORM =
      Pattern.compile("(?:([^=(]+)=)?([^=(]+)\\(([^()]+)\\)\\s*->([^(]+)\\(([^()]+)\\)");

  private static final Pattern PATH = Pattern.compile("[/.\\[]");

  /** The JSON field; empty for the child table's name. */
  final String name;

  final String childTable;
  final List<String> childColumns;
  final String parentTable;
  final List<String> parentColumns;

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
    childColumns = columns(parts.group(3));
    parentTable = parts.group(4).trim();
    parentColumns = columns(parts.group(5));
    if (childColumns.size() != parentColumns.size()) {
      throw new SettingException(
          "'" + line + "' must name as many columns of the child as of the parent.");
    }
  }

  private static List<String> columns(String list) {
    return Arrays.stream(list.split(",", -1))
        .map(name -> String.join(".", Names.parts(name)))
        .collect(Collectors.toList());
  }
}
