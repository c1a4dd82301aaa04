package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.Rejection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statement for one request, or its start: the text, and the values of its placeholders. */
final class RequestSql {
  /** What Oracle and PostgreSQL take in one statement. */
  private static final int MOST_BINDS = 65_535;

  private static final ColumnType ANY_NUMBER =
      new ColumnType(ColumnType.Kind.NUMBER, "number", 0, ColumnType.FLOATING);

  private final RequestValues request;
  private final Dialect dialect;
  private final StringBuilder text = new StringBuilder();
  private final List<ColumnType> types = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();
  private int listed;
  private boolean padsLists = true;

  /**
   * @throws Rejection if a value does not suit its use
   */
  RequestSql(SqlPart statement, RequestValues request, Dialect dialect) throws Rejection {
    this.request = request;
    this.dialect = dialect;
    statement.addTo(this);
    if (values.size() > MOST_BINDS) {
      text.setLength(0);
      types.clear();
      values.clear();
      listed = 0;
      padsLists = false;
      statement.addTo(this);
    }
  }

  String text() {
    return text.toString();
  }

  int binds() {
    return values.size();
  }

  /** Whether the longest list of keys could follow it in one statement. */
  boolean hasRoomForKeys() {
    return binds() <= MOST_BINDS / 2;
  }

  /** It and what follows it as a statement, with its own values bound. The database closes that. */
  PreparedStatement prepare(Database database, String rest) throws SQLException {
    PreparedStatement statement = database.prepare(text + rest);
    for (int i = 0; i < values.size(); i++) {
      database.binder().bind(statement, i + 1, types.get(i), values.get(i));
    }
    return statement;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RequestSql
        && text().equals(((RequestSql) other).text())
        && Arrays.deepEquals(values.toArray(), ((RequestSql) other).values.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(values.toArray());
  }

  void add(String sql) {
    text.append(sql);
  }

  /**
   * @param inExpression whether it stands in a sum or a function, where nothing shows its type
   */
  void addValue(Parameters.Parameter parameter, ColumnType type, boolean inExpression)
      throws Rejection {
    List<Object> given = request.values(parameter, type);
    ColumnType bound = wideEnough(type, given);
    String placeholder = dialect.placeholder(bound);
    bind(
        inExpression ? ParameterTypes.castIfDate(placeholder, bound) : placeholder,
        bound,
        given.isEmpty() ? null : given.get(0));
  }

  /** For {@code :NAME IS NULL}, which needs no type and also suits an array. */
  void addPresence(Parameters.Parameter parameter) throws Rejection {
    bind(ParameterTypes.TEXT, request.isNull(parameter) ? null : "1");
  }

  void addList(SqlPart left, boolean negated, Parameters.Parameter parameter, ColumnType type)
      throws Rejection {
    List<Object> given = request.values(parameter, type);
    addList(left, negated, given, wideEnough(type, given));
  }

  void addKey(Column column, Parameters.Parameter parameter) throws Rejection {
    List<Object> given = request.keys(parameter, column.type());
    addList(SqlPart.text(column.sql() + " "), false, given, column.type());
  }

  /** Oracle limits a list's length, so a long one becomes several. */
  private void addList(SqlPart left, boolean negated, List<Object> items, ColumnType type)
      throws Rejection {
    listed += items.size();
    if (listed > Request.MOST_VALUES) {
      throw Request.tooManyValues("");
    }
    if (items.isEmpty()) {
      add(negated ? " 1 = 1 " : " 1 = 0 ");
      return;
    }
    int longest = dialect.longestList();
    add(items.size() > longest ? "(" : "");
    for (int from = 0; from < items.size(); from += longest) {
      add(from == 0 ? "" : negated ? " AND " : " OR ");
      left.addTo(this);
      add(negated ? "NOT IN (" : "IN (");
      addItems(items.subList(from, from + Math.min(items.size() - from, longest)), type);
      add(")");
    }
    add(items.size() > longest ? ")" : "");
  }

  private void addItems(List<Object> items, ColumnType type) {
    List<Object> sent = padsLists ? InList.padded(items) : items;
    for (int i = 0; i < sent.size(); i++) {
      add(i == 0 ? "" : ", ");
      bind(type, sent.get(i));
    }
  }

  private void bind(ColumnType type, @Nullable Object value) {
    bind(dialect.placeholder(type), type, value);
  }

  private void bind(String placeholder, ColumnType type, @Nullable Object value) {
    text.append(placeholder);
    types.add(type);
    values.add(value);
  }

  /**
   * Bound in its column's type, the 1.5 of {@code QTY > 1.5} could be rounded before it is
   * compared.
   */
  private static ColumnType wideEnough(ColumnType type, List<Object> given) {
    if (given.stream().allMatch(type::holdsExactly)) {
      return type;
    }
    if (type.kind() == ColumnType.Kind.INTEGER) {
      return ANY_NUMBER;
    }
    return ParameterTypes.isPlainDate(type) ? ParameterTypes.ANY_TIME : type;
  }
}
