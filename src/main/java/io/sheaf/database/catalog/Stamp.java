package io.sheaf.database.catalog;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** What some probes said about some objects. It never changes. */
final class Stamp {
  static final Stamp EMPTY = new Stamp(Collections.emptyMap(), Collections.emptySet());

  private final Map<Probe, Set<ObjectName>> watched;
  private final Set<String> facts;

  private Stamp(Map<Probe, Set<ObjectName>> watched, Set<String> facts) {
    this.watched = watched;
    this.facts = facts;
  }

  /** It probes nothing twice, since the later answer could hide a change since the earlier. */
  Stamp with(Collection<ObjectName> objects, Probe[] probes, Dictionary dictionary)
      throws SQLException {
    Map<Probe, Set<ObjectName>> missing = new LinkedHashMap<>();
    for (Probe probe : probes) {
      for (ObjectName object : objects) {
        if (!watched.getOrDefault(probe, Collections.emptySet()).contains(object)) {
          missing.computeIfAbsent(probe, unused -> new LinkedHashSet<>()).add(object);
        }
      }
    }
    if (missing.isEmpty()) {
      return this;
    }
    Set<String> allFacts = ask(missing, dictionary);
    allFacts.addAll(facts);
    Map<Probe, Set<ObjectName>> all = new LinkedHashMap<>(watched);
    missing.forEach(
        (probe, added) -> {
          added.addAll(watched.getOrDefault(probe, Collections.emptySet()));
          all.put(probe, added);
        });
    return new Stamp(all, allFacts);
  }

  /** What the same probes say now, in one query. */
  Stamp retaken(Dictionary dictionary) throws SQLException {
    return new Stamp(watched, ask(watched, dictionary));
  }

  private static Set<String> ask(Map<Probe, Set<ObjectName>> questions, Dictionary dictionary)
      throws SQLException {
    StringJoiner sql = new StringJoiner(" UNION ALL ");
    List<ObjectName> objects = new ArrayList<>();
    questions.forEach(
        (probe, names) -> {
          sql.add(probe.sql(names.size()));
          objects.addAll(names);
        });
    return new HashSet<>(dictionary.texts(sql.toString(), Dictionary.parameters(objects)));
  }

  boolean saysTheSameAs(Stamp other) {
    return facts.equals(other.facts);
  }

  boolean showsEveryChange() {
    return !facts.contains("");
  }

  /** How many objects it watches, each counted once for every probe. */
  int size() {
    return watched.values().stream().mapToInt(Set::size).sum();
  }
}
