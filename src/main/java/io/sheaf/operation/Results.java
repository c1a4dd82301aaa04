package io.sheaf.operation;

import java.util.Iterator;
import java.util.List;

/** Takes the results of a call, on the calling thread only. Each input is finished exactly once. */
public interface Results {
  /** For a call that gives none. */
  Results NONE =
      new Results() {
        @Override
        public void add(Document input, Status status, String message, Output output) {}

        @Override
        public void addEmpty(Document input) {}

        @Override
        public void addAll(List<Document> inputs, Iterator<Output> outputs) {}
      };

  /** Finishes an input with one output. */
  void add(Document input, Status status, String message, Output output);

  /** Finishes an input that succeeded without an output of its own. */
  void addEmpty(Document input);

  /**
   * Finishes inputs that succeeded together, with all their outputs, of which there is at least
   * one. Boomi has no way to give an output to only some of them.
   */
  void addAll(List<Document> inputs, Iterator<Output> outputs);
}
