package io.sheaf.commit;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.document.RecordReader;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.sql.SQLException;

/**
 * Makes one call of a procedure for each record. It never commits, and takes its statements from
 * the database anew for each call, since the connection may have been replaced.
 *
 * @param <T> a record's arguments
 */
public interface RecordCaller<T> extends RecordReader {
  /** Reads from START_OBJECT to END_OBJECT. A rejection's path starts at the record. */
  T read(JsonParser json) throws IOException, Rejection;

  /**
   * Makes the call, and writes its outputs as one object.
   *
   * @throws Rejection after writing the whole object, for a call that did not succeed
   */
  void call(T arguments, JsonGenerator outputs) throws SQLException, IOException, Rejection;

  /** For the default scope of receipts. */
  ObjectName routine();

  /**
   * Whether {@link #call} undoes its own work before it throws, and throws {@link TransactionEnded}
   * where that is so. That saves the round trips of a savepoint.
   */
  default boolean guardsItself() {
    return false;
  }
}
