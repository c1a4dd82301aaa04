package io.sheaf.operation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The connection's and the operation's values, by field id. Wrong ones are collected, so that
 * {@link #check} can name them all at once.
 */
public final class Settings {
  /** Work on a setting, which throws {@link SettingException} to say what is wrong with it. */
  public interface Step<E extends Exception> {
    void run() throws E;
  }

  /** A step that gives a value. */
  public interface Resolution<T, E extends Exception> {
    T get() throws E;
  }

  /** For messages only: Boomi and the command line hand its value over apart from the fields. */
  public static final Field<String> OBJECT_TYPE = Field.text("objectType", "Object Type");

  private static final Pattern BLANK = Pattern.compile("[ \\r\\n]*");

  private final String objectType;
  private final Map<String, ?> values;
  private final ConcurrentMap<Object, Object> accountCache;
  private final Set<String> problems = new LinkedHashSet<>();

  public Settings(
      String objectType, Map<String, ?> values, ConcurrentMap<Object, Object> accountCache) {
    this.objectType = objectType.trim();
    this.values = values;
    this.accountCache = accountCache;
  }

  /** The same settings with one field blank, and no fault noted yet. */
  public Settings without(Field<?> field) {
    Map<String, Object> others = new HashMap<>(values);
    others.remove(field.id());
    return new Settings(objectType, others, accountCache);
  }

  /** The table that the operation was imported for; empty if none. */
  public String objectType() {
    return objectType;
  }

  /** State that outlives a call, kept apart for each Boomi account. */
  public ConcurrentMap<Object, Object> accountCache() {
    return accountCache;
  }

  /** The field's value. A blank one gives the default; so does a wrong one, which is noted. */
  public <T> T get(Field<T> field) {
    Object value = values.get(field.id());
    // A tab is not blank: it can be a delimiter.
    if (value != null && !BLANK.matcher(value.toString()).matches()) {
      try {
        return field.parse(value.toString());
      } catch (SettingException e) {
        refuse(field, String.valueOf(e.getMessage()));
      }
    }
    return field.parse(field.defaultText());
  }

  /** What a parser makes of a field's text; null if that is blank, or wrong and noted. */
  public <T> @Nullable T parse(Field<String> field, Function<String, T> parser) {
    String text = get(field);
    try {
      return text.isEmpty() ? null : parser.apply(text);
    } catch (SettingException e) {
      refuse(field, String.valueOf(e.getMessage()));
      return null;
    }
  }

  /**
   * What a parser makes of each line or name of a field, without those that are wrong and noted.
   */
  public <T> List<T> parseEach(Field<List<String>> field, Function<String, T> parser) {
    List<T> parsed = new ArrayList<>();
    for (String text : get(field)) {
      attempt(field, () -> parsed.add(parser.apply(text)));
    }
    return parsed;
  }

  /** Runs a step, and notes its {@link SettingException} as the field's fault. */
  public <E extends Exception> void attempt(Field<?> field, Step<E> step) throws E {
    try {
      step.run();
    } catch (SettingException e) {
      refuse(field, String.valueOf(e.getMessage()));
    }
  }

  /**
   * As {@link #attempt}, for a value without which nothing more can be checked.
   *
   * @throws CallException if the field is wrong, with all that was noted before
   */
  public <T, E extends Exception> T require(Field<?> field, Resolution<T, E> resolution) throws E {
    try {
      return resolution.get();
    } catch (SettingException e) {
      refuse(field, String.valueOf(e.getMessage()));
      throw wrong(problems);
    }
  }

  /** Notes what is wrong with a field, and how to mend it. */
  public void refuse(Field<?> field, String reason) {
    problems.add(field + ": " + reason);
  }

  /** Stops a call whose setting turns out to be wrong only while it runs. */
  public static CallException stop(Field<?> field, SettingException cause) {
    return wrong(Collections.singleton(field + ": " + cause.getMessage()));
  }

  /** Stops the call if anything was refused. */
  public void check() {
    if (!problems.isEmpty()) {
      throw wrong(problems);
    }
  }

  private static CallException wrong(Collection<String> problems) {
    return new CallException("Wrong settings. " + String.join(" ", problems));
  }
}
