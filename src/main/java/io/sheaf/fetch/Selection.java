package io.sheaf.fetch;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that one query selects, and where a row's keys and fields stand among them. */
public final class Selection {
  private static final int NO_KEY = -1;

  final RowShape shape;
  private final Dialect dialect;
  private final List<Column> selected;

  /** What is read before a row is written: the caller's keys, then those that children refer to. */
  private final List<Column> keys;

  private final int[] keyPositions;
  private final int[] positions;
  private final int[] amongKeys;
  private final SerializedString[] names;

  private Selection(Dialect dialect, RowShape shape, List<Column> keys, List<Column> selected) {
    this.dialect = dialect;
    this.shape = shape;
    this.keys = keys;
    this.selected = selected;
    keyPositions = positions(keys);
    positions = positions(shape.columns());
    amongKeys = shape.columns().stream().mapToInt(keys::indexOf).toArray();
    names =
        shape.columns().stream()
            .map(column -> new SerializedString(column.name()))
            .toArray(SerializedString[]::new);
  }

  /**
   * Selects what rows of a shape need.
   *
   * @param leadingKeys the columns that decide where a row goes
   */
  public static Selection of(Dialect dialect, RowShape shape, List<Column> leadingKeys) {
    List<Column> keys = new ArrayList<>(leadingKeys);
    shape.children().forEach(child -> keys.addAll(child.parentColumns));
    // Keys come first, since reading a column discards any unread LONG on its left.
    List<Column> needed =
        Stream.concat(keys.stream(), shape.columns().stream())
            .distinct()
            .collect(Collectors.toList());
    return new Selection(dialect, shape, keys, needed);
  }

  /** Whether the source's own columns can be read, so that a user's query may run as it is. */
  public boolean needsNoConversion() {
    return selected.stream().allMatch(column -> sql(column).equals(column.sql()));
  }

  /** The same rows out of a user's query that runs as it is, with all its columns. */
  public Selection ofWholeQuery() {
    return new Selection(dialect, shape, keys, shape.source().columns());
  }

  public RowShape shape() {
    return shape;
  }

  /** The statement up to and including FROM. */
  public String select() {
    return selected.stream().map(this::sql).collect(Collectors.joining(", ", "SELECT ", " FROM "));
  }

  List<Column> columns() {
    return selected;
  }

  /**
   * A clause that limits the rows, with a space before it, which spares the database a full sort.
   * Oracle refuses it beside a LONG; the reading stops in time without it.
   */
  public String limit(long mostRows) {
    return mostRows <= Integer.MAX_VALUE
            && selected.stream().allMatch(column -> column.type().canBeKey())
        ? " FETCH FIRST " + mostRows + " ROWS ONLY"
        : "";
  }

  @Nullable Object[] readKeys(FetchSession session, ResultSet row) throws SQLException {
    @Nullable Object[] values = new Object[keyPositions.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = session.database().binder().read(row, keyPositions[i], keys.get(i).type());
    }
    return values;
  }

  /** One of the values that {@link #readKeys} gave. */
  @Nullable Object key(@Nullable Object[] values, Column column) {
    return values[keys.indexOf(column)];
  }

  /** Writes the row's columns as an object. */
  void write(FetchSession session, ResultSet row, @Nullable Object[] keyValues, JsonGenerator json)
      throws SQLException, IOException {
    json.writeStartObject();
    for (int i = 0; i < positions.length; i++) {
      ColumnType type = shape.columns().get(i).type();
      json.writeFieldName(names[i]);
      if (amongKeys[i] == NO_KEY) {
        session.database().binder().copy(row, positions[i], type, json, session.values());
      } else {
        session.values().write(json, type, keyValues[amongKeys[i]]);
      }
    }
    json.writeEndObject();
  }

  private String sql(Column column) {
    return dialect.selected(column.sql(), column.type());
  }

  private int[] positions(List<Column> columns) {
    return columns.stream().mapToInt(column -> selected.indexOf(column) + 1).toArray();
  }
}
