package io.sheaf.grouping.store;

import java.util.Arrays;

/** A list of primitives that grows by pages, so that millions never need twice their room. */
public final class LongList {
  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private long[][] pages = new long[1][];
  private int size;

  public int size() {
    return size;
  }

  public void add(long value) {
    int page = size >>> PAGE_BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new long[PAGE_MASK + 1];
    }
    set(size++, value);
  }

  public long get(int index) {
    return pages[index >>> PAGE_BITS][index & PAGE_MASK];
  }

  public void set(int index, long value) {
    pages[index >>> PAGE_BITS][index & PAGE_MASK] = value;
  }

  public void increase(int index, long amount) {
    pages[index >>> PAGE_BITS][index & PAGE_MASK] += amount;
  }

  /** In an ascending list, the index of the first entry above a value. */
  public int firstAbove(long value) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (get(middle) > value) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  public void truncate(int earlierSize) {
    if (earlierSize < size) {
      // The pages that a rejected document filled are freed for the others.
      Arrays.fill(
          pages, Math.min(pages.length, (earlierSize >>> PAGE_BITS) + 1), pages.length, null);
      size = earlierSize;
    }
  }
}
