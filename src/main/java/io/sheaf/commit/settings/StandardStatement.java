package io.sheaf.commit.settings;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.DocumentProperty;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A user's statement or PL/SQL block, with its {@code :NAME} and {@code PROPERTY(name)} parameters
 * found.
 */
public final class StandardStatement {
  private static final String DDL =
      "CREATE|ALTER|DROP|TRUNCATE|RENAME|GRANT|REVOKE|COMMENT|ANALYZE|AUDIT|NOAUDIT|PURGE|FLASHBACK";
  private static final Pattern PARSED_AS_DATE =
      Pattern.compile("(?i)(?<![\\w$#.])(TO_DATE|TO_TIMESTAMP(?:_TZ)?)\\s*\\(\\s*$");

  /** These convert one argument to the type of another, so the type of a NULL shows in results. */
  private static final Pattern CONVERTS = Pattern.compile("(?i)\\b(?:NVL2?|DECODE)\\s*\\(");

  private static final Pattern CALL = Pattern.compile("(?is)\\s*\\{?\\s*CALL\\b.*");
  private static final Pattern DML =
      Pattern.compile("(?is)\\s*(?:INSERT|UPDATE|DELETE|MERGE)\\b.*");
  private static final Pattern INSERT = Pattern.compile("(?i)\\s*INSERT\\b");
  private static final Pattern BEFORE_TARGET =
      Pattern.compile("(?i)\\s*(?:(?:INSERT|MERGE)\\s+INTO|UPDATE)\\b");
  private static final Pattern NAME = Pattern.compile("\\s*((?:\"[^\"]*\"|[\\p{L}\\p{N}_$#.])++)");
  private static final String OBJECT_KINDS =
      "TABLE|INDEX|UNIQUE|VIEW|MATERIALIZED|SEQUENCE|SYNONYM|TRIGGER|PROCEDURE|FUNCTION|PACKAGE|TYPE|USER|SESSION|SYSTEM|GLOBAL|PUBLIC|RECYCLEBIN|ON|ALL|SELECT|INSERT|UPDATE|DELETE|EXECUTE|OR\\s+REPLACE";

  private static final Pattern OPENS_WITH_END =
      Pattern.compile("(?i)\\s*(COMMIT|ROLLBACK|SAVEPOINT|" + DDL + ")(?![\\w$#])");

  /** Most of these words can also name a column or variable, so what follows them decides. */
  private static final Pattern HOLDS_END =
      Pattern.compile(
          "(?i)(?:;|>>|\\b(?:BEGIN|THEN|ELSE|LOOP)\\b)\\s*("
              + "(?:COMMIT|ROLLBACK)(?=\\s*(?:;|$)|\\s+(?:WORK|WRITE|TO|COMMENT|FORCE|AND)\\b)"
              + "|SAVEPOINT(?=\\s+(?!END\\b)[\\w$#]+\\s*;)"
              + "|(?:"
              + DDL
              + ")(?=\\s+(?:"
              + OBJECT_KINDS
              + ")\\b))");

  private static final Pattern DYNAMIC_SQL =
      Pattern.compile("(?i)\\b(?:EXECUTE\\s+IMMEDIATE|EXEC_DDL_STATEMENT)\\b[\\s(]*");
  private static final Pattern QUOTED_DDL =
      Pattern.compile(
          "(?is)n?(?:'|q'.)(?:\\s|/\\*.*?\\*/|--[^\\n]*)*+(COMMIT|ROLLBACK|" + DDL + ")\\b");

  /** Stands for a parameter while the dialect rewrites the text. */
  private static final String GAP = "\0";

  private final List<String> textBetween = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();
  private final boolean countsRows;
  private final boolean onlyInserts;
  private final boolean converts;
  private final @Nullable String target;
  private final List<String> wholeTables;

  /** One place where a parameter stands. */
  private static final class Use {
    final String name;
    final boolean isProperty;

    /** The function that would parse it as a date; null if there is none. */
    final @Nullable String dateParser;

    Use(SqlText.Parameter parameter, String text, String codeBefore) {
      String property = DocumentProperty.nameIn(text.substring(parameter.start, parameter.end));
      String named = property == null ? parameter.name : property;
      if (named == null) {
        throw new SettingException(
            "parameters are bound by name, not by position. Name each after its field, as in VALUES"
                + " (:ID, :TITLE), or write PROPERTY(name).");
      }
      name = named;
      isProperty = property != null;
      Matcher call = PARSED_AS_DATE.matcher(codeBefore);
      dateParser = call.find() ? call.group(1) : null;
    }

    /** Its column's name among the parameters. */
    String label() {
      return isProperty ? DocumentProperty.written(name) : name;
    }
  }

  public StandardStatement(String text) {
    String whole = SqlText.code(text);
    refuseTransactionControl(text, whole);
    SqlText.refusePropertyAsList(whole);
    boolean block = SqlText.isBlock(whole);
    countsRows = DML.matcher(whole).matches();
    onlyInserts = INSERT.matcher(whole).lookingAt();
    converts = CONVERTS.matcher(whole).find();
    String code = SqlText.withoutTerminator(whole);
    if (!block && !countsRows && !CALL.matcher(code).matches()) {
      throw new SettingException(
          "it must begin with INSERT, UPDATE, DELETE, MERGE, CALL, BEGIN or DECLARE.");
    }
    if (!block && code.contains(";")) {
      throw new SettingException("it holds several statements. Put them between BEGIN and END;.");
    }
    wholeTables = WholeTables.in(text, code);
    Matcher into = BEFORE_TARGET.matcher(code);
    Matcher name = NAME.matcher(text);
    target =
        into.lookingAt() && name.region(into.end(), text.length()).lookingAt()
            ? name.group(1)
            : null;
    // A comment before CALL would hide it from the dialect.
    int start = CALL.matcher(code).matches() ? code.indexOf(code.trim()) : 0;
    for (SqlText.Parameter parameter : SqlText.parameters(code)) {
      textBetween.add(text.substring(start, parameter.start));
      uses.add(new Use(parameter, text, code.substring(start, parameter.start)));
      start = parameter.end;
    }
    textBetween.add(text.substring(start, code.length()));
  }

  /** A before or after statement. */
  static StandardStatement withoutFields(String text) {
    for (SqlText.Parameter parameter : SqlText.parameters(SqlText.code(text))) {
      if (DocumentProperty.nameIn(text.substring(parameter.start, parameter.end)) == null) {
        throw new SettingException(
            "it runs once for all records, so it can have no parameters from their fields. Write"
                + " the values into it, or use PROPERTY(name).");
      }
    }
    return new StandardStatement(text);
  }

  private static void refuseTransactionControl(String text, String code) {
    Matcher opening = OPENS_WITH_END.matcher(code);
    if (opening.lookingAt()) {
      throw endsTransaction(opening.group(1));
    }
    Matcher inner = HOLDS_END.matcher(code);
    if (inner.find()) {
      throw endsTransaction(inner.group(1));
    }
    Matcher dynamic = DYNAMIC_SQL.matcher(code);
    while (dynamic.find()) {
      Matcher quoted = QUOTED_DDL.matcher(text).region(dynamic.end(), text.length());
      if (quoted.lookingAt()) {
        throw endsTransaction(quoted.group(1));
      }
    }
  }

  private static SettingException endsTransaction(String word) {
    return new SettingException(
        "remove "
            + word.toUpperCase(Locale.ROOT)
            + ". DDL, COMMIT, ROLLBACK and SAVEPOINT would take the transaction out of Sheaf's"
            + " hands, and make its results untrue."
            + (word.equalsIgnoreCase("TRUNCATE")
                ? " DELETE empties a table inside the transaction."
                : ""));
  }

  /** The table that a plain INSERT, UPDATE or MERGE writes, as typed; otherwise null. */
  public @Nullable String target() {
    return target;
  }

  /** Whether it may delete or update rows, yet shows no whole table that could be locked. */
  public boolean changesUnlockedRows() {
    return !onlyInserts && wholeTables.isEmpty();
  }

  /** The tables, as typed, that it deletes from or updates without a condition. */
  public List<String> wholeTables() {
    return wholeTables;
  }

  /** False for a block or call, whose count says nothing about rows. */
  public boolean countsRows() {
    return countsRows;
  }

  /**
   * Oracle would print a bound date as 04-MAR-26 and parse that by the statement's mask, which
   * YYYY-MM-DD reads as 26 March of the year 4. Throws SettingException for such a call.
   */
  public void refuseParsedDates(Table parameterTable) {
    for (Use use : uses) {
      Column parameter = parameterTable.column(use.label());
      if (use.dateParser != null && parameter != null && parameter.type().isDate()) {
        throw new SettingException(
            (use.isProperty ? "" : ":")
                + parameter
                + " is bound as a date, like its column, and "
                + use.dateParser
                + " would misread it. Write the parameter alone, and give an unusual pattern in"
                + " Date Format.");
      }
    }
  }

  /**
   * The parameters as the columns of a table, typed like their namesakes in the object type. The
   * {@link #properties} come last.
   */
  public Table parameters(@Nullable Table objectType) {
    List<Column> columns = new ArrayList<>();
    for (Use use : uses) {
      if (!use.isProperty && Names.match(use.name, columns, Column::name) == null) {
        Column namesake = objectType == null ? null : objectType.column(use.name);
        columns.add(new Column(columns.size(), use.name, typeOf(namesake), Column.Source.NONE));
      }
    }
    for (String name : properties()) {
      List<Column> alike =
          objectType == null
              ? Collections.emptyList()
              : FieldNames.matching(name, objectType.columns(), Column::name);
      ColumnType type = typeOf(alike.size() == 1 ? alike.get(0) : null);
      columns.add(
          new Column(columns.size(), DocumentProperty.written(name), type, Column.Source.NONE));
    }
    return new Table(
        objectType == null ? ObjectName.NO_TABLE : objectType.name(), Table.Kind.TABLE, columns);
  }

  private static ColumnType typeOf(@Nullable Column namesake) {
    return namesake == null ? ColumnType.UNTYPED : namesake.type().asParameter();
  }

  /** Whether it has a parameter that a record's field fills. */
  public boolean hasFields() {
    return uses.stream().anyMatch(use -> !use.isProperty);
  }

  /** The names of the document properties that it takes. */
  public List<String> properties() {
    return uses.stream()
        .filter(use -> use.isProperty)
        .map(use -> use.name)
        .distinct()
        .collect(Collectors.toList());
  }

  /** The statement for the driver, with parameters that have no type. */
  public BoundSql sql(Dialect dialect) {
    return sql(parameters(null), dialect);
  }

  /** The statement for the driver, over the columns of {@link #parameters}. */
  public BoundSql sql(Table parameterTable, Dialect dialect) {
    BoundSql.Builder sql = new BoundSql.Builder(dialect);
    List<Column> columns =
        parameterTable.columns(uses.stream().map(Use::label).collect(Collectors.toList()));
    String[] pieces = dialect.asBlock(String.join(GAP, textBetween)).split(GAP, textBetween.size());
    for (int i = 0; i < columns.size(); i++) {
      boolean alone = converts && columns.get(i).type().kind() == ColumnType.Kind.UNTYPED;
      sql.add(pieces[i])
          .bind(columns.get(i), alone ? BoundSql.Value.AS_IF_ALONE : BoundSql.Value.PLAIN);
    }
    return sql.add(pieces[columns.size()]).build();
  }
}
