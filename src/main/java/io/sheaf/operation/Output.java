package io.sheaf.operation;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** One output document. Its content is written before the call that hands it over returns. */
public final class Output {
  /** Streams a document's bytes. It leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Content content;
  private final Map<String, String> properties;
  private final Map<String, String> trackedProperties;

  public Output(Content content, Map<String, String> properties) {
    this(content, properties, Collections.emptyMap());
  }

  public Output(
      Content content, Map<String, String> properties, Map<String, String> trackedProperties) {
    this.content = content;
    this.properties = properties;
    this.trackedProperties = trackedProperties;
  }

  /** The same output, with each of these properties that it lacks set to empty. */
  public Output withEmptyProperties(Set<String> names) {
    Map<String, String> all = new LinkedHashMap<>(properties);
    names.forEach(name -> all.putIfAbsent(name, ""));
    return new Output(content, all, trackedProperties);
  }

  public void writeTo(OutputStream out) throws IOException {
    content.writeTo(out);
  }

  /** The dynamic document properties. */
  public Map<String, String> properties() {
    return properties;
  }

  public Map<String, String> trackedProperties() {
    return trackedProperties;
  }
}
