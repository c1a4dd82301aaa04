package io.sheaf.operation;

import java.util.LinkedHashSet;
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
  private static final Pattern BLANK = Pattern.compile("[ \\r\\n]*");
  private static final String WRONG = "Wrong settings. ";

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

  /** Notes what is wrong with a field, and how to mend it. */
  public void refuse(Field<?> field, String reason) {
    problems.add(describe(field, reason));
  }

  /** Stops a call whose setting turns out to be wrong only while it runs. */
  public static CallException stop(Field<?> field, SettingException cause) {
    return new CallException(WRONG + describe(field, String.valueOf(cause.getMessage())));
  }

  private static String describe(Field<?> field, String reason) {
    return field + ": " + reason;
  }

  public void refuseObjectType(String reason) {
    problems.add("Object Type (objectType): " + reason);
  }

  /** Stops the call if anything was refused. */
  public void check() {
    if (!problems.isEmpty()) {
      throw new CallException(WRONG + String.join(" ", problems));
    }
  }
}
