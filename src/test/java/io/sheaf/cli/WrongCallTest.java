package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongCallTest {
  @TempDir Path folder;
  private Path operation;
  private Path document;

  @BeforeEach
  void writeFiles() throws IOException {
    operation =
        Files.writeString(folder.resolve("op.properties"), "operation=INSERT\nobjectType=T");
    document = Files.writeString(folder.resolve("1.json"), "{}");
  }

  private static void assertRefused(Command command, String... words) {
    assertThat(command.err()).startsWith("sheaf: ").contains(words).doesNotContain("\tat ");
    assertThat(command.out()).isEmpty();
    assertThat(command.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          objectType=T                           | names no operation
          operation=MERGE                        | 'MERGE' is not an operation
          operation=INSERT;comitOption=ROWS      | The nearest is commitOption.
          operation=insert ;BATCHCOUNT=3         | The nearest is batchCount.
          operation=INSERT;childMode=MERGE       | a field of [UPDATE, UPSERT], not of INSERT
          operation=INSERT;relations=a;relations=b | sets relations twice
          operation=INSERT;walletLocation=C:\\users | Write a backslash as
          \uFEFFoperation=INSERT;größe=1         | 'größe' is not a field of INSERT
          """)
  void aWrongPropertiesFileIsRefusedWithItsCause(String lines, String cause) throws IOException {
    Files.writeString(operation, lines.replace(";", "\r\n"));

    assertRefused(Command.run("run", operation, document), cause);
  }

  @Test
  void aPropertiesFileInAnotherEncodingIsRefused() throws IOException {
    Files.writeString(
        operation, "operation=INSERT\nobjectType=GRÖSSE", StandardCharsets.ISO_8859_1);

    assertRefused(Command.run("run", operation, document), "is not UTF-8");
  }

  @Test
  void anUnknownIdInAnOverrideIsRefused() {
    assertRefused(Command.run("run", operation, "--set", "ulr=x", document), "The nearest is url.");
  }

  @Test
  void missingFilesAreNamed() {
    assertRefused(
        Command.run("run", "none.properties", document), "none.properties", "no such file");
    assertRefused(
        Command.run("run", operation, document, "none.json"), "none.json", "no such file");
    assertRefused(Command.run("run", operation, "--init", "none.sql", document), "none.sql");
  }

  @Test
  void aBrokenScriptIsNamed() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("schema.sql"),
            "CREATE TABLE S (A NUMBER);\n\nCREATE TABEL T (A NUMBER);");

    assertRefused(
        Command.run("run", operation, "--init", script, document), "schema.sql, line 3", "TABEL");
  }

  @Test
  void earlierOutputsAreNotOverwritten() throws IOException {
    Path earlier = Files.writeString(folder.resolve("000001.json"), "earlier");

    assertRefused(Command.run("run", operation, "--out", folder, document), "numbered files");
    assertThat(earlier).hasContent("earlier");
  }

  @Test
  void missingArgumentsPointToTheHelp() {
    assertRefused(Command.run(), "sheaf --help");
    assertRefused(Command.run("run", operation), "FILE", "sheaf run --help");
    for (String kind : List.of("GROUP", "BATCH", "LOOKUP")) {
      assertRefused(
          Command.run("run", operation, "--set", "operation=" + kind), kind + " needs a FILE");
    }
  }

  @Test
  void aDocumentInPlaceOfThePropertiesFileIsRecognised() throws IOException {
    Path rows = Files.writeString(folder.resolve("rows.csv"), "No Item\n1 Bolt\n1 Nut\n");

    assertRefused(Command.run("run", rows, operation), "names no operation", "comes first");
  }
}
