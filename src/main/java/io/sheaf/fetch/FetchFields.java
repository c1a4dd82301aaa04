package io.sheaf.fetch;

import io.sheaf.operation.Field;
import java.util.List;

/** The fields that say what a fetched row holds, and how rows are given out. */
public final class FetchFields {
  public static final Field<List<String>> COLUMNS =
      Field.names("columns", "Columns")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The columns to fetch, comma-separated; TABLE.COLUMN for a child table. A table with"
                  + " none listed gives all.");

  public static final Field<List<String>> CHILD_TABLES =
      Field.names("childTables", "Child Tables")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The tables whose rows to nest in their parents, comma-separated, to any depth. Blank"
                  + " means those in Relations.");

  public static final Field<List<String>> ORDER_BY =
      Field.names("orderBy", "Order By")
          .withHelp(
              "The columns that order the rows, comma-separated, each with an optional DESC. Blank"
                  + " means the primary key.");

  public static final Field<Long> RECORDS_PER_DOCUMENT =
      Field.integer("recordsPerDocument", "Records Per Document", 1, 0, Long.MAX_VALUE)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "How many rows an output holds. With 1 each row is an object of its own,"
                  + " with more they come as arrays, and with 0 as one array of all.");

  private FetchFields() {}
}
