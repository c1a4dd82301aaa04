package io.sheaf.database.sql;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.Bind;
import io.sheaf.database.type.ColumnType;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A statement's text, and the column whose value goes into each of its placeholders. */
public final class BoundSql {
  /** What a placeholder gets. All but the first two serve rows that leave the column out. */
  public enum Value {
    PLAIN,
    /** The same, and bound as it would be alone, even if that splits the batch. */
    AS_IF_ALONE,
    /** The column's constant default, if the row leaves it out. */
    OR_DEFAULT,
    /** NULL, if the row leaves it out. */
    IF_GIVEN,
    /** 1 if the row gives the column, and 0 if not. */
    IS_GIVEN
  }

  /** The values for one execution. */
  public interface Row {
    /** By column index. */
    @Nullable Object[] values();

    /** The columns that it gives. */
    BitSet given();
  }

  private static final ColumnType FLAG = new ColumnType(ColumnType.Kind.INTEGER, "INTEGER", 1, 0);

  public final String text;
  public final List<Column> binds;
  private final Value[] values;

  private BoundSql(String text, List<Column> binds, Value[] values) {
    this.text = text;
    this.binds = binds;
    this.values = values;
  }

  /** Sets all placeholders. */
  public void bind(Binder binder, PreparedStatement statement, Row row) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      binder.bind(statement, i + 1, typeOf(i), valueOf(i, row.values(), row.given()));
    }
  }

  /** As {@link #bind} and {@code addBatch} for each row, in a way that keeps the batch whole. */
  public void addBatch(Binder binder, PreparedStatement statement, List<? extends Row> rows)
      throws SQLException {
    Bind[] setters = new Bind[values.length];
    Arrays.setAll(setters, i -> setter(binder, i, rows));
    for (Row row : rows) {
      @Nullable Object[] its = row.values();
      BitSet given = row.given();
      for (int i = 0; i < setters.length; i++) {
        setters[i].set(statement, i + 1, valueOf(i, its, given));
      }
      statement.addBatch();
    }
  }

  private Bind setter(Binder binder, int placeholder, List<? extends Row> rows) {
    ColumnType type = typeOf(placeholder);
    return values[placeholder] == Value.AS_IF_ALONE
        ? (statement, index, value) -> binder.bind(statement, index, type, value)
        : binder.forBatch(type, valuesOf(placeholder, rows));
  }

  /** A view, since few types need a look at it. */
  private List<@Nullable Object> valuesOf(int placeholder, List<? extends Row> rows) {
    return new AbstractList<@Nullable Object>() {
      @Override
      public @Nullable Object get(int row) {
        return valueOf(placeholder, rows.get(row).values(), rows.get(row).given());
      }

      @Override
      public int size() {
        return rows.size();
      }
    };
  }

  private ColumnType typeOf(int placeholder) {
    return values[placeholder] == Value.IS_GIVEN ? FLAG : binds.get(placeholder).type();
  }

  private @Nullable Object valueOf(int placeholder, @Nullable Object[] row, BitSet given) {
    Column column = binds.get(placeholder);
    Value wanted = values[placeholder];
    if (wanted == Value.IS_GIVEN) {
      return given.get(column.index()) ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    Object value = row[column.index()];
    if ((wanted == Value.OR_DEFAULT || wanted == Value.IF_GIVEN) && !given.get(column.index())) {
      value = wanted == Value.OR_DEFAULT ? column.constantDefault() : null;
    }
    return value == null ? null : column.type().cut(value);
  }

  /** Keeps the text and its binds in step. */
  public static final class Builder {
    private final Dialect dialect;
    private final StringBuilder text = new StringBuilder();
    private final List<Column> binds = new ArrayList<>();
    private final List<Value> values = new ArrayList<>();

    public Builder(Dialect dialect) {
      this.dialect = dialect;
    }

    public Builder add(String sql) {
      text.append(sql);
      return this;
    }

    public Builder bind(Column column) {
      return bind(column, Value.PLAIN);
    }

    public Builder bind(Column column, Value value) {
      binds.add(column);
      values.add(value);
      return add(dialect.placeholder(value == Value.IS_GIVEN ? FLAG : column.type()));
    }

    public Builder each(List<Column> columns, String separator, Consumer<Column> part) {
      for (int i = 0; i < columns.size(); i++) {
        add(i == 0 ? "" : separator);
        part.accept(columns.get(i));
      }
      return this;
    }

    public BoundSql build() {
      return new BoundSql(text.toString(), binds, values.toArray(new Value[0]));
    }
  }
}
