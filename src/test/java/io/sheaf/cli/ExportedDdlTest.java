package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --init} takes tables in the forms in which Oracle's tools write them. */
class ExportedDdlTest {
  private static final Path SCRIPTS = Path.of("src/test/resources/io/sheaf/cli");
  private static final String ORDERS =
      """
      [{"PO_NUMBER":"A","ORG_ID":7,"PO_LINES":[{"QTY":4}]}]
      [{"PO_NUMBER":"B","PO_LINES":[{"QTY":0}]}]
      [{"ORG_ID":7}]
      [{"PO_NUMBER":"TOO LONG FOR IT"}]
      """;

  @TempDir Path folder;

  private Command insert(Path script, String settings, String shown) throws IOException {
    Path operation =
        Files.writeString(folder.resolve("insert.properties"), "operation=INSERT\n" + settings);
    return Command.reading(ORDERS, "run", operation, "--init", script, "--show", shown, "-");
  }

  @ParameterizedTest
  @CsvSource({
    "sql-developer.sql, objectType=PO_HEADERS",
    "sql-developer.sql, objectType=ERP.PO_HEADERS",
    "sql-developer.sql, objectType=PO_HEADERS;schemaName=erp",
    "separate-constraints.sql, objectType=PO_HEADERS"
  })
  void keysDefaultsAndConstraintsHold(String script, String settings) throws IOException {
    Command run =
        insert(
            SCRIPTS.resolve(script),
            settings.replace(';', '\n'),
            "SELECT SIGN(ID - 40), SIGN(LINE_ID - 206), TWICE, STATUS"
                + " FROM PO_HEADERS LEFT JOIN PO_LINES ON PO_ID = ID");

    assertThat(run.out().lines().limit(4).map(line -> line.split("\"")[3]))
        .as(run.err())
        .containsExactly("COMMITTED", "REJECTED", "REJECTED", "REJECTED");
    assertThat(run.lines()).hasSize(8).endsWith("1 1 8 NOT NULL ENABLE, (");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CREATE OR REPLACE EDITIONABLE TRIGGER T BEFORE INSERT ON A BEGIN NULL; END; | Remove this"
            + " statement",
        "ALTER TABLE A ADD FOREIGN KEY (X) REFERENCES VENDORS (ID) ENABLE; | \"VENDORS\" not found",
        "CREATE TABLE B (X NUMBER) CREATE TABLE C (X NUMBER); | [*]CREATE TABLE C",
        "CREATE TABLE B (X ADDRESS_T) TABLESPACE USERS; | ADDRESS_T"
      })
  void whatH2CannotHoldIsNamed(String statement, String named) throws IOException {
    Path script =
        Files.writeString(folder.resolve("a.sql"), "CREATE TABLE A (X NUMBER);\n" + statement);

    Command run = insert(script, "objectType=A", "A");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a.sql, line 2", named).containsIgnoringCase("remove");
  }

  @Test
  void aDefaultOnNullStillReplacesNull() throws IOException {
    Path rows =
        Files.writeString(
            folder.resolve("rows.sql"),
            Files.readString(SCRIPTS.resolve("sql-developer.sql"))
                + "INSERT INTO ERP.PO_HEADERS (ID, PO_NUMBER, \"ENABLE\") VALUES (NULL, 'N',"
                + " NULL);");

    Command run =
        insert(
            rows, "objectType=PO_HEADERS", "SELECT ID, \"ENABLE\" FROM PO_HEADERS WHERE ID < 42");

    assertThat(run.lines()).as(run.err()).endsWith("41 Y");
  }
}
