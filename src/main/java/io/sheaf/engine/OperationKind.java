package io.sheaf.engine;

import io.sheaf.get.GetDefinition;
import io.sheaf.grouping.GroupingDefinition;
import io.sheaf.listen.ListenDefinition;
import io.sheaf.lookup.LookupDefinition;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.procedure.ProcedureDefinition;
import io.sheaf.write.WriteDefinition;
import io.sheaf.write.settings.WriteKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The operations. Users' saved components hold these names. */
public enum OperationKind {
  INSERT("Insert", new WriteDefinition(WriteKind.INSERT)),
  UPDATE("Update", new WriteDefinition(WriteKind.UPDATE)),
  UPSERT("Upsert", new WriteDefinition(WriteKind.UPSERT)),
  DELETE("Delete", new WriteDefinition(WriteKind.DELETE)),
  GROUP("Group", GroupingDefinition.group()),
  BATCH("Batch", GroupingDefinition.batch()),
  LOOKUP("Look Up", new LookupDefinition()),
  GET("Get", new GetDefinition()),
  PROCEDURE("Call Procedure", new ProcedureDefinition()),
  LISTEN("Listen", new ListenDefinition());

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // A definition keeps no state.
  private final OperationDefinition definition;

  OperationKind(String label, OperationDefinition definition) {
    this.label = label;
    this.definition = definition;
  }

  /** The operation with exactly this id, if there is one. */
  public static @Nullable OperationKind named(@Nullable String id) {
    return Arrays.stream(values()).filter(kind -> kind.name().equals(id)).findAny().orElse(null);
  }

  public String label() {
    return label;
  }

  public OperationDefinition definition() {
    return definition;
  }

  public boolean usesDatabase() {
    return definition.access() != OperationDefinition.Access.NONE;
  }

  public boolean writes() {
    return definition.access() == OperationDefinition.Access.WRITES;
  }
}
