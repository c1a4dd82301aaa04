package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckCommandTest {
  private static final String ORDERS = "examples/purchase-orders/";

  private static Command check(String... more) {
    Stream<String> first =
        Stream.of("check", ORDERS + "insert.properties", "--init", ORDERS + "schema.sql");
    return Command.run(Stream.concat(first, Stream.of(more)).toArray());
  }

  @Test
  void anOperationThatCanRunGivesZero() {
    Command check = check(ORDERS + "orders");

    assertThat(check.lines())
        .startsWith("Sheaf INSERT PO_HEADERS: check")
        .contains("For the files given.", "PUBLIC.PO_LINES, a table")
        .endsWith("READY: the operation can run.");
    assertThat(check.err()).isEmpty();
    assertThat(check.status()).isZero();
  }

  @Test
  void theNamelessOwnerOfAnH2DatabaseNeedsNoGrant() {
    Command check = check("--set=url=jdbc:h2:mem:nameless;MODE=Oracle");

    assertThat(check.lines()).endsWith("READY: the operation can run.");
  }

  @Test
  void somethingMissingGivesOne() {
    Command check = check("--set=commitOption=TRANSACTION", "--set=afterStatement=CALL NO_SUCH()");

    assertThat(check.lines()).endsWith("NOT READY: 1 statement is refused.");
    assertThat(check.status()).isEqualTo(1);
  }

  @Test
  void wrongSettingsGiveTwo() {
    Command check = check("--set=childTables=PO_LIENS");

    assertThat(check.err()).contains("Child Tables (childTables)", "PO_LINES");
    assertThat(check.status()).isEqualTo(2);
  }

  @Test
  void groupingHasNothingToCheck() {
    Command check = Command.run("check", "examples/batch-and-insert/batch.properties");

    assertThat(check.err()).contains("uses no database");
    assertThat(check.status()).isEqualTo(2);
  }
}
