package io.sheaf.listen;

import io.sheaf.check.Check;
import io.sheaf.database.Database;
import io.sheaf.fetch.RowOutputs;
import io.sheaf.fetch.RowSource;
import io.sheaf.fetch.ShapeSettings;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ObjectTypes;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** LISTEN. It takes no documents, so an adapter runs it as a {@link Listening}. */
public final class ListenDefinition implements OperationDefinition {
  @Override
  public Access access() {
    return Access.LISTENS;
  }

  @Override
  public List<Field<?>> fields() {
    return ListenFields.all();
  }

  @Override
  public void run(Call call) {
    throw new CallException("Listen can only be a Start step. Use Get to read in mid-process.");
  }

  @Override
  public boolean check(Call call, Consumer<String> report) {
    Settings settings = call.settings();
    ListenSettings listen = new ListenSettings(settings);
    return Check.run(
        call,
        report,
        (database, description) -> {
          description.needsGrantsOf("SELECT * FROM " + settings.objectType());
          description.needsGrantsOf(settings.get(ListenFields.WHERE));
          listen.resolve(database).describe(database, description);
        });
  }

  @Override
  public List<String> objectTypes(Settings settings, int limit) {
    return ObjectTypes.list(settings, limit);
  }

  /** The import wizard asks for neither Where nor On Success. */
  @Override
  public Optional<String> responseProfile(Settings settings) {
    ShapeSettings shape = new ShapeSettings(settings);
    RowOutputs outputs = new RowOutputs(settings);
    return Optional.of(
        Database.read(
            settings,
            database ->
                outputs.profile(
                    shape.resolve(
                        database, RowSource.table(settings, database), Collections.emptyList()))));
  }
}
