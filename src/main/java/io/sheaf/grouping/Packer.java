package io.sheaf.grouping;

import io.sheaf.grouping.settings.BatchSettings;
import io.sheaf.grouping.store.Groups;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Shares whole groups out among batches. Each way gives every group's batch, numbered from 0 in the
 * order of the batches' first groups. A group above the threshold is always alone.
 */
final class Packer {
  private final Groups groups;
  private final EnvelopeRule envelopes;
  private final Threshold threshold;

  /** The groups to pack, in their order. From here on, a group is its index among these. */
  private final IntUnaryOperator members;

  private final int size;

  private Packer(GroupedRecords records, Threshold threshold, IntUnaryOperator members, int size) {
    groups = records.groups();
    envelopes = records.envelopes();
    this.threshold = threshold;
    this.members = members;
    this.size = size;
  }

  /** Packs each set of groups that may share an output by itself. */
  static int[] pack(GroupedRecords records, Threshold threshold, BatchSettings settings) {
    int size = records.groups().size();
    EnvelopeRule envelopes = records.envelopes();
    if (IntStream.range(1, size).allMatch(group -> envelopes.kind(group) == envelopes.kind(0))) {
      return new Packer(records, threshold, IntUnaryOperator.identity(), size).pack(settings);
    }
    long[] byKind = new long[size];
    Arrays.setAll(byKind, group -> ((long) envelopes.kind(group) << 32) | group);
    Arrays.sort(byKind);
    int[] batchOf = new int[size];
    int batches = 0;
    int end = 0;
    while (end < size) {
      int start = end;
      while (end < size && byKind[end] >>> 32 == byKind[start] >>> 32) {
        end++;
      }
      IntUnaryOperator members = index -> (int) byKind[start + index];
      int[] own = new Packer(records, threshold, members, end - start).pack(settings);
      int first = batches;
      for (int index = 0; index < own.length; index++) {
        batchOf[members.applyAsInt(index)] = first + own[index];
        batches = Math.max(batches, first + own[index] + 1);
      }
    }
    return renumbered(batchOf, batches);
  }

  private int[] pack(BatchSettings settings) {
    switch (settings.packing) {
      case FEWEST:
        return fewest();
      case BALANCED:
        return balanced(settings.units);
      default:
        return inOrder();
    }
  }

  private int[] inOrder() {
    int[] batchOf = new int[size];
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
    int[] batchOf = new int[size];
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
      bin.rank = threshold.shareLeft(bin.records, bin.bytes + bin.envelope);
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
    long[] packed = new long[size];
    for (int group = 0; group < packed.length; group++) {
      // The bits of positive floats are in the order of their values.
      packed[group] = (-(long) Float.floatToIntBits((float) share(group)) << 32) | group;
    }
    Arrays.sort(packed);
    return Arrays.stream(packed).mapToInt(entry -> (int) entry).toArray();
  }

  private long recordsOf(int group) {
    return groups.records(members.applyAsInt(group));
  }

  private long bytesOf(int group) {
    return groups.bytes(members.applyAsInt(group));
  }

  private long envelopeOf(int group) {
    return envelopes.bytes(members.applyAsInt(group));
  }

  private double share(int group) {
    return threshold.share(recordsOf(group), bytesOf(group));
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

    /** The batch takes its first group's envelope, of so many bytes. */
    int first = Integer.MAX_VALUE;

    long envelope;

    Bin(int number) {
      this.number = number;
    }

    boolean hasRoomFor(int group) {
      long around = group < first ? envelopeOf(group) : envelope;
      return threshold.allows(records + recordsOf(group), bytes + bytesOf(group) + around);
    }

    int add(int group) {
      if (group < first) {
        first = group;
        envelope = envelopeOf(group);
      }
      records += recordsOf(group);
      bytes += bytesOf(group);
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
