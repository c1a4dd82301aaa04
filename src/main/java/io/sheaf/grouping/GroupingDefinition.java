package io.sheaf.grouping;

import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import java.util.List;
import java.util.function.Consumer;

/** GROUP or BATCH. They use no database, and take any profile. */
public final class GroupingDefinition implements OperationDefinition {
  private final List<Field<?>> fields;
  private final Consumer<Call> runner;

  private GroupingDefinition(List<Field<?>> fields, Consumer<Call> runner) {
    this.fields = fields;
    this.runner = runner;
  }

  public static GroupingDefinition group() {
    return new GroupingDefinition(GroupingFields.ofGroup(), Grouping::group);
  }

  public static GroupingDefinition batch() {
    return new GroupingDefinition(GroupingFields.ofBatch(), Grouping::batch);
  }

  @Override
  public Access access() {
    return Access.NONE;
  }

  @Override
  public List<Field<?>> fields() {
    return fields;
  }

  @Override
  public boolean needsContent(Settings settings) {
    return true;
  }

  @Override
  public void run(Call call) {
    runner.accept(call);
  }
}
