package io.sheaf.testing;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Types of text under which different spellings are one key. Ask before creating any table. */
public final class Collations {
  private Collations() {}

  /** On H2, all text then ignores case. */
  public static String ignoringCase(TestDatabase database) {
    return switch (database.product()) {
      case POSTGRESQL -> icu(database, "und-u-ks-level2");
      case ORACLE -> "VARCHAR2(20) COLLATE BINARY_CI";
      case ORACLE_LIKE -> abort("Its dictionary has fixed the collation.");
      case H2 -> {
        database.executeAsIs("SET COLLATION ENGLISH STRENGTH SECONDARY");
        yield "VARCHAR2(20)";
      }
    };
  }

  /** It skips the test unless the database is PostgreSQL. */
  public static String icu(TestDatabase database, String locale) {
    assumeTrue(database.product() == Product.POSTGRESQL);
    database.executeAsIs(
        "create collation loose (provider = icu, locale = '%s', deterministic = false)"
            .formatted(locale));
    return "varchar(20) collate loose";
  }
}
