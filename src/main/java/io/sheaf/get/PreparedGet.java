package io.sheaf.get;

import io.sheaf.database.dialect.Dialect;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.Selection;
import io.sheaf.operation.Rejection;
import java.util.Arrays;
import java.util.function.LongFunction;

/** A Get whose settings fit the database. Running, import and checking all start from it. */
final class PreparedGet {
  final RowShape shape;
  final Parameters parameters;
  final Selection selection;
  final KeyConditions keys;

  /** {@link Long#MAX_VALUE} for all. */
  final long maxRows;

  private final Dialect dialect;
  private final SqlPart filter;
  private final LongFunction<String> ending;

  /**
   * @param filter the statement up to the conditions on the keys
   * @param ending what follows those, for the most rows that are to be read
   */
  PreparedGet(
      Dialect dialect,
      Parameters parameters,
      Selection selection,
      SqlPart filter,
      KeyConditions keys,
      LongFunction<String> ending,
      long maxRows) {
    this.dialect = dialect;
    this.shape = selection.shape();
    this.parameters = parameters;
    this.selection = selection;
    this.filter = filter;
    this.keys = keys;
    this.ending = ending;
    this.maxRows = maxRows;
  }

  /** The whole statement for one request. */
  RequestSql statement(RequestValues request) throws Rejection {
    SqlPart whole = SqlPart.of(Arrays.asList(filter, keys, SqlPart.text(ending(maxRows))));
    return new RequestSql(whole, request, dialect);
  }

  /** The part of a request's statement before its key. Requests that agree in it can share one. */
  RequestSql filter(RequestValues request) throws Rejection {
    return new RequestSql(filter, request, dialect);
  }

  String ending(long mostRows) {
    return ending.apply(mostRows);
  }
}
