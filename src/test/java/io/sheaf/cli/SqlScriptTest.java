package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.Dialects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlScriptTest {
  private static List<String> split(String script, boolean oracle) {
    return SqlScript.split(script, Dialects.of(oracle ? "jdbc:oracle:" : "jdbc:h2:")).stream()
        .map(part -> part.line + ": " + part.sql)
        .toList();
  }

  @Test
  void semicolonsInQuotesAndCommentsEndNothing() {
    String script =
        "-- it's; a comment\nINSERT INTO \"a;b\" VALUES ('x'';y' /* ; */);;\n/\nCOMMIT\n-- done";

    assertThat(split(script, false))
        .containsExactly("2: INSERT INTO \"a;b\" VALUES ('x'';y' /* ; */)", "4: COMMIT\n-- done");
  }

  @Test
  void bodiesInDollarQuotesStayWhole() {
    String procedure =
        "CREATE PROCEDURE p$1() AS $body$ BEGIN x := $$';$$; END $body$ LANGUAGE plpgsql";
    String alias = "CREATE ALIAS twice AS $$int f(int a) { return a\n/\n1 * 2; }$$";

    assertThat(split(procedure + ";\nBEGIN;\n" + alias + ";", false))
        .containsExactly("1: " + procedure, "2: BEGIN", "3: " + alias);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "begin log($$PLSQL_UNIT); x := 4 / 2; end;",
        "DECLARE s VARCHAR2(9) := q'[it's]'; BEGIN NULL; END;",
        "<<outer>> BEGIN NULL; END;",
        "CREATE /* new */ OR  REPLACE EDITIONABLE PACKAGE BODY p AS PROCEDURE q IS BEGIN NULL; END;"
            + " END;",
        "CREATE TYPE t AS OBJECT (a NUMBER);"
      })
  void onOraclePlSqlEndsAtASlash(String block) {
    String script = "CREATE TABLE types (a CHAR DEFAULT q'!';!');\n" + block + "\n / \n" + block;

    assertThat(split(script, true))
        .containsExactly(
            "1: CREATE TABLE types (a CHAR DEFAULT q'!';!')", "2: " + block, "4: " + block);
  }

  @Test
  void anAliasOfAScriptCanBeCalled(@TempDir Path folder) throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("alias.sql"),
            "CREATE ALIAS PLUS FOR $$java.lang.Math.addExact(int, int)$$;\n");
    String books = "examples/commit-options/";

    Command run =
        Command.run(
            "run",
            books + "insert.properties",
            "--init",
            books + "schema.sql",
            "--init",
            script,
            "--show",
            "SELECT PLUS(40, 2)",
            books + "books/1.json");

    assertThat(run.lines()).as(run.err()).endsWith("42");
  }
}
