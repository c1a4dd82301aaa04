package io.sheaf.get;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.FieldNames;
import io.sheaf.relation.ColumnName;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the type in which each use of a parameter is bound, from what stands around it. That is the
 * type of the column it is compared with, whatever the session's NLS settings. It is text after
 * LIKE, beside ||, or where a function such as TO_DATE converts it.
 */
final class ParameterTypes {
  /** For a pattern, or a text that the SQL converts itself. */
  static final ColumnType TEXT = new ColumnType(ColumnType.Kind.VARCHAR, "text", 0, 0);

  static final ColumnType ANY_TIME = new ColumnType(ColumnType.Kind.TIMESTAMP, "timestamp", 0, 9);

  private static final ColumnType ANY_INSTANT =
      new ColumnType(ColumnType.Kind.TIMESTAMP_TZ, "timestamp with time zone", 0, 9);

  private static final String[] COMPARISONS = {"=", "<", ">", "<=", ">=", "<>", "!=", "^="};
  private static final String[] OPERATORS = {"+", "-", "*", "/", "||", "::", "AT"};
  private static final String[] PARSERS =
      "TO_DATE TO_TIMESTAMP TO_TIMESTAMP_TZ TO_NUMBER HEXTORAW".split(" ");

  /** Functions whose result has the type of their first argument. */
  private static final String[] KEEPING_TYPE = {"TRUNC", "NVL", "COALESCE"};

  /** Words after which a bracket opens neither a function's arguments nor a list. */
  private static final String[] BEFORE_TERM = "WHERE ON WHEN AND OR NOT BETWEEN".split(" ");

  private static final String[] INTERVAL_WORDS = "YEAR MONTH DAY HOUR MINUTE SECOND TO".split(" ");

  private final SqlTokens sql;
  private final NamedTables tables;
  private final @Nullable Table result;

  /**
   * @param result a query's result, whose columns are tried for a name that no table has
   */
  ParameterTypes(SqlTokens sql, NamedTables tables, @Nullable Table result) {
    this.sql = sql;
    this.tables = tables;
    this.result = result;
  }

  /**
   * Spells out the type of a NULL or a placeholder. In {@code D < NULL + 1} a database would take
   * it for a number, and refuse the comparison.
   */
  static String castIfDate(String value, ColumnType type) {
    if (!type.isDate()) {
      return value;
    }

    String name =
        isPlainDate(type)
            ? "DATE"
            : type.hasZone() ? "TIMESTAMP(9) WITH TIME ZONE" : "TIMESTAMP(9)";
    return "CAST(" + value + " AS " + name + ")";
  }

  static boolean isPlainDate(ColumnType type) {
    return type.kind() == ColumnType.Kind.DATE || type.kind() == ColumnType.Kind.DAY;
  }

  /** The type that the place of a use demands; null if it demands none. */
  @Nullable ColumnType ofUse(int use) {
    if (needsText(use)) {
      return TEXT;
    }
    if (sql.is(use - 2, "CAST") && sql.is(use + 1, "AS") && sql.is(use + 2, "DATE", "TIMESTAMP")) {
      return ofCastToDate(use - 1);
    }
    int start = use;
    for (int outer = use; outer >= 0; outer = keepingTypeAround(start)) {
      start = outer;
      if (sql.is(start - 1, OPERATORS) || sql.is(endOfTerm(start), OPERATORS)) {
        return null;
      }
    }
    int after = endOfTerm(start);
    if (sql.is(start - 1, COMPARISONS)) {
      return ofColumnBefore(start - 1);
    }
    int operator = sql.is(after, "NOT") ? after + 1 : after;
    if (sql.is(operator, COMPARISONS) || sql.is(operator, "BETWEEN")) {
      return ofColumnAt(operator + 1);
    }
    int keyword = rangeOrListBefore(start);
    return keyword < 0 ? null : ofColumnBefore(sql.is(keyword - 1, "NOT") ? keyword - 1 : keyword);
  }

  /** The type of the column that a parameter is named like. */
  ColumnType ofName(String parameter) {
    List<Column> own =
        result == null
            ? Collections.emptyList()
            : FieldNames.matching(parameter, result.columns(), Column::name);
    ColumnType type = own.size() == 1 ? own.get(0).type() : tables.typeOfNamesake(parameter);
    return type != null && type.canBeKey() ? type.asParameter() : ColumnType.UNTYPED;
  }

  private boolean needsText(int use) {
    return sql.is(use - 1, "LIKE", "||")
        || sql.is(use + 1, "||")
        || (sql.is(use - 1, "(") && sql.is(use - 2, PARSERS));
  }

  /** A cast with a format, after a comma, converts a text itself. */
  private ColumnType ofCastToDate(int bracket) {
    ColumnType type = ANY_TIME;
    for (int i = bracket; i < sql.afterBrackets(bracket); i++) {
      type = sql.is(i, ",") ? TEXT : sql.is(i, "WITH") ? ANY_INSTANT : type;
    }
    return type;
  }

  /** Where the function or brackets start that hold a term and keep its type; -1 if none do. */
  private int keepingTypeAround(int start) {
    if (!sql.is(start - 1, "(")) {
      return -1;
    }
    if (sql.is(start - 2, KEEPING_TYPE)) {
      return start - 2;
    }
    boolean plain = !sql.isName(start - 2) || sql.is(start - 2, BEFORE_TERM);
    return plain && sql.is(endOfTerm(start), ")") ? start - 1 : -1;
  }

  /** The BETWEEN or IN of which a use is a bound or an item; -1 if there is none. */
  private int rangeOrListBefore(int use) {
    if (sql.is(use - 1, "BETWEEN")) {
      return use - 1;
    }
    if (sql.is(use - 1, "AND")) {
      int lower = sql.startOfOperand(use - 1);
      for (int i = use - 2; i >= lower; i--) {
        if (sql.is(i, "BETWEEN")) {
          return i;
        }
      }
      return -1;
    }
    int before = use - 1;
    while (sql.is(before, ",")) {
      before = sql.startOfOperand(before) - 1;
    }
    return sql.is(before, "(") && sql.is(before - 1, "IN") ? before - 1 : -1;
  }

  /** The token after a value and what keeps its type, as in {@code TRUNC(UPDATED) + 1/24}. */
  private int endOfTerm(int start) {
    int bracket = sql.is(start, KEEPING_TYPE) ? start + 1 : start;
    int end = sql.is(bracket, "(") ? sql.afterBrackets(bracket) : start + 1;
    while (sql.is(end, "+", "-", "*", "/")) {
      if (sql.text(end + 1).matches("[\\d.]+")) {
        end += 2;
      } else if (sql.is(end + 1, "INTERVAL")) {
        end += 3;
        while (sql.is(end, INTERVAL_WORDS)) {
          end = sql.is(end + 1, "(") ? sql.afterBrackets(end + 1) : end + 1;
        }
      } else {
        break;
      }
    }
    return end;
  }

  private @Nullable ColumnType ofColumnBefore(int operator) {
    int start = sql.startOfOperand(operator);
    return endOfTerm(start) == operator ? ofColumnAt(start) : null;
  }

  /** Null unless the term that starts there has the type of a column. */
  private @Nullable ColumnType ofColumnAt(int start) {
    int index = start;
    while (sql.is(index, KEEPING_TYPE) && sql.is(index + 1, "(")) {
      index += 2;
    }
    if (!sql.isName(index)
        || sql.is(index + 1, "(")
        || sql.is(endOfTerm(index), OPERATORS)
        || sql.is(endOfTerm(start), OPERATORS)) {
      return null;
    }
    ColumnType type = tables.typeOf(sql.text(index));
    if (type == null && result != null) {
      Column column = result.column(new ColumnName(sql.text(index)).column);
      type = column == null ? null : column.type();
    }
    return type != null && type.canBeKey() ? type : null;
  }
}
