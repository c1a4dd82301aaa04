package io.sheaf.get;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import io.sheaf.spool.BulkInputStream;
import io.sheaf.spool.SinkStream;
import io.sheaf.testing.Finished;
import io.sheaf.testing.Input;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import org.h2.tools.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Reads more than the heap holds, in a JVM of its own. The database stays in this one, since its
 * caches and background work would take a share of that heap which varies from run to run.
 */
class LargeResultTest {
  private static final int CHILDREN = 50_000;
  private static final int TEXT = 1000;
  private static final int LOB = 45_000_000;
  private static final int LEVELS = 200;
  private static final int BRANCHES = 100;

  @TempDir Path folder;

  @Test
  void aResultOneParentsChildrenALobAndADeepTreeMayEachExceedTheHeap() throws Exception {
    String database = folder + "/large;MODE=Oracle;LAZY_QUERY_EXECUTION=TRUE";
    Server server = Server.createTcpServer("-tcpPort", "0").start();
    Finished run;
    try (Connection connection =
        DriverManager.getConnection("jdbc:h2:" + database, "user", "secret")) {
      fill(connection);
      ProcessBuilder command =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-Xmx40m",
              "-XX:+UseSerialGC",
              "-XX:TieredStopAtLevel=1",
              "-cp",
              System.getProperty("java.class.path"),
              LargeResultTest.class.getName(),
              "jdbc:h2:tcp://localhost:" + server.getPort() + "/" + database);
      run = Finished.of(command, folder.resolve("log"));
    } finally {
      server.stop();
    }

    long child = "{'ID':1,'V':''}".length() + TEXT;
    long grandchildren = ",'G':[]".length();
    assertThat(run.output().lines())
        .containsExactly(
            CHILDREN + " outputs, " + CHILDREN * child + " bytes",
            "1 outputs, "
                + ("{'ID':1,'BODY':'','C':[]}".length()
                    + LOB
                    + CHILDREN * (child + grandchildren + 1)
                    - 1)
                + " bytes",
            BRANCHES
                + " outputs, "
                + LEVELS * BRANCHES * ("{'V':'','D':[]}".length() + 3 * TEXT)
                + " bytes");
  }

  private static void fill(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE P (ID INT, BODY CLOB); CREATE TABLE G (ID INT)");
      statement.execute(
          "CREATE VIEW C AS SELECT 1 AS ID, REPEAT('v', %d) AS V FROM SYSTEM_RANGE(1, %d)"
              .formatted(TEXT, CHILDREN));
      statement.execute(
          """
          CREATE TABLE T AS SELECT X AS ID, GREATEST(0, X - %d) AS UP FROM SYSTEM_RANGE(1, %d);
          CREATE INDEX ON T (UP);
          CREATE VIEW D AS SELECT ID, UP, REPEAT('v', %d) AS V FROM T
          """
              .formatted(BRANCHES, LEVELS * BRANCHES, 3 * TEXT));
      try (PreparedStatement insert = connection.prepareStatement("INSERT INTO P VALUES (1, ?)")) {
        insert.setCharacterStream(
            1, new InputStreamReader(new Letters(), StandardCharsets.US_ASCII), LOB);
        insert.executeUpdate();
      }
    }
  }

  public static void main(String[] url) {
    get(url[0], "C", Map.of());
    get(url[0], "P", Map.of("relations", "C(ID) -> P(ID)\nG(ID) -> C(ID)"));
    get(url[0], "D", Map.of("relations", "D(UP) -> D(ID)", "where", "UP = 0", "columns", "V"));
  }

  private static void get(String url, String table, Map<String, String> more) {
    Map<String, String> fields = new HashMap<>(more);
    fields.putAll(Map.of("url", url, "username", "user", "password", "secret"));
    Counter counter = new Counter();
    Settings settings = new Settings(table, fields, new ConcurrentHashMap<>());
    Progress progress = new Progress(Duration.ofDays(1), unused -> {});
    OperationKind.GET
        .definition()
        .run(
            new Call(
                settings,
                List.<Document>of(Input.of("")).iterator(),
                counter,
                progress,
                Logger.getGlobal()));
    System.out.println(counter.outputs + " outputs, " + counter.bytes + " bytes" + counter.message);
  }

  private static final class Letters extends BulkInputStream {
    @Override
    public int read(byte[] target, int offset, int length) {
      Arrays.fill(target, offset, offset + length, (byte) 'x');
      return length;
    }
  }

  private static final class Counter implements Results {
    long outputs;
    long bytes;
    String message = "";

    @Override
    public void add(Document input, Status status, String text, Output output) {
      message = text;
      count(output);
    }

    @Override
    public void addAll(List<Document> inputs, Iterator<Output> all) {
      all.forEachRemaining(this::count);
    }

    private void count(Output output) {
      outputs++;
      try {
        output.writeTo(new SinkStream((buffer, offset, length) -> bytes += length));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void addEmpty(Document input) {}
  }
}
