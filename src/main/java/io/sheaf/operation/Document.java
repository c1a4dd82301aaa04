package io.sheaf.operation;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** One input of a call. */
public interface Document {
  /** What messages call it, such as "document 3" or a file's name. */
  String name();

  /** The content. It can be opened only once, may be larger than the heap, and must be closed. */
  InputStream open() throws IOException;

  /** The dynamic document properties. */
  Map<String, String> properties();
}
