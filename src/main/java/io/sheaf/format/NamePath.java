package io.sheaf.format;

import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Paths of field or element names, as users write them: {@code data/items}. */
public final class NamePath {
  private static final String UP = "..";

  private NamePath() {}

  /** The steps; none for a blank path. As in a JSON pointer, ~1 is a slash and ~0 a tilde. */
  public static List<String> parse(String path) {
    return Arrays.stream(path.split("/"))
        .map(String::trim)
        .filter(step -> !step.isEmpty())
        .map(step -> step.replace("~1", "/").replace("~0", "~"))
        .collect(Collectors.toList());
  }

  /** Empty for a blank path. */
  public static String lastStep(String path) {
    List<String> steps = parse(path);
    return steps.isEmpty() ? "" : steps.get(steps.size() - 1);
  }

  /** How many {@code ..} steps a path begins with. */
  public static int levelsUp(List<String> steps) {
    int levels = 0;
    while (levels < steps.size() && steps.get(levels).equals(UP)) {
      levels++;
    }
    return levels;
  }

  /**
   * Refuses a field's paths at which no record could have a value.
   *
   * @param parser gives a path's steps, or throws {@link SettingException}
   * @param levelsAround how many objects or elements stand around a record
   */
  public static void check(
      Settings settings,
      Field<?> field,
      List<String> paths,
      Function<String, List<String>> parser,
      int levelsAround) {
    for (String path : paths) {
      settings.attempt(field, () -> check(path, parser.apply(path), levelsAround));
    }
  }

  private static void check(String path, List<String> steps, int levelsAround) {
    int up = levelsUp(steps);
    String fault = null;
    if (up == steps.size()) {
      fault = "must name a field or an element, such as order/id.";
    } else if (steps.lastIndexOf(UP) >= up) {
      fault = "has .. after a name. It can stand only at the start, as in ../ORG_ID.";
    } else if (up > levelsAround) {
      fault =
          "leads out of the document. Remove a ../, or set "
              + FormatFields.RECORD_PATH
              + " to the records inside it.";
    } else if (steps.size() - up > RecordLimits.DEPTH) {
      fault = "is deeper than the 64 levels that a record may have.";
    }
    if (fault != null) {
      throw new SettingException("'" + path + "' " + fault);
    }
  }

  /** A name as one step of a JSON pointer. */
  public static String escape(String name) {
    return name.replace("~", "~0").replace("/", "~1");
  }
}
