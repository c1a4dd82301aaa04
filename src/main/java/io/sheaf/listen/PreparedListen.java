package io.sheaf.listen;

import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A listener whose settings fit the database. Running and checking both start from it. */
final class PreparedListen {
  final ListenSql sql;
  final Mark onSuccess;
  final @Nullable Mark onFailure;
  final @Nullable Mark onClaim;
  private final List<Column> inWhere;

  PreparedListen(
      ListenSql sql,
      Mark onSuccess,
      @Nullable Mark onFailure,
      @Nullable Mark onClaim,
      List<Column> inWhere) {
    this.sql = sql;
    this.onSuccess = onSuccess;
    this.onFailure = onFailure;
    this.onClaim = onClaim;
    this.inWhere = inWhere;
  }

  void describe(Database database, Description description) throws SQLException {
    description.writtenTable(
        sql.table,
        sql.key,
        Collections.emptyList(),
        database.catalog().constraints(sql.table).triggers());
    description.statement(sql.poll(Collections.emptyList()));
    description.statement(sql.fetch(1));
    sql.selection.shape().describe(database, description);
    for (Mark mark : marks()) {
      description.statement(mark.sql(sql.withKeys(1)));
    }
    for (ListenSql.Lock lock : ListenSql.Lock.values()) {
      if (lock != ListenSql.Lock.WAIT || onClaim != null) {
        description.statement(sql.state(1, lock));
      }
    }
    description.search(sql.table, sql.key);
    description.search(sql.table, inWhere);
  }

  List<Mark> marks() {
    return Stream.of(onClaim, onSuccess, onFailure)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }
}
