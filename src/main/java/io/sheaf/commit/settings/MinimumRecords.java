package io.sheaf.commit.settings;

import io.sheaf.operation.SettingException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Minimum Records: a number, or a share of the rows that the before statement changed. */
public final class MinimumRecords {
  static final MinimumRecords DEFAULT = new MinimumRecords("1");

  private static final int WHOLE = 100;

  private final long amount;
  private final boolean isShare;

  MinimumRecords(String text) {
    Matcher form = Pattern.compile("(\\d{1,12})\\s*(%?)").matcher(text.trim());
    if (!form.matches()) {
      throw new SettingException("'" + text + "' is neither a whole number nor a share like 80%.");
    }
    amount = Long.parseLong(form.group(1));
    isShare = !form.group(2).isEmpty();
    if (isShare && amount > WHOLE) {
      throw new SettingException("a share is 100 percent at most.");
    }
  }

  boolean isShare() {
    return isShare;
  }

  /** Whether it could refuse a call that brings a record. */
  boolean isAboveDefault() {
    return isShare || amount > DEFAULT.amount;
  }

  /** The fewest records, after the before statement has changed so many rows. */
  public long given(long changedRows) {
    return isShare ? (changedRows * amount + WHOLE - 1) / WHOLE : amount;
  }
}
