package io.sheaf.procedure;

import io.sheaf.check.Check;
import io.sheaf.commit.DocumentLoop;
import io.sheaf.commit.Preview;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.procedure.call.CallWork;
import io.sheaf.procedure.settings.ProcedureFields;
import io.sheaf.procedure.settings.ProcedureSettings;
import io.sheaf.profile.ImportFields;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    try (Database database = Database.open(call, "PROCEDURE")) {
      CallWork work =
          database.orStop(
              unused ->
                  new CallWork(call, settings, database, settings.fixedValues(database).workOut()));
      Receipts receipts = receipts(settings, database, work);
      DocumentLoop.run(call, settings.commit, database, receipts, catalog -> work);
    }
  }

  @Override
  public boolean check(Call call, Consumer<String> report) {
    ProcedureSettings settings = new ProcedureSettings(call.settings());
    return Check.run(
        call,
        report,
        (database, description) -> {
          FixedValues fixed = settings.fixedValues(database);
          CallWork work = new CallWork(call, settings, database, fixed);
          new Preview<>(settings.commit, work, description)
              .describe(
                  call.documents(),
                  database,
                  receipts(settings, database, work),
                  () -> work.describe(description));
          fixed.statements().forEach(description::statement);
        });
  }

  private static @Nullable Receipts receipts(
      ProcedureSettings settings, Database database, CallWork work) {
    if (!settings.argumentValues.isEmpty()) {
      Receipts.requireScope(
          database,
          settings.commit.receipts,
          "PROCEDURE",
          work.routine(),
          ProcedureFields.ARGUMENT_VALUES);
    }
    return Receipts.open(database, settings.commit.receipts, "PROCEDURE", work.routine());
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
