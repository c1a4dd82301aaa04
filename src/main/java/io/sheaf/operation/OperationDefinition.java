package io.sheaf.operation;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All that an adapter needs of one operation: its fields, its runner and its profiles. */
public interface OperationDefinition {
  /** What an operation does with the database. */
  enum Access {
    NONE,
    READS,
    WRITES,
    /** It reads and marks rows by itself, and takes no documents. */
    LISTENS
  }

  /** The one object type of the operations that use no database. */
  String DOCUMENTS = "documents";

  Access access();

  /** In the order of the form, those that only the import wizard asks for included. */
  List<Field<?>> fields();

  /** Whether it has nothing to do without a document's content. */
  default boolean needsContent(Settings settings) {
    return false;
  }

  /**
   * Gives every document of the call its result.
   *
   * @throws CallException if the call cannot go on; nothing is stored then
   */
  void run(Call call);

  /**
   * Reports what {@link #run} would do with the call's documents, or without any for a record with
   * every field. It gives them no results.
   *
   * @return whether the operation can run
   * @throws CallException if the settings are wrong, or there is no connection
   */
  default boolean check(Call call, Consumer<String> report) {
    throw new CallException(
        "This operation uses no database, so there is nothing to check. Just run it.");
  }

  /** The ids that import offers, up to the most that the runtime takes. */
  default List<String> objectTypes(Settings settings, int limit) {
    return Collections.singletonList(DOCUMENTS);
  }

  /** A JSON Schema; empty where the user chooses the profile. */
  default Optional<String> requestProfile(Settings settings) {
    return Optional.empty();
  }

  /** A JSON Schema; empty where the user chooses the profile. */
  default Optional<String> responseProfile(Settings settings) {
    return Optional.empty();
  }
}
