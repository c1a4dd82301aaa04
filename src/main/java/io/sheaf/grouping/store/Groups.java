package io.sheaf.grouping.store;

/** The key and the size of each group, numbered in order of first appearance. */
public final class Groups {
  /** In place of a group's number. */
  public static final int NONE = -1;

  private final boolean keyed;
  private final KeyTable keys = new KeyTable();
  private final LongList records = new LongList();
  private final LongList bytes = new LongList();

  private Groups(boolean keyed) {
    this.keyed = keyed;
  }

  public static Groups byKey() {
    return new Groups(true);
  }

  /** Each record is a group, for which only its bytes are kept. */
  public static Groups ofOneRecord() {
    return new Groups(false);
  }

  public boolean haveKeys() {
    return keyed;
  }

  public int size() {
    return bytes.size();
  }

  /** A key's group, which is empty if the key is new. */
  public int numberOf(String key) {
    int group = keyed ? keys.numberOf(key) : size();
    if (group == size()) {
      if (keyed) {
        records.add(0);
      }
      bytes.add(0);
    }
    return group;
  }

  /** Counts a record. */
  public void add(int group, int length) {
    if (keyed) {
      records.increase(group, 1);
    }
    bytes.increase(group, length);
  }

  /** Takes a record out of the counts again. */
  public void remove(int group, int length) {
    if (keyed) {
      records.increase(group, -1);
    }
    bytes.increase(group, -length);
  }

  /** Counts bytes that belong to no record. */
  public void addBytes(int group, long count) {
    bytes.increase(group, count);
  }

  /** Forgets the groups added since there were so many. */
  public void truncate(int earlierSize) {
    keys.truncate(earlierSize);
    records.truncate(earlierSize);
    bytes.truncate(earlierSize);
  }

  public String key(int group) {
    return keyed ? keys.key(group) : "";
  }

  public long records(int group) {
    return keyed ? records.get(group) : 1;
  }

  /** The bytes of the group's records, each with a separator. */
  public long bytes(int group) {
    return bytes.get(group);
  }
}
