package io.sheaf.grouping;

import io.sheaf.format.OutputFormat;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.format.json.Json;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.store.GroupBytes;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.Undoable;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Makes each group one JSON object. Its records are stored as children, each followed by a comma.
 * Its head, which holds the parent's fields, and its tail are put around them at the end.
 */
final class Nesting {
  private static final byte[] NOTHING = {};
  private static final byte[] COMMA = {','};
  private static final byte[] ARRAY_HEAD = {'['};
  private static final byte[] ARRAY_TAIL = {']', ','};

  private final ParentRule rule;
  private final boolean oneValueEach;

  /** It ends with the separator between groups. */
  private final byte[] tail;

  private final GroupBytes keyMembers = new GroupBytes();
  private final GroupBytes fieldMembers = new GroupBytes();

  /** The parent values that each group's records must agree on; empty until a record gives some. */
  private final GroupBytes fieldTexts = new GroupBytes();

  private int collectedGroup = Groups.NONE;

  Nesting(ParentRule rule, OutputFormat output, GroupsPerOutput groups) {
    this.rule = rule;
    boolean lines = output == OutputFormat.JSON_LINES;
    oneValueEach = groups == GroupsPerOutput.ONE && !lines;
    tail = new byte[] {']', '}', (byte) (lines ? '\n' : ',')};
  }

  /** How much of a record is its child: none if it has no value left, and never its line end. */
  static int childLength(byte[] bytes, int offset, int length) {
    if (!Json.holdsValue(bytes, offset, length)) {
      return 0;
    }
    return bytes[offset + length - 1] == '\n' ? length - 1 : length;
  }

  static byte[] afterChild(int childLength) {
    return childLength == 0 ? NOTHING : COMMA;
  }

  /** The whole object of a record that is its own parent. */
  byte[] withOnlyChild(
      byte[] bytes, int offset, int length, RecordValues values, RecordPosition record)
      throws Rejection {
    byte[] head = head(rule.keyMembers(values, record), rule.fieldMembers(values, record));
    int child = childLength(bytes, offset, length);
    byte[] parent = new byte[head.length + child + tail.length];
    ByteBuffer.wrap(parent).put(head).put(bytes, offset, child).put(tail);
    return parent;
  }

  /** Notes the group of the records that lack a key, which has no parent. */
  void addCollected(int group) {
    if (group == keyMembers.size()) {
      keyMembers.set(group, NOTHING);
      fieldMembers.set(group, NOTHING);
      fieldTexts.set(group, NOTHING);
    }
  }

  /** Takes a group's parent from its first record that has one, and holds the others to that. */
  void add(int group, RecordValues values, RecordPosition record) throws Rejection {
    byte[] joined = join(rule.texts(values));
    boolean isNew = group == keyMembers.size();
    if (isNew) {
      keyMembers.set(group, rule.keyMembers(values, record));
    }
    if (isNew || (joined.length > 0 && fillsIn(group, joined, record))) {
      fieldMembers.set(group, rule.fieldMembers(values, record));
      fieldTexts.set(group, joined);
    }
  }

  List<Undoable> stores() {
    return Arrays.asList(keyMembers, fieldMembers, fieldTexts);
  }

  /** Once the records are final, adds each group's head and tail to its size. */
  void addFrames(Groups groups, int newCollectedGroup) {
    collectedGroup = newCollectedGroup;
    for (int group = 0; group < keyMembers.size(); group++) {
      if (hasFrame(group)) {
        int lastComma = groups.bytes(group) > 0 ? 1 : 0;
        groups.addBytes(group, (long) headLength(group) + tail(group).length - lastComma);
      }
    }
  }

  /** False for a group whose records are their own parents, unless they need an array. */
  boolean hasFrame(int group) {
    return group < keyMembers.size() && (group != collectedGroup || oneValueEach);
  }

  int headLength(int group) {
    return group == collectedGroup
        ? ARRAY_HEAD.length
        : 1 + keyMembers.length(group) + fieldMembers.length(group) + rule.childrenOpening().length;
  }

  byte[] head(int group) {
    return group == collectedGroup
        ? ARRAY_HEAD
        : head(keyMembers.get(group), fieldMembers.get(group));
  }

  byte[] tail(int group) {
    return group == collectedGroup ? ARRAY_TAIL : tail;
  }

  private byte[] head(byte[] key, byte[] fields) {
    byte[] opening = rule.childrenOpening();
    byte[] head = new byte[1 + key.length + fields.length + opening.length];
    ByteBuffer.wrap(head).put((byte) '{').put(key).put(fields).put(opening);
    return head;
  }

  /** Each text behind its length; nothing if all are empty. */
  private static byte[] join(String[] texts) {
    byte[][] encoded = new byte[texts.length][];
    int total = 0;
    for (int i = 0; i < texts.length; i++) {
      encoded[i] = texts[i].getBytes(StandardCharsets.UTF_8);
      total += encoded[i].length;
    }
    if (total == 0) {
      return NOTHING;
    }
    byte[] joined = new byte[total + Integer.BYTES * texts.length];
    ByteBuffer out = ByteBuffer.wrap(joined);
    for (byte[] text : encoded) {
      out.putInt(text.length).put(text);
    }
    return joined;
  }

  private String[] split(byte[] joined) {
    String[] texts = new String[rule.fields().size()];
    ByteBuffer in = ByteBuffer.wrap(joined);
    for (int i = 0; i < texts.length; i++) {
      byte[] text = new byte[in.getInt()];
      in.get(text);
      texts[i] = new String(text, StandardCharsets.UTF_8);
    }
    return texts;
  }

  /**
   * Whether a record has the parent fields that its group has lacked so far.
   *
   * @throws Rejection if it disagrees with the group
   */
  private boolean fillsIn(int group, byte[] joined, RecordPosition record) throws Rejection {
    if (fieldTexts.length(group) == 0) {
      return true;
    }
    byte[] agreed = fieldTexts.get(group);
    if (Arrays.equals(joined, agreed)) {
      return false;
    }
    String[] earlier = split(agreed);
    String[] later = split(joined);
    // A record may leave its own fields empty, whatever stands around it.
    boolean comparesOwn = !rule.ownAreEmpty(earlier) && !rule.ownAreEmpty(later);
    for (int field = 0; field < later.length; field++) {
      if ((comparesOwn || rule.isAround(field)) && !later[field].equals(earlier[field])) {
        throw conflict(field, later[field], earlier[field], record);
      }
    }
    return !rule.ownAreEmpty(later);
  }

  private Rejection conflict(int field, String text, String earlier, RecordPosition record) {
    return new Rejection(
        new Problem(
            ErrorCode.CONFLICTING_PARENT,
            "",
            record.place(),
            "The record at "
                + record.position()
                + " has "
                + describe(text)
                + " in the parent field '"
                + rule.fields().get(field)
                + "', but an earlier record with its key has "
                + describe(earlier)
                + ". Correct one of them. If the field belongs to each record, take it out of "
                + BusinessDocumentFields.PARENT_FIELDS
                + "."));
  }

  private static String describe(String text) {
    return text.isEmpty() ? "no value" : ValueMessages.quoted(text);
  }
}
