package io.sheaf.commit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunSizerTest {
  private final RunSizer sizer = new RunSizer();

  private void failEvery(int records, int times) {
    for (int i = 0; i < times; i++) {
      sizer.passed(records);
      sizer.failed();
    }
  }

  @Test
  void runsAreUnlimitedUntilAFailure() {
    sizer.passed(5000);
    assertThat(sizer.size()).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void oneEarlyFailureDoesNotMakeTheWriteCrawl() {
    failEvery(0, 1);
    assertThat(sizer.size()).isGreaterThanOrEqualTo(50);
  }

  @Test
  void aRunIsAboutHalfTheGapBetweenFailures() {
    failEvery(400, 20);
    assertThat(sizer.size()).isBetween(150, 250);
  }

  @Test
  void denseFailuresGiveSingleRecordsUntilTheyEnd() {
    failEvery(1, 20);
    assertThat(sizer.size()).isOne();

    sizer.passed(2000);
    assertThat(sizer.size()).isEqualTo(1000);
  }
}
