package io.sheaf.boomi;

import static io.sheaf.boomi.DocumentedPermissions.DRIVER;
import static io.sheaf.boomi.DocumentedPermissions.POOLING;
import static io.sheaf.boomi.DocumentedPermissions.SHEAF;
import static io.sheaf.boomi.DocumentedPermissions.WALLETS;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Finished;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledForJreRange(maxVersion = 23, disabledReason = "Java 24 has no security manager")
class CloudRuntimeIT {
  @ParameterizedTest(name = "granted to {0}")
  @ValueSource(
      strings = {SHEAF, SHEAF + "," + DRIVER, SHEAF + "," + POOLING + "," + DRIVER + "," + WALLETS})
  void everyOperationRunsWithOnlyThePermissionsThatTheManualLists(
      String needs, @TempDir Path folder) throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));

    Finished run =
        Finished.of(
            new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-Djava.security.manager=allow",
                "-Djava.io.tmpdir=" + temporary,
                "-Dh2.bindAddress=127.0.0.1",
                "-Dsheaf.packages=" + System.getProperty("sheaf.packages"),
                "-cp",
                System.getProperty("java.class.path"),
                CloudRuntime.class.getName(),
                folder.resolve("archive").toString(),
                needs),
            folder.resolve("log"));

    assertThat(run.status()).as(run.output()).isZero();
    for (String wantsThreads : List.of("lookup", "listen")) {
      assertThat(run.output().contains("\"startThread\") to io.sheaf." + wantsThreads + "."))
          .as(run.output())
          .isEqualTo(!needs.contains(DRIVER));
    }
    if (needs.contains(DRIVER)) {
      assertThat(run.output()).as("a denial that Sheaf swallowed").doesNotContain(") to io.sheaf.");
    }
    assertThat(temporary).isEmptyDirectory();
  }
}
