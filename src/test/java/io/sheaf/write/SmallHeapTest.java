package io.sheaf.write;

import static io.sheaf.testing.WriteBehaviour.array;
import static io.sheaf.testing.WriteBehaviour.many;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Finished;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
  @TempDir Path folder;

  @Test
  void aRecordWhoseRowsCannotFitIsRejectedAndTheNextIsStored() throws Exception {
    String columns = String.join(",", many(500, n -> "C" + n + " NUMBER"));
    Files.writeString(
        folder.resolve("schema.sql"),
        "CREATE TABLE H (ID INT PRIMARY KEY);\nCREATE TABLE L (HID INT REFERENCES H, %s);"
            .formatted(columns));
    Files.writeString(folder.resolve("insert.properties"), "operation=INSERT\nobjectType=H");
    Files.writeString(
        folder.resolve("large"),
        "{\"ID\":1,\"L\":" + array(many(200_000, n -> "{\"C1\":1}")) + "}");
    Files.writeString(folder.resolve("small"), "{\"ID\":2,\"L\":{\"C1\":1}}");
    assertThat(insert("192m", "large", "small"))
        .contains("REJECTED: RECORD_TOO_LARGE L /L/", "\"COMMITTED\",\"rowsAffected\":2");
  }

  @Test
  void aTextThatCannotFitFailsNoNeighbour() throws Exception {
    Files.writeString(folder.resolve("schema.sql"), "CREATE TABLE H (ID INT PRIMARY KEY, T CLOB);");
    Files.writeString(folder.resolve("insert.properties"), "operation=INSERT\nobjectType=H");
    Files.writeString(folder.resolve("first"), "{\"ID\":1}");
    Files.writeString(
        folder.resolve("large"), "{\"ID\":2,\"T\":\"€" + "x".repeat(26_000_000) + "\"}");
    Files.writeString(folder.resolve("last"), "{\"ID\":3}");

    assertThat(insert("128m", "first", "large", "last"))
        .contains("REJECTED: RECORD_TOO_LARGE", "2 COMMITTED, 1 REJECTED");
  }

  @Test
  void wideRowsThatEachGiveOtherColumnsFit() throws Exception {
    Files.writeString(
        folder.resolve("schema.sql"),
        "CREATE TABLE H (ID INT PRIMARY KEY, %s);"
            .formatted(String.join(",", many(900, n -> "C" + n + " INT"))));
    Files.writeString(folder.resolve("insert.properties"), "operation=UPSERT\nobjectType=H");
    Random random = new Random(1);
    Files.writeString(
        folder.resolve("wide"),
        array(
            many(
                1200,
                id ->
                    "{\"ID\":"
                        + id % 10
                        + String.join(
                            "", many(900, n -> random.nextBoolean() ? ",\"C" + n + "\":1" : ""))
                        + "}")));

    assertThat(insert("128m", "wide")).contains("\"COMMITTED\",\"rowsAffected\":1200");
  }

  private String insert(String heap, String... files) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                "io.sheaf.cli.Main",
                "run",
                "insert.properties",
                "--init=schema.sql"));
    command.addAll(List.of(files));
    return Finished.of(
            new ProcessBuilder(command).directory(folder.toFile()), folder.resolve("log"))
        .output();
  }
}
