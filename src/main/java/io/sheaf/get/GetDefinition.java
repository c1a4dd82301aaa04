package io.sheaf.get;

import io.sheaf.check.Check;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ObjectTypes;
import io.sheaf.profile.Schemas;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** GET. */
public final class GetDefinition implements OperationDefinition {
  @Override
  public Access access() {
    return Access.READS;
  }

  @Override
  public List<Field<?>> fields() {
    return GetFields.all();
  }

  @Override
  public void run(Call call) {
    Get.run(call);
  }

  @Override
  public boolean check(Call call, Consumer<String> report) {
    return Check.run(call, report, new GetCheck(call));
  }

  @Override
  public List<String> objectTypes(Settings settings, int limit) {
    return ObjectTypes.list(settings, limit);
  }

  @Override
  public Optional<String> requestProfile(Settings settings) {
    return Optional.of(
        Schemas.document(
            Database.read(settings, new GetSettings(settings)::resolve).parameters.schema()));
  }

  @Override
  public Optional<String> responseProfile(Settings settings) {
    GetSettings get = new GetSettings(settings);
    return Optional.of(get.outputs.profile(Database.read(settings, get::resolve).shape));
  }
}
