package io.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The real server that the tests were given. */
public final class Server {
  private Server() {}

  /** For {@code url}: the property sheaf.test.url, else the variable SHEAF_TEST_URL, else empty. */
  public static String setting(String name) {
    String variable = "SHEAF_TEST_" + name.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
    return System.getProperty("sheaf.test." + name, System.getenv().getOrDefault(variable, ""));
  }

  /** Crashes it ({@code kill}) or brings it back ({@code start}), and waits until that is done. */
  public static void control(String action) {
    try {
      Process process = new ProcessBuilder("bash", setting("control"), action).start();
      assertThat(process.onExit().join().exitValue()).as(action).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
