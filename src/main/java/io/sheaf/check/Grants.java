package io.sheaf.check;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Privilege;
import io.sheaf.database.catalog.Privilege.Use;
import io.sheaf.database.catalog.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The privileges that an operation needs, as GRANT statements. */
final class Grants {
  private final Map<ObjectName, Set<Use>> uses = new LinkedHashMap<>();
  private final Map<String, Set<String>> held = new LinkedHashMap<>();
  private final Map<String, Set<String>> missing = new LinkedHashMap<>();
  private final Catalog catalog;
  private final String user;

  Grants(Catalog catalog, String user) {
    this.catalog = catalog;
    this.user = user;
  }

  /** A name that leads nowhere is left to the server's verdict on the statement. */
  void addUsesOf(String sql, List<Column> returned) throws SQLException {
    for (Map.Entry<String, Set<Use>> named : SqlUses.of(sql).entrySet()) {
      Set<Use> kinds = named.getValue();
      ObjectName object =
          kinds.contains(Use.NEXT_VALUE)
              ? catalog.findSequence(named.getKey(), catalog.defaultSchema())
              : grantedOn(catalog.find(named.getKey()));
      if (object != null) {
        kinds.forEach(use -> add(object, use));
        if (!returned.isEmpty() && kinds.contains(Use.INSERT)) {
          add(object, Use.SELECT);
        }
      }
    }
  }

  /** A synonym has no privileges of its own, but an editioning view has. */
  private static @Nullable ObjectName grantedOn(@Nullable Table table) {
    if (table == null) {
      return null;
    }
    ObjectName view = table.editioningView();
    return view == null ? table.name() : view;
  }

  void add(ObjectName object, Use use) {
    ObjectName itself = new ObjectName(object.schema(), object.name());
    uses.computeIfAbsent(itself, unused -> EnumSet.noneOf(Use.class)).add(use);
  }

  /** Asks which of them the user has. */
  void ask(Inspector inspector) throws SQLException {
    for (Map.Entry<ObjectName, Set<Use>> object : uses.entrySet()) {
      for (Use use : object.getValue()) {
        for (Privilege privilege : inspector.privileges(use, object.getKey(), user)) {
          (privilege.held ? held : missing)
              .computeIfAbsent(privilege.object, unused -> new LinkedHashSet<>())
              .add(privilege.action);
        }
      }
    }
  }

  List<String> held() {
    return statements(held);
  }

  List<String> missing() {
    return statements(missing);
  }

  private List<String> statements(Map<String, Set<String>> actionsByObject) {
    List<String> statements = new ArrayList<>();
    actionsByObject.forEach(
        (object, actions) ->
            statements.add(
                "GRANT "
                    + String.join(", ", actions)
                    + " ON "
                    + object
                    + " TO "
                    + Names.quote(user)
                    + ";"));
    return statements;
  }
}
