package io.sheaf.write.plan;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Column;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.write.input.Row;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** The rules of Version Column. */
public final class Versions {
  private Versions() {}

  /** A date column may have cut the fractions that told two versions apart. */
  static boolean appliesEqual(Column version) {
    return version.type().isDate();
  }

  /** Refuses a root whose version cannot be compared with the stored one. */
  static void require(Row row) throws Rejection {
    Column version = row.target.version;
    if (version == null) {
      return;
    }
    Object value = row.values[version.index()];
    if (value == null) {
      throw row.reject(
          ErrorCode.MISSING_VERSION,
          "The version " + version + " is missing, null or empty. Give it in every record.");
    }
    if (!appliesEqual(version) && !version.type().holdsExactly(value)) {
      throw row.reject(
          ErrorCode.INVALID_VALUE,
          "Column "
              + version
              + " cannot hold the version exactly, so a later one could be taken for older. Widen"
              + " the column, or correct the version.");
    }
  }

  /** Whether the stored row, which holds its values by column index, is to be left alone. */
  public static boolean isOutdated(Row row, @Nullable Object[] stored) {
    Column version = row.target.version;
    Object held = version == null ? null : stored[version.index()];
    if (version == null || held == null) {
      return false;
    }
    return isOutdated(
        row,
        version,
        compare(version.type().cut(requireNonNull(row.values[version.index()])), held));
  }

  /** Likewise after a delete, whose version no column has cut. */
  public static boolean isOutdatedByDelete(Row row, Object deletedAt) {
    Column version = requireNonNull(row.target.version);
    return isOutdated(
        row, version, compare(requireNonNull(row.values[version.index()]), deletedAt));
  }

  private static boolean isOutdated(Row row, Column version, int order) {
    return order < 0 || (order == 0 && !row.deletes() && !appliesEqual(version));
  }

  private static int compare(Object given, Object held) {
    if (given instanceof BigDecimal) {
      return ((BigDecimal) given).compareTo((BigDecimal) held);
    }
    return given instanceof LocalDateTime
        ? ((LocalDateTime) given).compareTo((LocalDateTime) held)
        : ((OffsetDateTime) given).toInstant().compareTo(((OffsetDateTime) held).toInstant());
  }
}
