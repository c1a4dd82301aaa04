package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Finished;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command line's zip, unpacked outside the checkout into a folder with a space in its name. */
class PackageIT {
  private static Path home;

  @BeforeAll
  static void unpack(@TempDir Path folder) throws IOException {
    home = folder.resolve("my tools");
    Path zip = Path.of(System.getProperty("sheaf.packages") + "-cli.zip");
    try (FileSystem files =
            FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
        Stream<Path> roots = Files.list(files.getPath("/"))) {
      Path root = roots.findFirst().orElseThrow();
      try (Stream<Path> entries = Files.walk(root)) {
        for (Path entry : entries.toList()) {
          Files.copy(entry, home.resolve(root.relativize(entry).toString()));
        }
      }
      // A copy between file systems drops the mode.
      boolean executable =
          Files.getPosixFilePermissions(root.resolve("bin/sheaf"))
              .contains(PosixFilePermission.OWNER_EXECUTE);
      home.resolve("bin/sheaf").toFile().setExecutable(executable);
    }
  }

  private static Finished sheaf(String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(args));
    command.add(
        0, home.resolve(OS.WINDOWS.isCurrentOs() ? "bin/sheaf.cmd" : "bin/sheaf").toString());
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(home.resolve("examples/commit-options").toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return Finished.of(builder, home.resolveSibling("log"));
  }

  @Test
  void runsAnExampleAndPassesOnItsExitStatus() throws Exception {
    Finished run =
        sheaf(
            "run",
            "insert.properties",
            "--init",
            "schema.sql",
            "--show",
            "SELECT TITLE FROM BOOKS ORDER BY ID",
            "books");

    assertThat(run.output()).endsWith("Persuasion\nMiddlemarch\n");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void findsItsExamplesForTheDemo() throws Exception {
    Finished demo = sheaf("demo");

    assertThat(demo.output()).contains("1001, 1395", "ROLLED_BACK", "Retail");
    assertThat(demo.status()).isZero();
  }

  @Test
  void hasTheManualToWhichTheDemoRefers() {
    assertThat(home.resolve("README.md")).content().contains("(docs/tutorial.md)");
    assertThat(home.resolve("docs/tutorial.md")).isNotEmptyFile();
  }

  @Test
  void knowsItsVersion() throws Exception {
    assertThat(sheaf("--version").output()).matches("Sheaf \\d+\\.\\d+\\.\\d+.*\\R");
  }

  @Test
  void theWindowsLauncherHasWindowsLineEnds() {
    assertThat(home.resolve("bin/sheaf.cmd")).content().contains("io.sheaf.cli.Main %*\r\n");
  }
}
