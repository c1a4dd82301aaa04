package io.sheaf.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one run of the command line printed and returned. */
record Command(int status, String out, String err) {
  static Command run(Object... args) {
    return run(Map.of(), false, args);
  }

  static Command run(Map<String, String> environment, boolean interactive, Object... args) {
    return run("", environment, interactive, args);
  }

  /** The command line as a process that a signal can stop. */
  static ProcessBuilder inOwnJvm(String... args) {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    java.command().addAll(List.of(args));
    return java;
  }

  static Command reading(String standardInput, Object... args) {
    return run(standardInput, Map.of(), false, args);
  }

  private static Command run(
      String standardInput, Map<String, String> environment, boolean interactive, Object[] args) {
    InputStream in = new ByteArrayInputStream(standardInput.getBytes(StandardCharsets.UTF_8));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        new Main(in, new Terminal(out, err, interactive ? 80 : 0), environment)
            .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Command(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** The lines of standard output, with each run of spaces as one. */
  List<String> lines() {
    return out.lines().map(line -> line.trim().replaceAll(" +", " ")).toList();
  }
}
