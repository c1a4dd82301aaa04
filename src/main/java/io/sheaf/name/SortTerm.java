package io.sheaf.name;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One entry of Sort By or Order By, such as {@code sent DESC}. */
public final class SortTerm {
  private static final Pattern WITH_DIRECTION = Pattern.compile("(?is)(.*\\S)\\s+(?:ASC|(DESC))");

  private final String name;
  private final boolean descending;

  public SortTerm(String entry) {
    Matcher parts = WITH_DIRECTION.matcher(entry);
    boolean hasDirection = parts.matches();
    name = hasDirection ? parts.group(1) : entry;
    descending = hasDirection && parts.group(2) != null;
  }

  /** All that stands before the direction. */
  public String name() {
    return name;
  }

  public boolean isDescending() {
    return descending;
  }
}
