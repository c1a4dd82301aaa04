package io.sheaf.commit.receipt;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.database.Database;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.ErrorCode;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.codec.binary.Hex;
import org.jspecify.annotations.Nullable;

/**
 * The versions at which one table's rows were deleted, as rows of the receipt table. This is
 * version 1 of a stored form. Its scope has slashes, which no scope of receipts has.
 */
public final class DeletedVersions {
  private static final int LONGEST_VERSION = 64;

  private final ReceiptTable table;
  private final List<Column> key;

  /** For each text column of the key. */
  private final Map<Column, KeySpelling> spellings = new LinkedHashMap<>();

  public DeletedVersions(
      Database database,
      ReceiptSettings settings,
      Table subject,
      List<Column> key,
      Column version) {
    Table receipts = ReceiptTable.require(database, settings);
    this.key = new ArrayList<>(key);
    this.key.sort(Comparator.comparing(Column::name));
    List<String> scope = new ArrayList<>();
    Collections.addAll(
        scope, "DELETED", ReceiptTable.inScope(subject.name(), receipts), version.name());
    this.key.forEach(column -> scope.add(column.name()));
    table = new ReceiptTable(database, receipts, scope);
    for (Column column : this.key) {
      if (!KeyMatch.isExact(Collections.singletonList(column))) {
        spellings.put(column, new KeySpelling(database, subject, column));
      }
    }
  }

  /** The stored form of a row's key. The row has its values by column index. */
  public String keyOf(@Nullable Object[] row) throws SQLException {
    List<String> parts = new ArrayList<>(key.size());
    for (Column column : key) {
      Object value = column.type().comparable(requireNonNull(row[column.index()]));
      KeySpelling spelling = spellings.get(column);
      parts.add(spelling == null ? text(value) : spelling.of(text(value)));
    }
    return ReceiptForm.name(parts, ReceiptForm.LONGEST_KEY);
  }

  /** The versions of those keys that have one, each of the same Java type as the example. */
  public Map<String, Object> read(Collection<String> keys, Object example) throws SQLException {
    Map<String, Object> versions = new HashMap<>();
    table.digests(keys).forEach((name, text) -> versions.put(name, version(text, example)));
    return versions;
  }

  /** Stores versions. Those keys that have one already must be among the known. */
  public void write(Map<String, Object> versions, Set<String> known) throws SQLException {
    List<Receipt> rows = new ArrayList<>();
    versions.forEach((name, version) -> rows.add(new Receipt(name, versionText(version), false)));
    table.delete(rows.stream().filter(row -> known.contains(row.key)).collect(Collectors.toList()));
    if (!table.insert(rows)) {
      throw unfit("refuses a delete's version as a duplicate. Remove any further unique key.");
    }
  }

  public List<String> statements() {
    List<String> statements = new ArrayList<>(table.statements());
    spellings.values().forEach(spelling -> statements.add(spelling.query));
    return statements;
  }

  private static String versionText(Object version) {
    String text =
        text(version instanceof OffsetDateTime ? ((OffsetDateTime) version).toInstant() : version);
    return text.length() <= LONGEST_VERSION
        ? text
        : ((BigDecimal) version).stripTrailingZeros().toString();
  }

  private static String text(Object value) {
    if (value instanceof BigDecimal) {
      return ReceiptForm.number(value.toString());
    }
    if (value instanceof LocalDateTime) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((LocalDateTime) value);
    }
    if (value instanceof Instant) {
      return text(LocalDateTime.ofInstant((Instant) value, ZoneOffset.UTC)) + "Z";
    }
    return value instanceof ByteBuffer ? Hex.encodeHexString((ByteBuffer) value) : value.toString();
  }

  private static Object version(String text, Object example) {
    try {
      if (example instanceof BigDecimal) {
        return new BigDecimal(text);
      }
      return example instanceof LocalDateTime
          ? LocalDateTime.parse(text)
          : OffsetDateTime.parse(text);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw unfit(
          "remembers deletes with versions of another type than Version Column has now. Delete its"
              + " rows whose RECEIPT_SCOPE begins with DELETED/ and the table's name.");
    }
  }

  private static WriteAborted unfit(String cause) {
    return WriteAborted.failed(ErrorCode.RECEIPT_TABLE, "The receipt table " + cause);
  }
}
