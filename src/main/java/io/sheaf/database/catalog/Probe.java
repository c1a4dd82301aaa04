package io.sheaf.database.catalog;

import java.util.Collections;

/**
 * A query whose answer changes with something that the catalog knows of some objects. It selects
 * one text a row, and binds each object's schema and name in turn. A NULL says that a further
 * change might not show.
 */
public interface Probe {
  String sql(int objects);

  /** From a query in which {@code %s} stands for the list {@code (?, ?), (?, ?)}. */
  static Probe ofList(String sql) {
    return objects -> sql.replace("%s", Dictionary.pairs(objects));
  }

  /** From a query about one object. */
  static Probe ofEach(String sql) {
    return objects -> String.join(" UNION ALL ", Collections.nCopies(objects, sql));
  }
}
