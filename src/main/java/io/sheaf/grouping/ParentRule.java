package io.sheaf.grouping;

import io.sheaf.format.InputFormat;
import io.sheaf.format.NamePath;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.Json;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Which values move up from a record into its parent, and the JSON that is made of the two. */
final class ParentRule {
  /** A longer value from around the records is compared by its digest. */
  private static final int LONG_TEXT = 200;

  private final String childField;
  private final List<String> fields = new ArrayList<>();
  private final List<ValuePath> paths = new ArrayList<>();
  private final int keyParts;
  private final int firstField;
  private final byte[] childrenOpening;
  private final BitSet found = new BitSet();

  /** The fields that come from around the records. */
  private final BitSet around = new BitSet();

  /** For each of those, the latest text and its form for comparing. */
  private final @Nullable String[] latestTexts;

  private final String[] latestForms;

  ParentRule(Settings settings, KeyRule keyRule, SortRule sortRule) {
    childField = settings.get(BusinessDocumentFields.CHILD_FIELD);
    childrenOpening = (Json.quoted(childField) + ":[").getBytes(StandardCharsets.UTF_8);
    List<String> key = keyRule.contentParts();
    List<String> named = settings.get(BusinessDocumentFields.PARENT_FIELDS);
    if (childField.isEmpty() && !named.isEmpty()) {
      settings.refuse(
          BusinessDocumentFields.PARENT_FIELDS,
          "They need a parent to move into. Name its array of records in "
              + BusinessDocumentFields.CHILD_FIELD
              + ".");
    }
    boolean nested = settings.get(GroupingFields.INPUT_FORMAT) != InputFormat.CSV;
    Set<List<String>> whole =
        named.stream().map(path -> bare(steps(path, nested))).collect(Collectors.toSet());
    Map<String, List<String>> pathOfName = new HashMap<>();
    for (String part : key) {
      boolean moves = isActive() && claim(steps(part, nested), whole, pathOfName, settings);
      ValuePath path = ValuePath.key(part, GroupingFields.KEY);
      paths.add(moves ? path.movingUp() : path);
    }
    paths.addAll(sortRule.paths());
    keyParts = key.size();
    firstField = paths.size();
    for (String field : named) {
      if (isActive() && claim(steps(field, nested), whole, pathOfName, settings)) {
        around.set(fields.size(), NamePath.levelsUp(steps(field, nested)) > 0);
        fields.add(field);
        paths.add(ValuePath.of(field, BusinessDocumentFields.PARENT_FIELDS).movingUp());
      }
    }
    latestTexts = new String[fields.size()];
    latestForms = new String[fields.size()];
  }

  boolean isActive() {
    return !childField.isEmpty();
  }

  /** All that is wanted from each record: the key's parts, the sort values, the parent fields. */
  List<ValuePath> paths() {
    return paths;
  }

  /** The parent fields that are not part of the key. */
  List<String> fields() {
    return fields;
  }

  /** Those that no record has had. */
  List<String> neverFound() {
    return IntStream.range(0, fields.size())
        .filter(field -> !found.get(firstField + field))
        .mapToObj(fields::get)
        .collect(Collectors.toList());
  }

  /** The texts by which parents are compared. Absent, null and blank are all empty. */
  String[] texts(RecordValues values) {
    String[] texts = new String[fields.size()];
    for (int field = 0; field < texts.length; field++) {
      int index = firstField + field;
      String text = values.text(index);
      if (text == null || isRepeated(values, index)) {
        texts[field] = "";
      } else {
        texts[field] = around.get(field) ? sharedForm(field, text) : KeyRule.plain(text);
      }
    }
    return texts;
  }

  /** Whether a record with these texts leaves all its own parent fields empty. */
  boolean ownAreEmpty(String[] texts) {
    for (int field = 0; field < texts.length; field++) {
      if (!around.get(field) && !texts[field].isEmpty()) {
        return false;
      }
    }
    return true;
  }

  boolean isAround(int field) {
    return around.get(field);
  }

  /** The key's JSON fields, each followed by a comma. */
  byte[] keyMembers(RecordValues values, RecordPosition record) throws Rejection {
    return members(values, 0, keyParts, record);
  }

  /** The same of the parent fields. */
  byte[] fieldMembers(RecordValues values, RecordPosition record) throws Rejection {
    return members(values, firstField, paths.size(), record);
  }

  /** What stands between a parent's fields and its first child. */
  byte[] childrenOpening() {
    return childrenOpening;
  }

  /** Many records share a value from around them, so none of them may pay for its length. */
  private String sharedForm(int field, String text) {
    if (!text.equals(latestTexts[field])) {
      String form = KeyRule.plain(text);
      latestForms[field] =
          form.length() > LONG_TEXT
              ? form.substring(0, LONG_TEXT) + DigestUtils.sha256Hex(form)
              : form;
    }
    latestTexts[field] = text;
    return latestForms[field];
  }

  private byte[] members(RecordValues values, int from, int to, RecordPosition record)
      throws Rejection {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    for (int index = from; index < to; index++) {
      String name = values.name(index);
      if (name == null || !paths.get(index).movesUp() || isRepeated(values, index)) {
        continue;
      }
      if (name.equals(childField)) {
        throw new Rejection(
            ErrorCode.AMBIGUOUS_HEADER,
            "The column '"
                + name
                + "' would stand beside an array of the same name. Choose another "
                + BusinessDocumentFields.CHILD_FIELD
                + ".");
      }
      found.set(index);
      byte[] json = values.json(index);
      String text = values.text(index);
      String typed =
          json != null
              ? new String(json, StandardCharsets.UTF_8)
              : Json.quoted(text == null ? "" : text);
      byte[] member = (Json.quoted(name) + ':' + typed + ',').getBytes(StandardCharsets.UTF_8);
      if (members.size() + member.length > RecordLimits.RECORD_BYTES) {
        throw RecordLimits.tooLarge(record.position());
      }
      members.write(member, 0, member.length);
    }
    return members.toByteArray();
  }

  /** One column can be given both by its name and by its number. */
  private boolean isRepeated(RecordValues values, int index) {
    String name = values.name(index);
    for (int earlier = 0; name != null && earlier < index; earlier++) {
      if (paths.get(earlier).movesUp() && name.equals(values.name(earlier))) {
        return true;
      }
    }
    return false;
  }

  /** Reserves a path's last name in the parent. False if the value gets there by another path. */
  private boolean claim(
      List<String> steps,
      Set<List<String>> whole,
      Map<String, List<String>> pathOfName,
      Settings settings) {
    for (int length = 1; length < steps.size(); length++) {
      if (whole.contains(bare(steps.subList(0, length)))) {
        return false;
      }
    }
    String name = steps.isEmpty() ? "" : steps.get(steps.size() - 1);
    List<String> other = pathOfName.putIfAbsent(bare(name), steps);
    if (name.equalsIgnoreCase(childField)) {
      settings.refuse(
          BusinessDocumentFields.CHILD_FIELD,
          "A field that moves up has this name too. Choose another.");
    } else if (other != null && !bare(other).equals(bare(steps))) {
      settings.refuse(
          BusinessDocumentFields.PARENT_FIELDS,
          "'"
              + String.join("/", other)
              + "' and '"
              + String.join("/", steps)
              + "' would move up under one name. Name the object around one of them here, so that"
              + " it moves up whole.");
    }
    // Names that differ in their separators may be two fields, which only a record can show.
    return !steps.equals(other);
  }

  private static List<String> bare(List<String> steps) {
    return steps.stream().map(ParentRule::bare).collect(Collectors.toList());
  }

  private static String bare(String name) {
    return name.equals("..") ? name : FieldNames.withoutSeparators(name);
  }

  private static List<String> steps(String path, boolean nested) {
    String lower = path.toLowerCase(Locale.ROOT);
    return nested ? NamePath.parse(lower) : Collections.singletonList(lower);
  }
}
