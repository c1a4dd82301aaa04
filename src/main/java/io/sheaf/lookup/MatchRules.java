package io.sheaf.lookup;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.format.ValuePath;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.value.ValueMessages;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides what a key's answer means for its record. */
final class MatchRules {
  private final MatchedColumns matched;
  private final LookupFields.OnNoMatch onNoMatch;
  private final ValueWriter values;
  private final KeyReader keys;

  MatchRules(
      MatchedColumns matched,
      LookupFields.OnNoMatch onNoMatch,
      ValueWriter values,
      KeyReader keys) {
    this.keys = keys;
    this.matched = matched;
    this.onNoMatch = onNoMatch;
    this.values = values;
  }

  /** Why the record has no answer; null if it has one. */
  @Nullable Problem failure(SpooledRecord record) {
    Problem failure = record.match == null ? null : record.match.rows.failure();
    if (failure == null) {
      return null;
    }
    return failure.table().isEmpty()
        ? failure.at(matched.tableName(), record.place)
        : new Problem(failure.code(), failure.table(), record.place, failure.text());
  }

  /** Why the record's answer rejects its document; null if it does not. */
  @Nullable Problem fault(SpooledRecord record) {
    Key.Match match = record.match;
    if (match != null && match.rows.found() > 1 && matched.matches == LookupFields.Matches.ONE) {
      return matched.problem(
          ErrorCode.AMBIGUOUS_KEY,
          record.place,
          match.rows.found()
              + " rows have "
              + describe(match)
              + ". Set "
              + LookupFields.MATCHES
              + " to ALL, or use a key that only one row has.");
    }
    ValuePath absent = drops(record) ? keys.neverFound() : null;
    if (absent != null) {
      return new Problem(
          ErrorCode.MISSING_KEY,
          "",
          record.place,
          "No record has '"
              + absent.text()
              + "', so all would be dropped. Correct "
              + absent.setting()
              + ", or send the field as null where a record has no value.");
    }
    if (record.rows() != null || onNoMatch != LookupFields.OnNoMatch.REJECT) {
      return null;
    }
    return matched.problem(
        ErrorCode.NOT_FOUND,
        record.place,
        (match == null
                ? "The key"
                    + (matched.validity == null ? "" : " or the date")
                    + " is absent, null or empty, or "
                    + matched.keys
                    + " cannot hold it"
                : "No row has " + describe(match))
            + ". Correct the key, or change "
            + LookupFields.ON_NO_MATCH
            + ".");
  }

  boolean drops(SpooledRecord record) {
    return onNoMatch == LookupFields.OnNoMatch.DROP && record.rows() == null;
  }

  private String describe(Key.Match match) {
    StringJoiner parts = new StringJoiner(" and ");
    Object[] key = match.key.values();
    for (int i = 0; i < key.length; i++) {
      Column column = matched.keys.columns().get(i);
      parts.add(column + " = " + ValueMessages.quoted(values.text(column.type(), key[i])));
    }
    if (matched.validity != null && match.date != null) {
      parts.add("a period that holds " + values.text(matched.validity.start.type(), match.date));
    }
    return parts.toString();
  }
}
