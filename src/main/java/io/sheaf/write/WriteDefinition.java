package io.sheaf.write;

import io.sheaf.operation.Call;
import io.sheaf.operation.Field;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.ObjectTypes;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** INSERT, UPDATE, UPSERT or DELETE. */
public final class WriteDefinition implements OperationDefinition {
  private final WriteKind kind;

  public WriteDefinition(WriteKind kind) {
    this.kind = kind;
  }

  @Override
  public Access access() {
    return Access.WRITES;
  }

  @Override
  public List<Field<?>> fields() {
    return ImportFields.followedBy(WriteFields.of(kind));
  }

  @Override
  public boolean needsContent(Settings settings) {
    return settings.get(WriteFields.QUERY).isEmpty();
  }

  @Override
  public void run(Call call) {
    WriteOperation.run(kind, call);
  }

  @Override
  public boolean check(Call call, Consumer<String> report) {
    return WriteOperation.check(kind, call, report);
  }

  @Override
  public List<String> objectTypes(Settings settings, int limit) {
    return ObjectTypes.listWithAnyTable(settings, limit);
  }

  @Override
  public Optional<String> requestProfile(Settings settings) {
    return Optional.of(WriteProfiles.request(kind, settings));
  }

  @Override
  public Optional<String> responseProfile(Settings settings) {
    return Optional.of(WriteProfiles.result(kind, settings));
  }
}
