package io.sheaf.lookup.settings;

import io.sheaf.fetch.RowShape;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a look-up adds to a record, and where that comes from. */
public final class MatchedColumns {
  /** The fields of a matched row. */
  public final RowShape shape;

  public final @Nullable UserQuery query;

  /** None in an import that does not name them. */
  public final KeyColumns keys;

  public final @Nullable Validity validity;

  /** The field that receives the match; null if the row's fields join the record's own. */
  public final @Nullable String target;

  public final LookupFields.Matches matches;

  MatchedColumns(
      RowShape shape,
      @Nullable UserQuery query,
      KeyColumns keys,
      @Nullable Validity validity,
      @Nullable String target,
      LookupFields.Matches matches) {
    this.shape = shape;
    this.query = query;
    this.keys = keys;
    this.validity = validity;
    this.target = target;
    this.matches = matches;
  }

  /** The fields that a record gains, in order. */
  public List<String> addedFields() {
    return target == null ? shape.fields() : Collections.singletonList(target);
  }

  /** A problem with the record at a place. It names the table, if the rows come from one. */
  public Problem problem(ErrorCode code, String place, String text) {
    return new Problem(code, tableName(), place, text);
  }

  /** Empty for the user's own query. */
  public String tableName() {
    return query == null ? shape.source().toString() : "";
  }
}
