package io.sheaf.boomi;

import com.boomi.connector.api.ConnectionTester;
import com.boomi.connector.api.ContentType;
import com.boomi.connector.api.ObjectDefinition;
import com.boomi.connector.api.ObjectDefinitionRole;
import com.boomi.connector.api.ObjectDefinitions;
import com.boomi.connector.api.ObjectType;
import com.boomi.connector.api.ObjectTypes;
import io.sheaf.database.Database;
import io.sheaf.engine.Profiles;
import java.util.Collection;
import java.util.Optional;

/** The import wizard and Test Connection. */
final class SheafBrowser implements ConnectionTester {
  private final Components components;

  SheafBrowser(Components components) {
    this.components = components;
  }

  @Override
  public void testConnection() {
    Stops.run(() -> Database.test(components.connectionSettings()));
  }

  @Override
  public ObjectTypes getObjectTypes() {
    ObjectTypes types = new ObjectTypes();
    Stops.run(
        () -> {
          for (String id :
              components
                  .kind()
                  .definition()
                  .objectTypes(components.settings(""), components.maxObjectTypes())) {
            ObjectType type = new ObjectType();
            type.setId(id);
            type.setLabel(id.equals("*") ? "* (several tables, named in Child Tables)" : id);
            types.getTypes().add(type);
          }
        });
    return types;
  }

  @Override
  public ObjectDefinitions getObjectDefinitions(
      String objectTypeId, Collection<ObjectDefinitionRole> roles) {
    ObjectDefinitions definitions = new ObjectDefinitions();
    Stops.run(
        () -> roles.forEach(role -> definitions.getDefinitions().add(define(objectTypeId, role))));
    return definitions;
  }

  private ObjectDefinition define(String objectType, ObjectDefinitionRole role) {
    boolean isInput = role == ObjectDefinitionRole.INPUT;
    Profiles profiles = new Profiles(components.kind(), components.settings(objectType));
    Optional<String> schema = isInput ? profiles.request() : profiles.response();
    ContentType content = schema.isPresent() ? ContentType.JSON : ContentType.BINARY;
    ObjectDefinition definition = new ObjectDefinition();
    definition.setInputType(isInput ? content : ContentType.NONE);
    definition.setOutputType(isInput ? ContentType.NONE : content);
    // A JSON pointer to the schema's root. Boomi's import crashes without one.
    definition.setElementName("");
    schema.ifPresent(definition::setJsonSchema);
    return definition;
  }
}
