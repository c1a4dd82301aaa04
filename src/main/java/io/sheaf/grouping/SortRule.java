package io.sheaf.grouping;

import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.RecordOrder;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import io.sheaf.value.NumbersAndDates;
import io.sheaf.value.SortTerm;
import io.sheaf.value.Spaces;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the values of Sort By from each record, and says which records of a group are kept. */
final class SortRule {
  private static final byte[] INPUT_ORDER = {};

  private final List<String> paths = new ArrayList<>();
  private final BitSet descending = new BitSet();
  private final BusinessDocumentFields.Keep keep;
  private final int firstIndex;
  private final NumbersAndDates parser;
  private final SortKey key = new SortKey();
  private final BitSet found = new BitSet();

  /** The sort values follow the key's parts among a record's values. */
  SortRule(Settings settings, KeyRule keyRule) {
    for (String entry : settings.get(BusinessDocumentFields.SORT_BY)) {
      SortTerm term = new SortTerm(entry);
      descending.set(paths.size(), term.isDescending());
      paths.add(term.name());
    }
    keep = settings.get(BusinessDocumentFields.KEEP);
    firstIndex = keyRule.contentParts().size();
    parser = new NumbersAndDates(settings);
    if (keyRule.isBlank() && isActive()) {
      settings.refuse(
          paths.isEmpty() ? BusinessDocumentFields.KEEP : BusinessDocumentFields.SORT_BY,
          "It works inside each group, and without a key each record is its own group. Fill in Key"
              + " (key).");
    }
  }

  List<String> paths() {
    return paths;
  }

  /** False where all records stay, in input order. */
  boolean isActive() {
    return !paths.isEmpty() || keep != BusinessDocumentFields.Keep.ALL;
  }

  /** The paths at which no record has had a value. */
  List<String> neverFound() {
    return IntStream.range(0, paths.size())
        .filter(part -> !found.get(part))
        .mapToObj(paths::get)
        .collect(Collectors.toList());
  }

  void beginDocument() {
    parser.numbers().beginDocument();
  }

  /** A record's sort key. One that is collected for a missing key is never dropped. */
  byte[] keyOf(RecordValues values, RecordPosition record, boolean collected) throws Rejection {
    if (paths.isEmpty()) {
      return INPUT_ORDER;
    }
    key.clear();
    for (int part = 0; part < paths.size(); part++) {
      Object value = read(values, part, record);
      if (value == null) {
        // A missing value sorts last, but first under Keep LAST, so that a record with one is kept.
        key.addMissing(keep == BusinessDocumentFields.Keep.LAST && !collected);
        continue;
      }
      found.set(part);
      if (value instanceof BigDecimal) {
        key.add((BigDecimal) value, descending.get(part));
      } else if (value instanceof Instant) {
        key.add((Instant) value, descending.get(part));
      } else {
        key.add((String) value, descending.get(part));
      }
    }
    // Checked for each record: at the document's end, the format would already have taken this
    // document's header for the outputs.
    parser.numbers().endDocument();
    return key.toBytes();
  }

  /** Once all documents are read, drops records from the groups and sorts the rest. */
  void apply(RecordOrder order, Groups groups, int collectedGroup) {
    if (keep == BusinessDocumentFields.Keep.FIRST) {
      order.keepFirst(groups, collectedGroup);
    } else if (keep == BusinessDocumentFields.Keep.LAST) {
      order.keepLast(groups, collectedGroup);
    }
    if (!paths.isEmpty()) {
      order.sort(groups);
    }
  }

  /** A BigDecimal, an Instant or a String; null if the value is missing. */
  private @Nullable Object read(RecordValues values, int part, RecordPosition record)
      throws Rejection {
    String text = values.text(firstIndex + part);
    if (text == null || Spaces.strip(text).isEmpty()) {
      return null;
    }
    Object value;
    try {
      value = values.isNumber(firstIndex + part) ? jsonNumber(text) : parser.numberOrDate(text);
    } catch (Rejection doubt) {
      throw new Rejection(placer(part, record).apply(doubt.problem()));
    }
    parser.numbers().placeGuess(placer(part, record));
    return value;
  }

  private static Object jsonNumber(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException exponentTooLarge) {
      return text;
    }
  }

  private UnaryOperator<Problem> placer(int part, RecordPosition record) {
    String path = record.place();
    String where =
        "The record at " + record.position() + " cannot be sorted by '" + paths.get(part) + "': ";
    return problem -> new Problem(problem.code(), "", path, where + problem.text());
  }
}
