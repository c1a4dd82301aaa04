package io.sheaf.database.dialect;

import java.util.concurrent.TimeUnit;

/** The connection settings that a dialect turns into its driver's properties. */
public final class DriverOptions {
  /** How Sheaf's sessions appear to a DBA. */
  public static final String SESSION_NAME = "Sheaf";

  // The wallet's properties, which users can also set themselves.
  public static final String WALLET_LOCATION = "oracle.net.wallet_location";
  public static final String WALLET_PASSWORD = "oracle.net.wallet_password";

  private static final long LONGEST_CANCEL_MILLIS = 10_000;

  private final long connectTimeoutMillis;
  private final long readTimeoutMillis;
  private final String walletLocation;
  private final String walletPassword;

  public DriverOptions(
      long connectTimeoutMillis,
      long readTimeoutMillis,
      String walletLocation,
      String walletPassword) {
    this.connectTimeoutMillis = connectTimeoutMillis;
    this.readTimeoutMillis = readTimeoutMillis;
    this.walletLocation = walletLocation;
    this.walletPassword = walletPassword;
  }

  public long connectTimeoutMillis() {
    return connectTimeoutMillis;
  }

  public long readTimeoutMillis() {
    return readTimeoutMillis;
  }

  /**
   * When the server is told to cancel a statement; 0 for never. It comes before the read timeout,
   * which only closes the socket, and leaves the session waiting with its locks.
   */
  public int statementTimeoutSeconds() {
    long margin = Math.min(readTimeoutMillis / 10, LONGEST_CANCEL_MILLIS);
    return (int) TimeUnit.MILLISECONDS.toSeconds(readTimeoutMillis - margin);
  }

  public String walletLocation() {
    return walletLocation;
  }

  public String walletPassword() {
    return walletPassword;
  }

  /** Rounds up, since 0 would mean no limit. */
  public static String seconds(long millis) {
    return Long.toString((millis + 999) / 1000);
  }
}
