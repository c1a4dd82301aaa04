package io.sheaf.grouping;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.NamePath;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.grouping.SortValues.Readings;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.settings.BusinessDocumentFields.Keep;
import io.sheaf.name.SortTerm;
import io.sheaf.operation.Document;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.value.Spaces;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One term of Sort By: it reads its values, and learns from all of them what they are. */
final class SortField {
  private enum Kind {
    TEXT,
    NUMBER,
    DATE,
    /** No kind is named, and all records are kept. */
    ANYTHING,
    /** No kind is named, and records are dropped. */
    DATE_OR_NUMBER
  }

  private enum Finding {
    AT_PATH,
    /** The record has a field that is called like the whole term, such as INVOICE DATE. */
    AT_WHOLE_TERM,
    /** A number too, such as 20261231. */
    A_DAY,
    /** A number too, such as 20200101120000, which is greater than any day's. */
    A_TIME,
    ONLY_A_DATE,
    ONLY_A_NUMBER,
    AN_OFFSET,
    NO_OFFSET
  }

  /** Only capitals name a kind, since so many names end like Invoice Date. */
  private static final Pattern WITH_KIND = Pattern.compile("(?s)(.*\\S)\\s+(TEXT|NUMBER|DATE)");

  private final SortTerm term;
  private final ValuePath path;
  private final int index;
  private final Kind unnamedKind;
  private final Kind kind;
  private final String wholeTermsLastStep;
  private final SortValues parser;

  /** The first record that showed each finding, and the same before the current document. */
  private final Map<Finding, String> findings = new EnumMap<>(Finding.class);

  private final Map<Finding, String> marked = new EnumMap<>(Finding.class);

  /** The index is that of its value among a record's. */
  SortField(String entry, int index, Keep keep, SortValues parser) {
    this.index = index;
    this.parser = parser;
    term = new SortTerm(entry);
    wholeTermsLastStep = NamePath.lastStep(term.name());
    unnamedKind = keep == Keep.ALL ? Kind.ANYTHING : Kind.DATE_OR_NUMBER;
    Matcher named = WITH_KIND.matcher(term.name());
    if (named.matches()) {
      path = ValuePath.of(named.group(1), BusinessDocumentFields.SORT_BY).preferring(term.name());
      kind = Kind.valueOf(named.group(2));
    } else {
      path = ValuePath.of(term.name(), BusinessDocumentFields.SORT_BY);
      kind = unnamedKind;
    }
  }

  ValuePath path() {
    return path;
  }

  boolean isDescending() {
    return term.isDescending();
  }

  void mark() {
    if (marked.size() < findings.size()) {
      marked.putAll(findings);
    }
  }

  void rollBack() {
    findings.keySet().retainAll(marked.keySet());
  }

  Readings read(Document document, RecordValues values, RecordPosition record) throws Rejection {
    boolean isWholeTerm = isWholeTerm(values.name(index));
    if (values.has(index)) {
      note(isWholeTerm ? Finding.AT_WHOLE_TERM : Finding.AT_PATH, document, record);
    }
    String text = values.text(index);
    if (text == null || Spaces.strip(text).isEmpty()) {
      return SortValues.MISSING;
    }
    Kind itsKind = isWholeTerm ? unnamedKind : kind;
    String name = isWholeTerm ? term.name() : path.text();
    JsonToken token =
        values.isNumber(index) ? JsonToken.VALUE_NUMBER_FLOAT : JsonToken.VALUE_STRING;
    Readings readings;
    try {
      readings = read(text, token, itsKind, name);
    } catch (Rejection wrong) {
      throw new Rejection(placed(wrong.problem(), name, record.place(), record.position()));
    }
    if (parser.numbers().hasGuess()) {
      String place = record.place();
      String position = record.position();
      parser.numbers().placeGuess(problem -> placed(problem, name, place, position));
    }
    if (readings.date != null) {
      noteDate(text, readings, document, record);
    } else if (itsKind == Kind.DATE_OR_NUMBER && !parser.isNoDate(text)) {
      note(Finding.ONLY_A_NUMBER, document, record);
    }
    return readings;
  }

  /** Once all records are read: whether any had this field. */
  boolean wasFound() {
    return has(Finding.AT_PATH) || has(Finding.AT_WHOLE_TERM);
  }

  /**
   * Once all records are read: whether their readings as dates count, rather than the others.
   *
   * @throws SettingException if the values cannot be compared. It reaches the log, so it quotes
   *     none.
   */
  boolean sortsAsDates() {
    refuseBoth(
        Finding.AT_WHOLE_TERM,
        Finding.AT_PATH,
        "'%1$s' is a field of %2$s, but %3$s has only '%4$s'. Add the field's own kind, as in '%1$s"
            + " TEXT'.");
    // Days alone, or times alone, have the same order as numbers.
    refuseBoth(
        has(Finding.A_DAY) && has(Finding.A_TIME) ? Finding.A_TIME : Finding.ONLY_A_DATE,
        Finding.ONLY_A_NUMBER,
        "'%1$s' is a date in %2$s, but a number in %3$s. Write '%1$s DATE' or '%1$s NUMBER', which"
            + " rejects the documents that have the other kind.");
    refuseBoth(
        Finding.AN_OFFSET,
        Finding.NO_OFFSET,
        "'%1$s' has an offset in %2$s, but none in %3$s. If those without one are in UTC, write"
            + " '%1$s DATE'. If not, add their offset before this step.");
    return (has(Finding.AN_OFFSET) || has(Finding.NO_OFFSET)) && !has(Finding.ONLY_A_NUMBER);
  }

  /** The message gets the term, the record of each finding, and the path. */
  private void refuseBoth(Finding one, Finding other, String message) {
    if (has(one) && has(other)) {
      throw new SettingException(
          String.format(message, term.name(), findings.get(one), findings.get(other), path.text()));
    }
  }

  private Readings read(String text, JsonToken token, Kind itsKind, String name) throws Rejection {
    switch (itsKind) {
      case TEXT:
        return new Readings(null, text);
      case NUMBER:
        return new Readings(null, parser.number(text, token));
      case DATE:
        return new Readings(null, parser.date(text));
      case ANYTHING:
        return new Readings(null, parser.anything(text, token));
      default:
        return parser.dateOrNumber(text, token, name);
    }
  }

  private boolean isWholeTerm(@Nullable String field) {
    return kind != unnamedKind
        && (term.name().equalsIgnoreCase(field) || wholeTermsLastStep.equalsIgnoreCase(field));
  }

  private boolean has(Finding finding) {
    return findings.containsKey(finding);
  }

  private void noteDate(String text, Readings readings, Document document, RecordPosition record) {
    Finding inDigits = SortValues.isLongerThanADay(text) ? Finding.A_TIME : Finding.A_DAY;
    note(readings.other == null ? Finding.ONLY_A_DATE : inDigits, document, record);
    note(parser.hasOffset(text) ? Finding.AN_OFFSET : Finding.NO_OFFSET, document, record);
  }

  private void note(Finding finding, Document document, RecordPosition record) {
    if (!has(finding)) {
      findings.put(finding, "the record at " + record.position() + " of " + document.name());
    }
  }

  private static Problem placed(Problem problem, String name, String place, String position) {
    return new Problem(
        problem.code(),
        "",
        place,
        "The record at " + position + " cannot be sorted by '" + name + "': " + problem.text());
  }
}
