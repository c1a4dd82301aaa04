package io.sheaf.grouping;

import io.sheaf.format.InputFormat;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import io.sheaf.value.Spaces;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes one text of the parts of a record's key, and decides about those that lack a part. */
final class KeyRule {
  /** The key of records that lack one. No real key is empty. */
  static final String MISSING = "";

  private final List<String> names;
  private final boolean fromProperties;
  private final boolean collectsMissing;
  private final boolean loose;
  private final boolean flatFiles;

  KeyRule(Settings settings) {
    names = settings.get(GroupingFields.KEY);
    fromProperties = settings.get(GroupingFields.KEY_SOURCE) == GroupingFields.KeySource.PROPERTY;
    collectsMissing =
        settings.get(GroupingFields.ON_MISSING_KEY) == GroupingFields.OnMissingKey.COLLECT;
    loose = settings.get(GroupingFields.KEY_MATCH) == GroupingFields.KeyMatch.LOOSE;
    flatFiles = settings.get(GroupingFields.INPUT_FORMAT) == InputFormat.CSV;
  }

  boolean isBlank() {
    return names.isEmpty();
  }

  /** Whether one key can have several spellings. */
  boolean isLoose() {
    return loose && !isBlank();
  }

  /** The parts that a format is to find in each record. */
  List<String> contentParts() {
    return fromProperties ? Collections.emptyList() : names;
  }

  /** The text by which keys are compared. The content begins with the key's parts. */
  String keyOf(Document document, RecordValues content, RecordPosition record) throws Rejection {
    return join(document, content, record, loose ? KeyRule::loosened : UnaryOperator.identity());
  }

  /** The key as this record spells it. */
  String spellingOf(Document document, RecordValues content, RecordPosition record)
      throws Rejection {
    return join(document, content, record, UnaryOperator.identity());
  }

  /**
   * A single part as it is; several joined by bars, with their own bars and backslashes escaped.
   */
  private String join(
      Document document, RecordValues content, RecordPosition record, UnaryOperator<String> form)
      throws Rejection {
    String key = MISSING;
    for (int i = 0; i < names.size(); i++) {
      String part = fromProperties ? property(document, names.get(i)) : content.text(i);
      part = part == null ? "" : form.apply(part);
      if (part.isEmpty()) {
        if (collectsMissing) {
          return MISSING;
        }
        throw missing(names.get(i), record);
      }
      if (names.size() == 1) {
        return part;
      }
      key = (i == 0 ? "" : key + "|") + part.replace("\\", "\\\\").replace("|", "\\|");
    }
    return key;
  }

  /** Without what nobody can see: surrounding spaces, and how accents are encoded. */
  static String plain(String text) {
    return Normalizer.normalize(Spaces.strip(text), Normalizer.Form.NFC);
  }

  private static String loosened(String part) {
    String text = plain(part);
    if (!text.chars().allMatch(c -> c >= '0' && c <= '9')) {
      // Going through both cases also joins letters such as ß and SS.
      return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
    int start = 0;
    while (start < text.length() - 1 && text.charAt(start) == '0') {
      start++;
    }
    return text.substring(start);
  }

  private static @Nullable String property(Document document, String name) throws Rejection {
    Map<String, String> properties = document.properties();
    if (properties.containsKey(name)) {
      return properties.get(name);
    }
    List<String> similar = FieldNames.matching(name, properties.keySet());
    if (similar.size() > 1) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_KEY,
          "The key '"
              + name
              + "' could be any of the properties "
              + similar
              + ". Spell "
              + GroupingFields.KEY
              + " exactly as one of them.");
    }
    return similar.isEmpty() ? null : properties.get(similar.get(0));
  }

  private Rejection missing(String name, RecordPosition record) {
    String cause =
        fromProperties
            ? "The dynamic document property '" + name + "' is not set, or is empty."
            : "The record at " + record.position() + " has no value for the key '" + name + "'.";
    // A row without a key is often a total, which collecting would pass on as data.
    String remedy =
        flatFiles && !fromProperties
            ? " Supply it, or correct " + GroupingFields.KEY + "."
            : " Supply it, correct "
                + GroupingFields.KEY
                + ", or set "
                + GroupingFields.ON_MISSING_KEY
                + " to COLLECT.";
    return new Rejection(
        new Problem(
            ErrorCode.MISSING_KEY, "", fromProperties ? "" : record.place(), cause + remedy));
  }
}
