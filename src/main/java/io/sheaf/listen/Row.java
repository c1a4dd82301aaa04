package io.sheaf.listen;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.value.ValueMessages;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.codec.binary.Hex;
import org.jspecify.annotations.Nullable;

/** A row of the table, as one query saw it. */
final class Row {
  final Object[] key;

  /** The key in a form that has equals. */
  final Object id;

  /** Likewise the values in the columns of On Claim, if the query read them. */
  final List<@Nullable Object> claim;

  final boolean due;

  Row(List<Column> keyColumns, Object[] key, List<@Nullable Object> claim, boolean due) {
    this.key = key;
    this.id = Keys.comparable(keyColumns, key);
    this.claim = claim;
    this.due = due;
  }

  /** For a report, not for a log. */
  String name() {
    return "the row with the key "
        + Arrays.stream(key)
            .map(part -> part instanceof byte[] ? Hex.encodeHexString((byte[]) part) : part)
            .map(part -> ValueMessages.quoted(part.toString()))
            .collect(Collectors.joining(", "));
  }
}
