package io.sheaf.testing.oracle;

/** Oracle's driver, as this build bundles it. */
public final class RealDriver {
  /** Whether it is the one of {@code -Polder-driver}. */
  public static final boolean IS_OLDER = new oracle.jdbc.OracleDriver().getMajorVersion() < 23;

  private RealDriver() {}
}
