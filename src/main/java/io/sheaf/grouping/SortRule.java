package io.sheaf.grouping;

import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.grouping.SortValues.Readings;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.settings.BusinessDocumentFields.Keep;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.RecordOrder;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the values of Sort By from each record, and says which records of a group are kept. */
final class SortRule {
  private final List<SortField> fields = new ArrayList<>();
  private final Keep keep;
  private final SortValues parser;
  private final SortKey key = new SortKey();

  /** The sort values follow the key's parts among a record's values. */
  SortRule(Settings settings, KeyRule keyRule) {
    keep = settings.get(BusinessDocumentFields.KEEP);
    parser = new SortValues(settings);
    for (String entry : settings.get(BusinessDocumentFields.SORT_BY)) {
      fields.add(new SortField(entry, keyRule.contentParts().size() + fields.size(), keep, parser));
    }
    if (keyRule.isBlank() && isActive()) {
      settings.refuse(
          fields.isEmpty() ? BusinessDocumentFields.KEEP : BusinessDocumentFields.SORT_BY,
          "It works inside each group, and without a key each record is its own group. Fill in "
              + GroupingFields.KEY
              + ".");
    }
  }

  List<ValuePath> paths() {
    return fields.stream().map(SortField::path).collect(Collectors.toList());
  }

  /** False where all records stay, in input order. */
  boolean isActive() {
    return !fields.isEmpty() || keep != Keep.ALL;
  }

  /** The paths that no record has had. */
  List<String> neverFound() {
    return fields.stream()
        .filter(field -> !field.wasFound())
        .map(field -> field.path().text())
        .collect(Collectors.toList());
  }

  void beginDocument() {
    parser.numbers().beginDocument();
    fields.forEach(SortField::mark);
  }

  /** Rejects a document that leaves the decimal mark of a sort value in doubt. */
  void endDocument() throws Rejection {
    parser.numbers().endDocument();
  }

  void rollBack() {
    fields.forEach(SortField::rollBack);
  }

  /** A record's sort values, in all their readings. */
  byte[] valuesOf(Document document, RecordValues values, RecordPosition record, String groupKey)
      throws Rejection {
    // Under Keep LAST a record with a value must win. Those without a key are never dropped.
    SortKey.Missing missing =
        keep == Keep.LAST && !groupKey.equals(KeyRule.MISSING)
            ? SortKey.Missing.FIRST
            : SortKey.Missing.LAST;
    key.clear();
    for (SortField field : fields) {
      Readings readings = field.read(document, values, record);
      key.addReading(readings.date, field.isDescending(), missing);
      key.addReading(readings.other, field.isDescending(), missing);
    }
    return key.toBytes();
  }

  /** Once all documents are read, drops records from the groups and sorts the rest. */
  void apply(RecordOrder order, Groups groups, int collectedGroup) {
    BitSet chosen;
    try {
      chosen = chooseReadings(groups);
    } catch (SettingException e) {
      throw Settings.stop(BusinessDocumentFields.SORT_BY, e);
    }
    order.compareBy(readings -> SortKey.of(readings, chosen));
    if (keep == Keep.FIRST) {
      order.keepFirst(groups, collectedGroup);
    } else if (keep == Keep.LAST) {
      order.keepLast(groups, collectedGroup);
    }
    if (!fields.isEmpty()) {
      order.sort(groups);
    }
  }

  /** Of each field's two readings, the one that counts. */
  private BitSet chooseReadings(Groups groups) {
    List<String> absent = neverFound();
    if (keep != Keep.ALL && groups.size() > 0 && !absent.isEmpty()) {
      throw new SettingException(
          "No record has '"
              + absent.get(0)
              + "', so "
              + BusinessDocumentFields.KEEP
              + " cannot tell which to drop. Correct the path. A kind after it is written in"
              + " capitals: TEXT, NUMBER or DATE.");
    }
    BitSet chosen = new BitSet();
    for (int field = 0; field < fields.size(); field++) {
      chosen.set(2 * field + (fields.get(field).sortsAsDates() ? 0 : 1));
    }
    return chosen;
  }
}
