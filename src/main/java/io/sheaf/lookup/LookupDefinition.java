package io.sheaf.lookup;

import io.sheaf.database.Database;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchSettings;
import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.ObjectTypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** LOOKUP. Without a sample record, the user chooses its request profile. */
public final class LookupDefinition implements OperationDefinition {
  @Override
  public Access access() {
    return Access.READS;
  }

  @Override
  public List<Field<?>> fields() {
    return ImportFields.followedBy(LookupFields.all());
  }

  @Override
  public boolean needsContent(Settings settings) {
    return true;
  }

  @Override
  public void run(Call call) {
    Lookup.run(call);
  }

  @Override
  public boolean check(Call call, Consumer<String> report) {
    return Lookup.check(call, report);
  }

  @Override
  public List<String> objectTypes(Settings settings, int limit) {
    return ObjectTypes.list(settings, limit);
  }

  @Override
  public Optional<String> requestProfile(Settings settings) {
    LookupProfiles profiles = new LookupProfiles(settings);
    settings.check();
    return profiles.request();
  }

  @Override
  public Optional<String> responseProfile(Settings settings) {
    LookupProfiles profiles = new LookupProfiles(settings);
    return Optional.of(
        profiles.response(Database.read(settings, new MatchSettings(settings)::resolve)));
  }
}
