package io.sheaf.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Sheaf against a baseline.
 *
 * @param target the least ratio of Sheaf's throughput to the baseline's; 0 for none
 * @param sameOutcome whether both sides must give the same digest
 */
record Comparison(String work, Side sheaf, Side baseline, double target, boolean sameOutcome) {
  static final String HEADER =
      "| work | baseline | Sheaf, s | baseline, s | ratio | range | target |\n"
          + "|---|---|--:|--:|--:|--:|--:|";

  private static final int MOST_ROUNDS = 25;
  private static final int FEWEST_ROUNDS = 3;
  private static final double SECONDS_FOR_ROUNDS = 8;
  private static final double SECONDS_OF_WARM_UP = 3;
  private static final int MOST_WARM_UP_ROUNDS = 10;

  Comparison(String work, Side sheaf, Side baseline, double target) {
    this(work, sheaf, baseline, target, true);
  }

  /** Gives a table row. The sides swap places each round, so that the machine's moods hit both. */
  String measure() throws Exception {
    warmUp(sheaf);
    warmUp(baseline);
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    double spent = 0;
    for (int round = 0;
        round < FEWEST_ROUNDS || (round < MOST_ROUNDS && spent < SECONDS_FOR_ROUNDS);
        round++) {
      Timing first = time(round % 2 == 0 ? sheaf : baseline);
      Timing second = time(round % 2 == 0 ? baseline : sheaf);
      if (sameOutcome && !first.digest.equals(second.digest)) {
        throw new AssertionError(
            work + ": the sides differ, " + first.digest + " and " + second.digest);
      }
      ours.add(round % 2 == 0 ? first.seconds : second.seconds);
      theirs.add(round % 2 == 0 ? second.seconds : first.seconds);
      ratios.add(ratio(ours.get(round), theirs.get(round)));
      spent += first.seconds + second.seconds;
    }
    double ratio = ratio(median(ours), median(theirs));
    String verdict = target == 0 ? "" : shown(target) + (ratio < target ? " MISSED" : "");
    return String.format(
        Locale.ROOT,
        "| %s | %s | %.3f | %.3f | **%s** | %s to %s | %s |",
        work,
        baseline.name(),
        median(ours),
        median(theirs),
        shown(ratio),
        shown(Collections.min(ratios)),
        shown(Collections.max(ratios)),
        verdict);
  }

  private double ratio(double ourSeconds, double theirSeconds) {
    return (sheaf.items() / ourSeconds) / (baseline.items() / theirSeconds);
  }

  private static String shown(double ratio) {
    return String.format(Locale.ROOT, ratio < 2 ? "%.2f×" : ratio < 20 ? "%.1f×" : "%.0f×", ratio);
  }

  private record Timing(double seconds, String digest) {}

  private static void warmUp(Side side) throws Exception {
    double spent = 0;
    for (int round = 0; round < MOST_WARM_UP_ROUNDS && spent < SECONDS_OF_WARM_UP; round++) {
      spent += time(side).seconds;
    }
  }

  private static Timing time(Side side) throws Exception {
    side.prepare().run();
    System.gc();
    long start = System.nanoTime();
    Side.Digest digest = side.run().run();
    return new Timing((System.nanoTime() - start) / 1e9, digest.get());
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
