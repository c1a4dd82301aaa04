package io.sheaf.format.xml;

import io.sheaf.format.NamePath;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path to a value in XML, as users write it: {@code ../Head/Party[@role='buyer']/Id}. */
public final class XmlPath {
  static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_.-]*+";

  /** A step may have spaces, since Order No finds ORDER_NO. */
  private static final String WORDS = NAME + "(?: ++[\\p{L}\\p{M}\\p{Nd}_.-]++)*+";

  private static final Pattern STEP =
      Pattern.compile("[\\s/]*+(?:(\\.\\.)|(@)?(?:" + NAME + ":)?(" + WORDS + "))\\s*");
  private static final Pattern CHOICE =
      Pattern.compile(
          "\\[\\s*(?:(\\d{1,9})|([^\\[\\]='\"]+)=\\s*(?:'([^']*)'|\"([^\"]*)\"))\\s*\\]\\s*");
  private static final Pattern SLASHES = Pattern.compile("[\\s/]*");

  private final String whole;
  private final List<String> names = new ArrayList<>();
  private final List<XmlStep> steps = new ArrayList<>();

  /**
   * @throws SettingException if it is no path
   */
  XmlPath(String text) {
    this(text, text);
  }

  private XmlPath(String text, String whole) {
    this.whole = whole;
    Matcher rest = SLASHES.matcher(text);
    while (!rest.usePattern(SLASHES).matches()) {
      boolean separated = names.isEmpty() || text.charAt(rest.regionStart()) == '/';
      if (!separated || !rest.usePattern(STEP).lookingAt()) {
        throw malformed();
      }
      boolean up = rest.group(1) != null;
      boolean attribute = rest.group(2) != null;
      String name = rest.group(up ? 1 : 3);
      names.add(name);
      rest.region(rest.end(), text.length());
      if (!up) {
        addStep(new XmlStep(name, attribute), rest);
      }
    }
  }

  /** Refuses a field's paths at which no record could have a value. */
  public static void check(
      Settings settings, Field<?> field, List<String> paths, String recordPath) {
    int levelsAround = Math.max(0, NamePath.parse(recordPath).size() - 1);
    NamePath.check(settings, field, paths, path -> new XmlPath(path).names, levelsAround);
  }

  int levelsUp() {
    return NamePath.levelsUp(names);
  }

  /** The first step down, which leads to the others. */
  XmlStep first() {
    return steps.get(0);
  }

  private void addStep(XmlStep step, Matcher rest) {
    if (!steps.isEmpty()) {
      XmlStep last = steps.get(steps.size() - 1);
      if (last.isAttribute()) {
        throw malformed();
      }
      last.leadTo(step);
    }
    steps.add(step);
    while (!step.isAttribute() && rest.usePattern(CHOICE).lookingAt()) {
      if (rest.group(1) != null) {
        choosePosition(step, Integer.parseInt(rest.group(1)));
      } else {
        chooseValue(step, rest.group(2), rest.group(rest.group(3) == null ? 4 : 3));
      }
      rest.region(rest.end(), rest.regionEnd());
    }
  }

  private void choosePosition(XmlStep step, int position) {
    if (position == 0) {
      throw new SettingException("'" + whole + "' can never match: repeats are numbered from 1.");
    }
    if (step.hasPosition()) {
      throw malformed();
    }
    step.choose(position);
  }

  private void chooseValue(XmlStep step, String path, String value) {
    XmlPath condition = new XmlPath(path, whole);
    if (condition.steps.isEmpty() || condition.names.contains("..") || step.hasPosition()) {
      throw malformed();
    }
    condition.steps.get(condition.steps.size() - 1).takeOnly(value);
    step.choose(condition.first());
  }

  private SettingException malformed() {
    return new SettingException(
        "'"
            + whole
            + "' is not a path. Give elements below the record, perhaps ending in an attribute:"
            + " Head/No, @id, ../Sender. Choose among repeats as in Party[Role='AG']/Id,"
            + " Id[@domain='DUNS'] or Note[1], with any number last.");
  }
}
