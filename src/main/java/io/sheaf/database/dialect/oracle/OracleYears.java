package io.sheaf.database.dialect.oracle;

import java.time.LocalDateTime;

/**
 * Oracle has no year 0, so its -4712 is the -4711 of ISO 8601 and Java. The driver converts the
 * dates that it binds and fetches; this does so for those that Sheaf spells itself.
 */
public final class OracleYears {
  private OracleYears() {}

  public static LocalDateTime fromIso(LocalDateTime time) {
    return time.getYear() > 0 ? time : time.minusYears(1);
  }

  public static LocalDateTime toIso(LocalDateTime time) {
    return time.getYear() >= 0 ? time : time.plusYears(1);
  }
}
