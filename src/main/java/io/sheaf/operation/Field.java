package io.sheaf.operation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One setting, declared once. Boomi's forms, the command line's help and the field reference all
 * follow these declarations. Users' saved components hold the id, so it never changes.
 */
public final class Field<T> {
  /** The control that Boomi draws. */
  public enum Type {
    STRING,
    TEXT_AREA,
    PASSWORD,
    INTEGER,
    BOOLEAN,
    LIST
  }

  /** Whether a field is asked for in the operation, in the import wizard, or in both. */
  public enum Scope {
    OPERATION,
    IMPORT,
    BOTH
  }

  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern COMMA = Pattern.compile(",");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?\\d{1,18}");

  private final String id;
  private final String label;
  private final Type type;
  private final String defaultText;
  private final Function<String, T> parser;
  private String help = "";
  private Scope scope = Scope.OPERATION;
  private List<Choice> choices = Collections.emptyList();
  private @Nullable Field<?> controller;
  private List<String> shownFor = Collections.emptyList();

  private Field(
      String id, String label, Type type, String defaultText, Function<String, T> parser) {
    this.id = id;
    this.label = label;
    this.type = type;
    this.defaultText = defaultText;
    this.parser = parser;
  }

  /** Operations share fields, so one that words a field differently must not change theirs. */
  private Field<T> copy() {
    Field<T> copy = new Field<>(id, label, type, defaultText, parser);
    copy.help = help;
    copy.scope = scope;
    copy.choices = choices;
    copy.controller = controller;
    copy.shownFor = shownFor;
    return copy;
  }

  /** Text without surrounding spaces; empty when blank. */
  public static Field<String> text(String id, String label) {
    return parsed(id, label, "", Function.identity());
  }

  /** Text that a parser reads. It throws SettingException to say what is wrong. */
  public static <T> Field<T> parsed(
      String id, String label, String defaultText, Function<String, T> parser) {
    return verbatim(id, label, defaultText, text -> parser.apply(text.trim()));
  }

  /** As {@link #parsed}, for a value of which white space can be a part. */
  public static <T> Field<T> verbatim(
      String id, String label, String defaultText, Function<String, T> parser) {
    return new Field<>(id, label, Type.STRING, defaultText, parser);
  }

  public static Field<String> password(String id, String label) {
    return new Field<>(id, label, Type.PASSWORD, "", Function.identity());
  }

  public static Field<String> textArea(String id, String label) {
    return new Field<>(id, label, Type.TEXT_AREA, "", String::trim);
  }

  /** The lines of a text area that are not blank. */
  public static Field<List<String>> lines(String id, String label) {
    return new Field<>(id, label, Type.TEXT_AREA, "", text -> split(text, LINE_BREAK));
  }

  /** A comma-separated list. */
  public static Field<List<String>> names(String id, String label) {
    return parsed(id, label, "", text -> split(text, COMMA));
  }

  public static Field<Long> integer(
      String id, String label, long defaultValue, long min, long max) {
    return new Field<>(
        id,
        label,
        Type.INTEGER,
        Long.toString(defaultValue),
        text -> parseInteger(text.trim(), min, max));
  }

  public static Field<Boolean> flag(String id, String label, boolean defaultValue) {
    return new Field<>(
        id,
        label,
        Type.BOOLEAN,
        Boolean.toString(defaultValue),
        text -> oneOf(text, Arrays.asList(true, false)));
  }

  /** The first constant is the default, since Boomi saves an untouched list as its first value. */
  public static <E extends Enum<E> & Choice> Field<E> choice(
      String id, String label, Class<E> type) {
    List<E> values = Arrays.asList(type.getEnumConstants());
    Field<E> field =
        new Field<>(id, label, Type.LIST, values.get(0).name(), text -> oneOf(text, values));
    field.choices = Collections.unmodifiableList(values);
    return field;
  }

  public Field<T> withHelp(String text) {
    Field<T> copy = copy();
    copy.help = text;
    return copy;
  }

  public Field<T> withScope(Scope newScope) {
    Field<T> copy = copy();
    copy.scope = newScope;
    return copy;
  }

  /** Hides this field unless a list or boolean field has the value. */
  public <C> Field<T> shownWhen(Field<C> field, C value) {
    return shownWhenAny(field, Collections.singletonList(value));
  }

  public <C> Field<T> shownWhenAny(Field<C> field, List<C> values) {
    Field<T> copy = copy();
    copy.controller = field;
    copy.shownFor = values.stream().map(String::valueOf).collect(Collectors.toList());
    return copy;
  }

  public String id() {
    return id;
  }

  /** Both names, as messages give them: {@code Commit Option (commitOption)}. */
  @Override
  public String toString() {
    return label() + " (" + id() + ")";
  }

  public String label() {
    return label;
  }

  public Type type() {
    return type;
  }

  /** What a blank field means, as a user would type it; empty if there is no such text. */
  public String defaultText() {
    return defaultText;
  }

  public String help() {
    return help;
  }

  public Scope scope() {
    return scope;
  }

  public List<Choice> choices() {
    return choices;
  }

  /** The field whose value decides whether this one is shown. */
  public @Nullable Field<?> controller() {
    return controller;
  }

  /** The controller's values that show this field. */
  public List<String> shownFor() {
    return shownFor;
  }

  T parse(String text) {
    return parser.apply(text);
  }

  private static List<String> split(String text, Pattern separator) {
    if (text.isEmpty()) {
      return new ArrayList<>();
    }
    return Arrays.stream(separator.split(text))
        .map(String::trim)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.toList());
  }

  private static long parseInteger(String text, long min, long max) {
    if (WHOLE_NUMBER.matcher(text).matches()) {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    }
    String range = max == Long.MAX_VALUE ? "of " + min + " or more" : "from " + min + " to " + max;
    throw new SettingException("'" + text + "' is not a whole number " + range + ".");
  }

  private static <V> V oneOf(String text, List<V> values) {
    for (V value : values) {
      if (value.toString().equalsIgnoreCase(text.trim())) {
        return value;
      }
    }
    throw new SettingException("'" + text.trim() + "' is not one of " + values + ".");
  }
}
