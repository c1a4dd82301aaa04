package io.sheaf.benchmark;

import io.sheaf.engine.OperationKind;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Sheaf's side of a write. An earlier call has left the catalog in the connector's cache. */
record WriteSide(Link link, OperationKind kind, String table, Map<String, String> settings) {
  Side of(String name, List<byte[]> documents, Side.Action prepare, Side.Digest stored) {
    Map<String, Object> fields = link.fields();
    fields.putAll(settings);
    SheafRun sheaf = new SheafRun(kind, table, fields, OutputStream.nullOutputStream());
    return new Side(
        name,
        documents.size(),
        () -> {
          prepare.run();
          sheaf.execute(1, unused -> new ByteArrayInputStream(new byte[] {'[', ']'}));
        },
        () -> {
          sheaf.execute(
              documents.size(), number -> new ByteArrayInputStream(documents.get(number)));
          return stored;
        });
  }
}
