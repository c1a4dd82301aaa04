package io.sheaf.procedure.input;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.type.ColumnType;
import io.sheaf.format.NamePath;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a value that is too large for its field or element. The database would too, but without
 * saying which it is, and only as the call's own failure.
 */
final class PartSizes {
  private PartSizes() {}

  /** A whole argument has no size, even where it is declared like a column. */
  static void check(List<Argument> inputs, Map<?, ?> given) throws Rejection {
    for (Argument input : inputs) {
      ColumnType type = input.type().values();
      if (type.isComposite()) {
        check(input.name(), type, given.get(input.name()));
      }
    }
  }

  private static void check(Object step, ColumnType type, @Nullable Object value) throws Rejection {
    try {
      if (value instanceof Map) {
        for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
          check(
              field.getKey(),
              requireNonNull(type.attributes().get(field.getKey())),
              field.getValue());
        }
      } else if (value instanceof List) {
        int index = 0;
        for (Object element : (List<?>) value) {
          check(index++, type.element(), element);
        }
      } else if (value != null && type.size() > 0 && !type.isLarge()) {
        checkScalar(type, value);
      }
    } catch (Rejection e) {
      Problem inner = e.problem();
      String path = "/" + NamePath.escape(step.toString()) + inner.path();
      throw new Rejection(new Problem(inner.code(), inner.table(), path, inner.text()));
    }
  }

  private static void checkScalar(ColumnType type, Object value) throws Rejection {
    if (value instanceof String && !type.holdsExactly(value)) {
      throw ValueMessages.invalid(
          (String) value, "has more than " + type.size() + " characters. Shorten it.");
    }
    if (value instanceof byte[] && !type.holdsExactly(value)) {
      throw new Rejection(
          ErrorCode.INVALID_VALUE, "it has more than " + type.size() + " bytes. Shorten it.");
    }
    if (type.kind() == ColumnType.Kind.NUMBER && type.scale() != ColumnType.FLOATING) {
      BigDecimal rounded = ((BigDecimal) value).setScale(type.scale(), RoundingMode.HALF_UP);
      if (rounded.precision() > type.size()) {
        throw ValueMessages.invalid(
            value.toString(),
            "is too large for "
                + type.size()
                + " digits, "
                + type.scale()
                + " of them decimals. Correct the number.");
      }
    }
  }
}
