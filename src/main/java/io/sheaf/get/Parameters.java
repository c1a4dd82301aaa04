package io.sheaf.get;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.profile.Schemas;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The fields of a request: the key columns and the parameters of the SQL. */
final class Parameters {
  private final Map<String, Parameter> byName = new LinkedHashMap<>();

  private final Map<String, Parameter> byProperty = new LinkedHashMap<>();

  /** One field or property, however often the SQL uses it. */
  static final class Parameter {
    final String name;

    /** What its first typed use takes. */
    ColumnType type = ColumnType.UNTYPED;

    /** Whether a use has room for one value only. */
    boolean needsSingleValue;

    /** Whether the SQL puts it in {@code IN (…)}. */
    boolean fillsList;

    private Parameter(String name) {
      this.name = name;
    }

    void noteType(ColumnType ofUse) {
      if (type.kind() == ColumnType.Kind.UNTYPED) {
        type = ofUse;
      }
    }
  }

  /** The parameter of this name in any letter case, which is new if there is none. */
  Parameter named(String name) {
    return byName.computeIfAbsent(name.toUpperCase(Locale.ROOT), unused -> new Parameter(name));
  }

  /** The parameter that a document property fills. It is no field of the request. */
  Parameter property(String name) {
    return byProperty.computeIfAbsent(name, Parameter::new);
  }

  Collection<Parameter> properties() {
    return byProperty.values();
  }

  Collection<Parameter> all() {
    return byName.values();
  }

  List<String> names() {
    return all().stream().map(parameter -> parameter.name).collect(Collectors.toList());
  }

  /** The JSON Schema of a request. */
  ObjectNode schema() {
    ObjectNode request =
        Schemas.requestRow(
            all().stream()
                .map(each -> new Column(0, each.name, each.type, Column.Source.NONE))
                .collect(Collectors.toList()));
    ObjectNode fields = Schemas.fieldsOf(request);
    for (Parameter parameter : all()) {
      if (parameter.fillsList && !parameter.needsSingleValue) {
        fields.set(parameter.name, Schemas.array((ObjectNode) fields.get(parameter.name)));
      }
    }
    return request;
  }
}
