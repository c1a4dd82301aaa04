package io.sheaf.procedure;

import io.sheaf.commit.CallOperation;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.procedure.call.RoutineCaller;
import io.sheaf.procedure.settings.ProcedureFields;
import io.sheaf.procedure.settings.ProcedureSettings;
import io.sheaf.profile.ImportFields;
import java.util.List;
import java.util.Optional;

/** PROCEDURE. */
public final class ProcedureDefinition implements OperationDefinition {
  @Override
  public Access access() {
    return Access.WRITES;
  }

  @Override
  public List<Field<?>> fields() {
    return ImportFields.followedBy(ProcedureFields.all());
  }

  @Override
  public void run(Call call) {
    ProcedureSettings settings = new ProcedureSettings(call.settings());
    CallOperation.run(
        call, settings.commit, database -> new RoutineCaller(call.settings(), settings, database));
  }

  @Override
  public List<String> objectTypes(Settings settings, int limit) {
    return ProcedureImport.objectTypes(settings, limit);
  }

  @Override
  public Optional<String> requestProfile(Settings settings) {
    return Optional.of(ProcedureImport.request(settings));
  }

  @Override
  public Optional<String> responseProfile(Settings settings) {
    return Optional.of(ProcedureImport.result(settings));
  }
}
