package io.sheaf.fetch;

import io.sheaf.operation.Field;
import java.util.List;

/** The fields that say what a fetched row holds, and how rows are given out. */
public final class FetchFields {
  public static final Field<List<String>> COLUMNS =
      Field.names("columns", "Columns")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The columns to fetch, such as PO_NUMBER, VENDOR, or PO_LINES.QTY for a child"
                  + " table. A table with none listed gives all its columns.");

  public static final Field<List<String>> CHILD_TABLES =
      Field.names("childTables", "Child Tables")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The tables whose rows to nest in their parents, comma-separated and to any "
                  + "depth, such as PO_LINES, PO_NOTES. Blank means those in Relations, if any.");

  public static final Field<List<String>> ORDER_BY =
      Field.names("orderBy", "Order By")
          .withHelp(
              "The columns that order the rows, such as UPDATED DESC, ID. Blank means the "
                  + "primary key.");

  public static final Field<Long> RECORDS_PER_DOCUMENT =
      Field.integer("recordsPerDocument", "Records Per Document", 1, 0, Long.MAX_VALUE)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "How many rows each output holds: 1 gives each row as an object, 500 gives "
                  + "arrays of up to 500, and 0 gives one array of all.");

  private FetchFields() {}
}
