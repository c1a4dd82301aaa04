package io.sheaf.lookup.settings;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.fetch.RowSource;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The columns between which a record's date must lie, for a row to be its match. */
public final class Validity {
  private static final Pattern FORM =
      Pattern.compile("(?is)(\\S.*?)\\s+BETWEEN\\s+(\\S.*?)\\s+AND\\s+(\\S.*)");

  /** SQL in place of the path. No record has such a field, so nothing would ever match. */
  private static final Pattern SQL_DATE =
      Pattern.compile(
          "(?is)(SYSDATE|SYSTIMESTAMP|CURRENT_DATE|CURRENT_TIMESTAMP|LOCALTIMESTAMP)\\b.*|:.*"
              + "|\\w+\\(.*|(TRUNC|NVL|COALESCE|CAST|TO_\\w+|NOW)\\s+\\(.*"
              + "|((DATE|TIMESTAMP)\\s*)?'.*|[\\d-]{8,}|.*(\\+|\\s-)\\s*(\\d[\\d./]*|INTERVAL\\b.*)");

  public final Column start;
  public final Column end;

  /** The setting, as typed. */
  static final class Line {
    /** The path of the date in a record. */
    final String path;

    private final List<String> columns;

    Line(String text) {
      Matcher parts = FORM.matcher(text);
      if (!parts.matches()) {
        throw new SettingException(
            "'" + text + "' is not written like invoiceDate BETWEEN START_DATE AND END_DATE.");
      }
      path = parts.group(1);
      if (SQL_DATE.matcher(path).matches()) {
        throw new SettingException(
            path
                + " is SQL, but the date must be a field of the record, such as invoiceDate. For"
                + " the rows that are valid today, put the condition in "
                + LookupFields.QUERY
                + ". For a field of this very name, begin the path with a slash.");
      }
      columns = Arrays.asList(parts.group(2), parts.group(3));
    }

    /** Null if the columns are wrong, which is noted in the settings. */
    @Nullable Validity resolve(Settings settings, Table source) {
      List<Column> ends = new ArrayList<>();
      for (String name : columns) {
        Column column = RowSource.column(settings, source, name, LookupFields.VALIDITY, "");
        if (column == null) {
          return null;
        }
        if (!column.type().isDate()) {
          settings.refuse(
              LookupFields.VALIDITY,
              column
                  + " has the type "
                  + column.type().name()
                  + ". Name a date column, or convert it in a query.");
          return null;
        }
        ends.add(column);
      }
      if (ends.get(0).type().hasZone() != ends.get(1).type().hasZone()) {
        settings.refuse(
            LookupFields.VALIDITY,
            "only one of " + ends + " has a time zone. Give both one type, in a query.");
      }
      return new Validity(ends.get(0), ends.get(1));
    }
  }

  private Validity(Column start, Column end) {
    this.start = start;
    this.end = end;
  }

  /** A date's place in time, among dates that all have a zone or all lack one. */
  public static Instant moment(Object date) {
    return date instanceof OffsetDateTime
        ? ((OffsetDateTime) date).toInstant()
        : ((LocalDateTime) date).toInstant(ZoneOffset.UTC);
  }
}
