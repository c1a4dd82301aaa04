package io.sheaf.commit.document;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.operation.Rejection;
import java.io.IOException;

/** Turns a record's tokens into what will run for it. */
public interface RecordPlanner extends RecordReader {
  /** Reads from the record's START_OBJECT to its END_OBJECT, or to the first fault. */
  void plan(PlannedRecord record, JsonParser json) throws IOException, Rejection;
}
