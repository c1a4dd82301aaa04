package io.sheaf.database;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The passwords of a connection, which a driver's message might repeat. */
final class Secrets {
  private static final Pattern SECRET_IN_URL =
      Pattern.compile(
          "(?i)^jdbc:oracle:\\w+:[^/@]*/\"?([^\"]+)\"?@|(?:password|pwd)\\s*=\\s*([^&;)]+)");

  private static final Pattern ROLE_PASSWORD =
      Pattern.compile("(?i)IDENTIFIED\\s+BY\\s+\"?([^\\s\"',;]+)");

  private final DriverProperties properties;
  private final String url;
  private final String sessionStatement;

  /** Found at the first error, of which a call can have none or a hundred thousand. */
  private volatile @Nullable List<String> found;

  Secrets(DriverProperties properties, String url, String sessionStatement) {
    this.properties = properties;
    this.url = url;
    this.sessionStatement = sessionStatement;
  }

  String blankOut(String message) {
    String clean = message;
    found = found == null ? find() : found;
    for (String secret : found) {
      clean = clean.replace(secret, "***");
    }
    return clean;
  }

  /** The longest come first, since one can hold another. */
  private List<String> find() {
    List<String> secrets = properties.secretValues();
    for (Matcher inUrl = SECRET_IN_URL.matcher(url); inUrl.find(); ) {
      secrets.add(inUrl.group(inUrl.group(1) == null ? 2 : 1));
    }
    for (Matcher inStatement = ROLE_PASSWORD.matcher(sessionStatement); inStatement.find(); ) {
      secrets.add(inStatement.group(1));
    }
    secrets.removeIf(String::isEmpty);
    secrets.sort(Comparator.comparingInt(String::length).reversed());
    return secrets;
  }
}
