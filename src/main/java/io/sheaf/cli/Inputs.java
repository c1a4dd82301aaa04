package io.sheaf.cli;

import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The documents of a run: files, the files of folders, and standard input. */
final class Inputs implements AutoCloseable {
  private static final Path STANDARD_INPUT = Paths.get("-");

  private interface Content {
    InputStream open() throws IOException;
  }

  private final Map<String, String> sharedProperties;
  private final List<Document> documents = new ArrayList<>();
  // Pipes are read to their end first, so that no transaction waits for another command.
  private final Spool piped = new Spool();
  private long totalBytes;
  private long bytesRead;

  /** Every document gets these dynamic document properties. */
  Inputs(Map<String, String> sharedProperties) {
    this.sharedProperties = sharedProperties;
  }

  /**
   * Adds what the FILE arguments name. With none, that is one empty document, as at a Start step.
   */
  void addArguments(List<Path> paths, InputStream standardInput, OperationFile operation)
      throws IOException {
    if (Collections.frequency(paths, STANDARD_INPUT) > 1) {
      throw new CallException("Standard input can be read only once. Give - once.");
    }
    if (paths.isEmpty()) {
      addPiped("the empty document", null, 0, 0);
    }
    for (Path path : paths) {
      if (path.equals(STANDARD_INPUT)) {
        addStandardInput(standardInput, operation);
      } else {
        add(path);
      }
    }
  }

  /** A folder stands for its files, in name order, without hidden ones and subfolders. */
  private void add(Path path) throws IOException {
    for (Path file : Files.isDirectory(path) ? filesIn(path) : Collections.singletonList(path)) {
      TextFiles.requireReadable(file);
      if (Files.isRegularFile(file)) {
        totalBytes += Files.size(file);
        documents.add(new Input(file.toString(), file, () -> Files.newInputStream(file)));
      } else {
        try (InputStream pipe = Files.newInputStream(file)) {
          long start = spool(pipe);
          addPiped(file.toString(), file, start, piped.size());
        }
      }
    }
  }

  private void addStandardInput(InputStream in, OperationFile operation) throws IOException {
    long start = spool(in);
    long length = piped.size() - start;
    if (length == 0) {
      // As an empty document it would succeed, and hide that the command before it failed.
      throw new CallException(
          "Standard input is empty, so nothing was run. If a command is piped into this one, it"
              + " failed or had no output.");
    }
    List<Long> ends =
        operation.readsJson()
            ? ArrayEnds.in(piped.open(start, length), length)
            : Collections.singletonList(length);
    for (int i = 0; i < ends.size(); i++) {
      String name = (ends.size() == 1 ? "" : "document " + (i + 1) + " of ") + "standard input";
      addPiped(name, null, start + (i == 0 ? 0 : ends.get(i - 1)), start + ends.get(i));
    }
  }

  /** Returns where the content starts. */
  private long spool(InputStream in) throws IOException {
    long start = piped.size();
    IOUtils.copyLarge(in, new SinkStream(piped));
    return start;
  }

  private void addPiped(String name, @Nullable Path file, long start, long end) {
    totalBytes += end - start;
    documents.add(new Input(name, file, () -> piped.open(start, end - start)));
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> found =
          entries
              .filter(Files::isRegularFile)
              .filter(file -> !nameOf(file).startsWith("."))
              .sorted()
              .collect(Collectors.toList());
      if (found.isEmpty()) {
        throw new CallException(folder + " holds no files.");
      }
      return found;
    }
  }

  private static String nameOf(@Nullable Path path) {
    return path == null ? "" : Objects.toString(path.getFileName(), "");
  }

  List<Document> documents() {
    return documents;
  }

  /** Empty if there is nothing to read. */
  OptionalDouble fractionRead() {
    return totalBytes == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(Math.min(1, bytesRead / (double) totalBytes));
  }

  @Override
  public void close() {
    piped.close();
  }

  private final class Input implements Document {
    private final String name;
    private final @Nullable Path file;
    private final Content content;

    Input(String name, @Nullable Path file, Content content) {
      this.name = name;
      this.file = file;
      this.content = content;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public InputStream open() throws IOException {
      return new ProxyInputStream(content.open()) {
        @Override
        protected void afterRead(int count) {
          bytesRead += Math.max(0, count);
        }
      };
    }

    @Override
    public Map<String, String> properties() {
      Map<String, String> properties = new LinkedHashMap<>();
      if (file != null) {
        properties.put("fileName", nameOf(file));
        properties.put("folderName", nameOf(file.toAbsolutePath().normalize().getParent()));
      }
      properties.putAll(sharedProperties);
      return properties;
    }
  }
}
