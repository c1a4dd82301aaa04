package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ListenTest {
  private static final String LISTEN = "examples/new-invoices/listen.properties";
  private static final String INIT = "--init=examples/new-invoices/schema.sql";
  private static final String SHOW = "--show=SELECT COUNT(*) FROM INVOICES WHERE STATUS = 'NEW'";

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void itListensUntilItIsInterrupted() throws Exception {
    Path err = folder.resolve("err");
    Process process =
        Command.inOwnJvm("run", LISTEN, INIT, SHOW, "--set=pollInterval=600000")
            .redirectError(err.toFile())
            .start();
    try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
      assertThat(List.of(out.readLine(), out.readLine())).allMatch(line -> line.contains("TOTAL"));
      process.toHandle().destroy();

      assertThat(out.lines()).last().isEqualTo("0");
      process.waitFor();
      assertThat(err).content().contains("Ctrl-C stops it", "Rows sent from INVOICES: 2.");
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void aRowWhoseOutputIsNotFlushedIsNeitherSentNorFailed() {
    String url = "--set=url=jdbc:h2:" + folder.resolve("db") + ";MODE=Oracle";
    OutputStream closedPipe =
        new ByteArrayOutputStream() {
          @Override
          public void flush() throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();

    int status =
        new Main(InputStream.nullInputStream(), new Terminal(closedPipe, err, 0), Map.of())
            .execute("run", LISTEN, INIT, url);

    assertThat(status).isEqualTo(2);
    assertThat(err.toString(StandardCharsets.UTF_8)).contains("Cannot write output 1: Broken pipe");
    assertThat(Command.run("run", LISTEN, url, "--once").lines()).hasSize(2);
  }

  @Test
  void onceEndsWhereTheDatabaseIsAway() {
    String url = "--set=url=jdbc:h2:" + folder.resolve("none") + ";IFEXISTS=TRUE";

    Command run = Command.run("run", LISTEN, url, "--once");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Could not connect.");
  }

  @Test
  void whatDoesNotGoTogetherIsRefused() {
    assertThat(Command.run("run", LISTEN, "-").err()).contains("LISTEN takes no FILE");
    assertThat(Command.run("run", "examples/changed-orders/get.properties", "--once").err())
        .contains("--once is for LISTEN");
  }
}
