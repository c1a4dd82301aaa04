package io.sheaf.grouping;

import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.store.Groups;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.TreeSet;

/**
 * Shares whole groups out among batches. Each way gives every group's batch, numbered from 0 in the
 * order of the batches' first groups. A group above the threshold is always alone.
 */
final class Packer {
  private final Groups groups;
  private final Threshold threshold;

  Packer(Groups groups, Threshold threshold) {
    this.groups = groups;
    this.threshold = threshold;
  }

  /** Only BALANCED uses the number of units. */
  int[] pack(GroupingFields.Packing packing, int units) {
    switch (packing) {
      case FEWEST:
        return fewest();
      case BALANCED:
        return balanced(units);
      default:
        return inOrder();
    }
  }

  private int[] inOrder() {
    int[] batchOf = new int[groups.size()];
    Bin bin = new Bin(0);
    for (int group = 0; group < batchOf.length; group++) {
      if (group > 0 && !bin.hasRoomFor(group)) {
        bin = new Bin(bin.number + 1);
      }
      batchOf[group] = bin.add(group);
    }
    return batchOf;
  }

  /** Best fit, largest first. Where input order happens to need fewer batches, that is used. */
  private int[] fewest() {
    int[] batchOf = new int[groups.size()];
    TreeSet<Bin> byRoom = new TreeSet<>();
    Bin probe = new Bin(-1);
    Bin newest = null;
    int count = 0;
    for (int group : largestFirst()) {
      probe.rank = share(group);
      Bin bin = byRoom.ceiling(probe);
      if (bin == null || !bin.hasRoomFor(group)) {
        // Under two limits, a batch that is nearly full by one can still take a group.
        if (newest == null || !newest.hasRoomFor(group)) {
          newest = new Bin(count++);
        }
        bin = newest;
      }
      byRoom.remove(bin);
      batchOf[group] = bin.add(group);
      bin.rank = threshold.shareLeft(bin.records, bin.bytes);
      byRoom.add(bin);
    }
    int[] inOrder = inOrder();
    return count > 0 && inOrder[inOrder.length - 1] + 1 < count
        ? inOrder
        : renumbered(batchOf, count);
  }

  /**
   * Largest first to the lightest, in the smallest multiple of the units that keeps the threshold.
   */
  private int[] balanced(int units) {
    int[] order = largestFirst();
    int[] batchOf = new int[order.length];
    // More batches never make the heaviest heavier, so the multiple is found by doubling and
    // halving.
    long tooFew = 0;
    long enough = 1;
    while (!spread(order, enough * units, batchOf)) {
      tooFew = enough;
      enough *= 2;
    }
    while (enough - tooFew > 1) {
      long middle = (tooFew + enough) / 2;
      if (spread(order, middle * units, batchOf)) {
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    spread(order, enough * units, batchOf);
    return renumbered(batchOf, (int) Math.min(enough * units, order.length));
  }

  /** Says whether so many batches keep the threshold. */
  private boolean spread(int[] order, long batches, int[] batchOf) {
    PriorityQueue<Bin> byWeight = new PriorityQueue<>();
    int count = 0;
    for (int group : order) {
      boolean opens = count < batches;
      Bin bin = opens ? new Bin(count++) : byWeight.remove();
      if (!opens && !bin.hasRoomFor(group)) {
        return false;
      }
      batchOf[group] = bin.add(group);
      bin.rank = threshold.share(bin.records, bin.bytes);
      byWeight.add(bin);
    }
    return true;
  }

  /** Equal groups stay in input order. Sorting packed primitives spares an object for each. */
  private int[] largestFirst() {
    long[] packed = new long[groups.size()];
    for (int group = 0; group < packed.length; group++) {
      // The bits of positive floats are in the order of their values.
      packed[group] = (-(long) Float.floatToIntBits((float) share(group)) << 32) | group;
    }
    Arrays.sort(packed);
    return Arrays.stream(packed).mapToInt(entry -> (int) entry).toArray();
  }

  private double share(int group) {
    return threshold.share(groups.records(group), groups.bytes(group));
  }

  private static int[] renumbered(int[] batchOf, int count) {
    int[] ordinals = new int[count];
    int seen = 0;
    for (int group = 0; group < batchOf.length; group++) {
      if (ordinals[batchOf[group]] == 0) {
        ordinals[batchOf[group]] = ++seen;
      }
      batchOf[group] = ordinals[batchOf[group]] - 1;
    }
    return batchOf;
  }

  /** A batch being filled. */
  private final class Bin implements Comparable<Bin> {
    final int number;
    long records;
    long bytes;
    double rank;

    Bin(int number) {
      this.number = number;
    }

    boolean hasRoomFor(int group) {
      return threshold.allows(records + groups.records(group), bytes + groups.bytes(group));
    }

    int add(int group) {
      records += groups.records(group);
      bytes += groups.bytes(group);
      return number;
    }

    @Override
    public int compareTo(Bin other) {
      return rank == other.rank
          ? Integer.compare(number, other.number)
          : Double.compare(rank, other.rank);
    }
  }
}
