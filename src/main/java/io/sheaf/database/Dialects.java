package io.sheaf.database;

import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.h2.H2Dialect;
import io.sheaf.database.dialect.oracle.OracleDialect;
import io.sheaf.database.dialect.postgres.PostgresDialect;
import org.jspecify.annotations.Nullable;

/** The databases that Sheaf knows. */
public final class Dialects {
  private static final Dialect ORACLE = new OracleDialect();
  private static final Dialect H2 = new H2Dialect();
  private static final Dialect POSTGRES = new PostgresDialect();

  private Dialects() {}

  /** The dialect of a JDBC URL, or null if Sheaf knows none. */
  public static @Nullable Dialect of(String url) {
    if (url.startsWith("jdbc:oracle:")) {
      return ORACLE;
    }
    if (url.startsWith("jdbc:h2:")) {
      return H2;
    }
    return url.startsWith("jdbc:postgresql:") ? POSTGRES : null;
  }
}
