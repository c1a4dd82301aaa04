package io.sheaf.get;

import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.Selection;

/** The query for the top rows of a Get, on one connection. */
final class RootQuery {
  final RowShape shape;
  final Parameters parameters;
  final Selection selection;
  final SqlPart statement;

  RootQuery(RowShape shape, Parameters parameters, Selection selection, SqlPart statement) {
    this.shape = shape;
    this.parameters = parameters;
    this.selection = selection;
    this.statement = statement;
  }
}
