package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
  @ParameterizedTest
  @ValueSource(strings = {"--help", "run --help", "check --help"})
  void theHelpFitsAScreenAndLeadsToTheFields(String arguments) {
    Command help = Command.run((Object[]) arguments.split(" "));

    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("operation=INSERT", "LOOKUP", "sheaf fields");
    assertThat(help.out().lines()).hasSizeLessThan(45);
  }

  @Test
  void anOperationsFieldsComeWithTheirHelpAndValues() {
    Command fields = Command.run("fields", "insert");

    assertThat(fields.status()).isZero();
    assertThat(fields.lines())
        .containsSubsequence(
            "commitOption (Commit Option), by default PROFILE",
            "RECORD Commit By Record: each record whole or not at all",
            "beforeStatement (Before Statement), where commitOption is TRANSACTION");
    assertThat(fields.out()).contains("PO_SEQ.NEXTVAL").doesNotContain("timeZone", "childMode");
  }

  @Test
  void withoutAnOperationTheFieldsAreTheConnections() {
    assertThat(Command.run("fields").lines()).contains("timeZone (Time Zone), by default UTC");
  }

  @Test
  void anUnknownOperationIsRefusedWithTheKnownOnes() {
    Command fields = Command.run("fields", "MERGE");

    assertThat(fields.err()).contains("MERGE", "UPSERT");
    assertThat(fields.status()).isEqualTo(2);
  }
}
