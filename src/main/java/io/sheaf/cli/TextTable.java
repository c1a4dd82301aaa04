package io.sheaf.cli;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.codec.binary.Hex;

/** Rows in aligned columns, for people to read. */
final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();
  private String footer = "";

  TextTable(String... headings) {
    rows.add(Arrays.asList(headings));
  }

  static TextTable of(ResultSet result, int limit) throws SQLException {
    String[] cells = new String[result.getMetaData().getColumnCount()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = result.getMetaData().getColumnLabel(i + 1);
    }
    TextTable table = new TextTable(cells.clone());
    while (result.next()) {
      if (table.rows.size() > limit) {
        table.footer = "(the first " + limit + " rows)\n";
        break;
      }
      for (int i = 0; i < cells.length; i++) {
        cells[i] = text(result, i + 1);
      }
      table.add(cells);
    }
    return table;
  }

  private static String text(ResultSet row, int column) throws SQLException {
    Object value = row.getObject(column);
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof byte[]) {
      return Hex.encodeHexString((byte[]) value).toUpperCase(Locale.ROOT);
    }
    return value == null ? "NULL" : row.getString(column);
  }

  void add(String... cells) {
    rows.add(
        Arrays.stream(cells)
            .map(cell -> Terminal.printable(cell.replaceAll("\\R", " ")))
            .collect(Collectors.toList()));
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    List<List<String>> lines = new ArrayList<>(rows);
    lines.add(
        1,
        Arrays.stream(widths).mapToObj(width -> repeat('-', width)).collect(Collectors.toList()));
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      int last = widths.length - 1;
      for (int column = 0; column < last; column++) {
        String cell = line.get(column);
        text.append(cell).append(repeat(' ', widths[column] - cell.length() + 2));
      }
      text.append(line.get(last)).append('\n');
    }
    return text.append(footer).toString();
  }

  static String repeat(char character, int count) {
    char[] characters = new char[count];
    Arrays.fill(characters, character);
    return new String(characters);
  }
}
