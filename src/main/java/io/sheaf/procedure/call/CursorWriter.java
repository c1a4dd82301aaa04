package io.sheaf.procedure.call;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.ErrorCode;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes cursors as arrays, a row at a time. */
final class CursorWriter {
  static final int FETCH_SIZE = 500;

  private final Database database;
  private final ValueWriter writer;

  CursorWriter(Database database, ValueWriter writer) {
    this.database = database;
    this.writer = writer;
  }

  void write(ResultSet rows, JsonGenerator json) throws SQLException, IOException {
    List<Column> columns = database.dialect().columns(rows.getMetaData());
    List<String> names = distinctNames(columns);
    List<ColumnType> types = new ArrayList<>();
    for (Column column : columns) {
      types.add(typeOf(column));
    }
    if (types.stream().noneMatch(ColumnType::isLarge)) {
      rows.setFetchSize(FETCH_SIZE);
    }
    json.writeStartArray();
    while (database.next(rows)) {
      WriteAborted.ifInterrupted();
      json.writeStartObject();
      for (int i = 0; i < types.size(); i++) {
        json.writeFieldName(names.get(i));
        database.binder().copy(rows, i + 1, types.get(i), json, writer);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private ColumnType typeOf(Column column) throws SQLException {
    ColumnType type = database.catalog().complete(column.type());
    if (!database.dialect().canFetchAsIs(type)) {
      throw WriteAborted.failed(
          ErrorCode.UNSUPPORTED_TYPE,
          "A cursor's column "
              + column
              + " has the type "
              + type.name()
              + ", which Sheaf cannot fetch. Have the routine convert it to text.");
    }
    return type;
  }

  /** A cursor over a join can have two columns of one name; the second becomes NAME_2. */
  private static List<String> distinctNames(List<Column> columns) {
    Set<String> taken = columns.stream().map(Column::name).collect(Collectors.toSet());
    List<String> names = new ArrayList<>();
    for (Column column : columns) {
      String name = column.name();
      if (names.contains(name)) {
        int number = 2;
        while (!taken.add(name + "_" + number)) {
          number++;
        }
        name += "_" + number;
      }
      names.add(name);
    }
    return names;
  }
}
