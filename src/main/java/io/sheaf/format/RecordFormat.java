package io.sheaf.format;

import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.util.logging.Logger;

/** Takes one call's documents apart into records, and says how records make up an output. */
public interface RecordFormat {
  /** Takes records in their output's form. The arguments are valid only during the call. */
  interface Sink {

    void accept(byte[] bytes, int offset, int length, RecordValues values, RecordPosition place)
        throws Rejection;

    /** After a document's last record, and before the format keeps anything of that document. */
    default void endDocument() throws Rejection {}
  }

  /** Reads and closes a document. One that is rejected leaves no trace in this format. */
  void read(Document document, Sink sink) throws Rejection;

  /** After the last document, logs what the results do not show. */
  default void report(Logger logger) {}

  /** What stands between two records. */
  default byte[] separator() {
    return new byte[0];
  }

  /** What stands before an output's records. It may depend on the documents read. */
  default byte[] opening() {
    return new byte[0];
  }

  /** What stands after an output's records. It may depend on the documents read. */
  default byte[] closing() {
    return new byte[0];
  }
}
