package io.sheaf.get;

import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.Rejection;
import java.util.Collections;
import java.util.List;

/** What a statement needs to know of a request. */
interface RequestValues {
  /** Gives the text of the statement for single values. Its own are not to be bound. */
  RequestValues ONE_OF_EACH =
      new RequestValues() {
        @Override
        public boolean isNull(Parameters.Parameter parameter) {
          return false;
        }

        @Override
        public List<Object> values(Parameters.Parameter parameter, ColumnType type) {
          return Collections.singletonList(true);
        }

        @Override
        public List<Object> keys(Parameters.Parameter parameter, ColumnType type) {
          return values(parameter, type);
        }
      };

  /** Whether a parameter is {@code null} or {@code ""}. An empty array is neither. */
  boolean isNull(Parameters.Parameter parameter) throws Rejection;

  /** A parameter's values in a type, without those that are NULL. */
  List<Object> values(Parameters.Parameter parameter, ColumnType type) throws Rejection;

  /** Likewise, without those that no row of a key column can have. */
  List<Object> keys(Parameters.Parameter parameter, ColumnType type) throws Rejection;
}
