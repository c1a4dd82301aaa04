package io.sheaf.grouping.store;

/**
 * Numbers keys in order of first appearance. Unlike a HashMap it can forget its newest keys, makes
 * no object for a key, and finds one in two reads of memory, which is most of a small record's
 * cost.
 */
final class KeyTable {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final int FREE = 0;

  /**
   * For each key: its number above its shape, then its characters packed into words. The shape is
   * twice the length, plus one if the characters take 16 bits rather than 8.
   */
  private final LongList entries = new LongList();

  private final LongList entryOfNumber = new LongList();

  /** Entries' indexes plus one, probed linearly from the key's hash; at most half full. */
  private int[] slots = new int[16];

  /** The key being sought, as its entry would be, but without a number. */
  private long[] sought = new long[8];

  private int soughtHash;

  /** A key's number; the next unused one if the key is new. */
  int numberOf(String key) {
    if (!pack(key, 2 * key.length())) {
      pack(key, 2 * key.length() + 1);
    }
    for (int slot = soughtHash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] == FREE) {
        return add(slot);
      }
      if (isSought(slots[slot] - 1)) {
        return (int) (entries.get(slots[slot] - 1) >>> 32);
      }
    }
  }

  int size() {
    return entryOfNumber.size();
  }

  String key(int number) {
    int entry = (int) entryOfNumber.get(number);
    int shape = (int) entries.get(entry);
    int bits = bitsPerChar(shape);
    char[] chars = new char[shape >> 1];
    for (int i = 0; i < chars.length; i++) {
      chars[i] =
          (char)
              ((entries.get(entry + 1 + i * bits / Long.SIZE) >>> (i * bits)) & ((1 << bits) - 1));
    }
    return new String(chars);
  }

  /** Forgets the keys from a number on. No older key was probed past a newer one's slot. */
  void truncate(int firstForgotten) {
    for (int number = entryOfNumber.size() - 1; number >= firstForgotten; number--) {
      int entry = (int) entryOfNumber.get(number);
      slots[slotHolding(entry, entry + 1)] = FREE;
      entries.truncate(entry);
    }
    entryOfNumber.truncate(firstForgotten);
  }

  /** Makes this the key being sought. False if a character does not fit the shape. */
  private boolean pack(String key, int shape) {
    int end = 1 + wordCount(shape);
    if (sought.length < end) {
      sought = new long[end];
    }
    int bits = bitsPerChar(shape);
    int allBits = 0;
    int index = 1;
    int shift = 0;
    long word = 0;
    long hash = shape;
    for (int i = 0; i < key.length(); i++) {
      char next = key.charAt(i);
      allBits |= next;
      word |= (long) next << shift;
      shift += bits;
      if (shift == Long.SIZE) {
        sought[index++] = word;
        hash = mix(hash, word);
        word = 0;
        shift = 0;
      }
    }
    if (shift > 0) {
      sought[index] = word;
      hash = mix(hash, word);
    }
    sought[0] = shape;
    soughtHash = finish(hash);
    return allBits >> bits == 0;
  }

  private int add(int slot) {
    int number = entryOfNumber.size();
    int entry = entries.size();
    int shape = (int) sought[0];
    try {
      entries.add(((long) number << 32) | shape);
      for (int i = 1; i <= wordCount(shape); i++) {
        entries.add(sought[i]);
      }
      entryOfNumber.add(entry);
    } catch (OutOfMemoryError e) {
      entries.truncate(entry);
      throw e;
    }
    slots[slot] = entry + 1;
    if (2 * entryOfNumber.size() > slots.length) {
      slots = new int[2 * slots.length];
      for (int known = 0; known <= number; known++) {
        int itsEntry = (int) entryOfNumber.get(known);
        slots[slotHolding(itsEntry, FREE)] = itsEntry + 1;
      }
    }
    return number;
  }

  /** The first slot with this content, probing for a known key. */
  private int slotHolding(int entry, int content) {
    int shape = (int) entries.get(entry);
    long hash = shape;
    for (int i = 1; i <= wordCount(shape); i++) {
      hash = mix(hash, entries.get(entry + i));
    }
    int slot = finish(hash) & (slots.length - 1);
    while (slots[slot] != content) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean isSought(int entry) {
    int shape = (int) sought[0];
    boolean equal = (int) entries.get(entry) == shape;
    for (int i = wordCount(shape); equal && i > 0; i--) {
      equal = entries.get(entry + i) == sought[i];
    }
    return equal;
  }

  private static long mix(long hash, long word) {
    long product = (hash + word) * MULTIPLIER;
    return product ^ (product >>> 32);
  }

  private static int finish(long hash) {
    return (int) ((hash * MULTIPLIER) >>> 32);
  }

  private static int bitsPerChar(int shape) {
    return Byte.SIZE << (shape & 1);
  }

  private static int wordCount(int shape) {
    return ((shape >> 1) * bitsPerChar(shape) + Long.SIZE - 1) / Long.SIZE;
  }
}
