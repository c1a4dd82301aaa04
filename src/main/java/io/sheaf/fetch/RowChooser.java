package io.sheaf.fetch;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides who gets each fetched row. */
public interface RowChooser {
  /** The groups of a row whose values begin with the selection's keys; none to pass it over. */
  List<RowGroup> groupsOf(@Nullable Object[] keys) throws SQLException;
}
