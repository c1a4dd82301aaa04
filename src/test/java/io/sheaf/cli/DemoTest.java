package io.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DemoTest {
  @Test
  void showsWhatTheOutputsAndTheDatabaseHold() {
    Command demo = Command.run("demo");

    assertThat(demo.err()).isEmpty();
    assertThat(demo.status()).isZero();
    assertThat(demo.lines())
        .containsSequence("1 8000 1001, 1395", "2 5000 1859")
        .containsSequence("1 VALID 3", "2 REJECTED 0 /PO_LINES/1", "3 VALID 3", "Orders stored: 0")
        .containsSequence("1 COMMITTED 3", "2 REJECTED 0 /PO_LINES/1", "3 COMMITTED 3")
        .containsSequence(
            "PROFILE COMMITTED, REJECTED, COMMITTED 1, 3",
            "RECORD COMMITTED, PARTIAL, COMMITTED 1, 3, 4",
            "ROWS COMMITTED, REJECTED, SKIPPED 1",
            "TRANSACTION ROLLED_BACK, REJECTED, ROLLED_BACK none")
        .containsSequence(
            "SO-1 455 Trade", "SO-2 310 Retail", "SO-3 999 (no such account)", "SO-4 455 Trade");
    assertThat(demo.lines())
        .filteredOn(line -> line.matches("(PO-\\d|NULL) .*"))
        .containsExactly(
            "PO-1 1 Bolt 200", "PO-1 2 Nut 200", "PO-3 1 Washer 500", "PO-3 2 Bracket 8");
    assertThat(demo.out().lines())
        .hasSizeLessThanOrEqualTo(48)
        .allMatch(line -> line.length() <= 80);
  }
}
