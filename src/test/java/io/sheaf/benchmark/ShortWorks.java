package io.sheaf.benchmark;

import io.sheaf.engine.OperationKind;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Short writes to one table, in which the cost of a call and of a document shows most. */
final class ShortWorks {
  private static final DateTimeFormatter BOOMI_DATE =
      DateTimeFormatter.ofPattern("yyyyMMdd HHmmss.SSS");
  private static final double TARGET = 0.85;

  private final FlatTable table = new FlatTable(6, 0);
  private final FlatWorks flat;

  ShortWorks(Link link) {
    flat = new FlatWorks(link, 6, 0);
  }

  Comparison updates(String work, int count) {
    List<Object[]> rows = table.rows(count, 0);
    rows.forEach(row -> row[0] = 2 * (Long) row[0]);
    Side.Action fill = () -> flat.fillHalf(2 * count);
    Side.Run batches =
        () ->
            flat.inBatches(
                "UPDATE ITEMS SET C1 = ?, C2 = ?, C3 = ?, C4 = ?, C5 = ? WHERE ID = ?",
                rows,
                (row, statement) -> {
                  for (int column = 0; column < row.length; column++) {
                    statement.setObject(column == 0 ? row.length : column, row[column]);
                  }
                });
    return new Comparison(
        work,
        flat.sheaf("Sheaf", OperationKind.UPDATE, Map.of(), FlatWorks.documents(rows), fill),
        new Side("UPDATE batches of 1,000", count, fill, batches),
        TARGET);
  }

  /** Every value is a text, as from a flat file, and dates are in Boomi's own form. */
  Comparison texts(String work, int count) {
    List<Object[]> rows = table.rows(count, 0);
    for (Object[] row : rows) {
      Arrays.setAll(
          row,
          i -> row[i] instanceof LocalDateTime date ? BOOMI_DATE.format(date) : row[i].toString());
    }
    List<byte[]> documents =
        rows.stream()
            .map(
                row ->
                    "{'ID':'%s','C1':'%s','C2':'%s','C3':'%s','C4':'%s','C5':'%s'}"
                        .formatted(row)
                        .replace('\'', '"')
                        .getBytes(StandardCharsets.UTF_8))
            .toList();
    Side.Run batches =
        () ->
            flat.inBatches(
                table.insert(),
                rows,
                (row, statement) -> FlatTable.bind(parsed(row), statement, 1));
    return new Comparison(
        work,
        flat.sheaf("Sheaf", OperationKind.INSERT, Map.of(), documents, flat::empty),
        new Side("parsing, and JDBC batches of 1,000", count, flat::empty, batches),
        TARGET);
  }

  private static Object[] parsed(Object[] texts) {
    return new Object[] {
      Long.valueOf((String) texts[0]),
      Long.valueOf((String) texts[1]),
      texts[2],
      new BigDecimal((String) texts[3]),
      LocalDateTime.parse((String) texts[4], BOOMI_DATE),
      texts[5]
    };
  }
}
