package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.Execution;
import io.sheaf.operation.Document;
import io.sheaf.testing.Input;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs that end early still tell of every document that they stored. */
class StoppedRunTest {
  private static final int BOOKS = 5_000;

  @TempDir Path folder;
  private String url;

  @BeforeEach
  void chooseDatabase() {
    url = "jdbc:h2:" + folder.resolve("db") + ";MODE=Oracle";
  }

  private static byte[] books() {
    return IntStream.rangeClosed(1, BOOKS)
        .mapToObj("[{\"ID\":%d,\"TITLE\":\"A\"}]\n"::formatted)
        .collect(Collectors.joining())
        .getBytes(StandardCharsets.UTF_8);
  }

  private String[] insert() {
    String example = "examples/commit-options/";
    return new String[] {
      "run",
      example + "insert.properties",
      "--init",
      example + "schema.sql",
      "--set",
      "url=" + url,
      "--set",
      "username=me",
      "-"
    };
  }

  private long stored() throws SQLException {
    try (Connection connection = DriverManager.getConnection(url, "me", "");
        ResultSet count = connection.createStatement().executeQuery("SELECT COUNT(*) FROM BOOKS")) {
      count.next();
      return count.getLong(1);
    }
  }

  private static Command onDiskOf(int capacity, String... args) {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    OutputStream disk =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            if (written.size() == capacity) {
              throw new IOException("No space left on device");
            }
            written.write(value);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        new Main(new ByteArrayInputStream(books()), new Terminal(disk, err, 0), Map.of())
            .execute(args);
    return new Command(
        status, written.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  @Test
  void aWriteStopsWhenItsResultsCannotBeWritten() throws SQLException {
    Command run =
        onDiskOf(5 * "{\"status\":\"COMMITTED\",\"rowsAffected\":1}\n".length(), insert());

    long toldOnStandardError =
        run.err().lines().filter(line -> line.contains(" is COMMITTED, but")).count();
    assertThat(run.status()).isEqualTo(2);
    assertThat(stored()).isEqualTo(5 + toldOnStandardError).isBetween(6L, 12L);
    assertThat(run.err())
        .contains("sheaf: Cannot write output 6: No space left on device.", "on were not read");
  }

  @Test
  void aStoppedTransactionNeverCommitsTheDocumentsSoFar() {
    List<Document> documents = new ArrayList<>();
    DocumentFeed feed = new DocumentFeed(documents);
    documents.add(Input.of("{\"ID\":1,\"TITLE\":\"A\"}"));
    documents.add(
        Input.from(
            () -> {
              feed.stop("Stopped.");
              return new ByteArrayInputStream("[]".getBytes(StandardCharsets.UTF_8));
            }));
    documents.add(Input.of("{\"ID\":3,\"TITLE\":\"C\"}"));

    OperationFile insert =
        new OperationFile(
            Path.of("examples/commit-options/insert.properties"),
            Map.of("commitOption", "TRANSACTION", "batchCount", "1"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(out, OutputStream.nullOutputStream(), 0);

    try (Session session =
        Session.open(insert, List.of(Path.of("examples/commit-options/schema.sql")))) {
      Execution execution = new Execution(insert.kind(), session.settings(), terminal.logger());
      execution.run(
          feed,
          new PrintedResults(
              insert.kind(), Destination.standardOutput(terminal), terminal, feed::stop),
          execution.loggedProgress());

      assertThat(out.toString(StandardCharsets.UTF_8).lines())
          .hasSize(2)
          .allMatch(result -> result.contains("\"FAILED\""));
      assertThat(session.show("SELECT COUNT(*) FROM BOOKS").toString()).endsWith("\n0\n");
      assertThat(feed.untaken()).hasSize(1);
    }
  }

  @Test
  void groupingStopsWhenItsOutputsCannotBeWritten() {
    Command run =
        onDiskOf(10, "run", "examples/batch-and-insert/batch.properties", "--set", "key=ID", "-");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("sheaf: Cannot write output 1: No space left on device.");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anInterruptedWriteGivesEveryCommittedDocumentItsResult() throws Exception {
    Path err = folder.resolve("err");
    Process process =
        Command.inOwnJvm(insert())
            .redirectInput(Files.write(folder.resolve("in"), books()).toFile())
            .redirectError(err.toFile())
            .start();
    try (BufferedReader results = process.inputReader(StandardCharsets.UTF_8)) {
      // The pipe holds far fewer results than there are books, so the write is still under way.
      assertThat(results.readLine()).contains("COMMITTED");
      process.toHandle().destroy();
      long committed = 1 + results.lines().filter(line -> line.contains("\"COMMITTED\"")).count();

      assertThat(process.waitFor()).isNotZero();
      assertThat(stored()).isEqualTo(committed).isLessThan(BOOKS);
      assertThat(err).content().contains("sheaf: The command was interrupted.");
    } finally {
      process.destroyForcibly();
    }
  }
}
