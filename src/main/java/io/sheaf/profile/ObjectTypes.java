package io.sheaf.profile;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The tables, views and synonyms that import offers. */
public final class ObjectTypes {
  private ObjectTypes() {}

  /** As {@link #list}, with {@code *} first. */
  public static List<String> listWithAnyTable(Settings settings, int limit) {
    List<String> names = list(settings, limit);
    names.add(0, "*");
    checkCount(names.size(), limit);
    return names;
  }

  /** The object types' ids, sorted. The limit is the most that the runtime takes. */
  public static List<String> list(Settings settings, int limit) {
    List<String> names = Database.read(settings, database -> names(settings, database.catalog()));
    if (names.isEmpty()) {
      throw new CallException(
          "No table, view or synonym matches. Check Schema Filter, Name Filter and the user's"
              + " grants.");
    }
    checkCount(names.size(), limit);
    return names;
  }

  /** Stops an import that found more than the runtime takes. */
  public static void checkCount(int found, int limit) {
    if (found > limit) {
      throw new CallException(
          found
              + " object types match, and Boomi lists at most "
              + limit
              + ". Narrow them with Name Filter.");
    }
  }

  /** The schema that Schema Filter means. */
  public static String schema(Settings settings, Catalog catalog) throws SQLException {
    String typedSchema = settings.get(ImportFields.SCHEMA_FILTER);
    return typedSchema.isEmpty() ? catalog.defaultSchema() : catalog.schema(typedSchema);
  }

  /** Whether Name Filter lets a name through. */
  public static Predicate<String> nameFilter(Settings settings) {
    return Pattern.compile(
            settings.get(ImportFields.NAME_FILTER).stream()
                .map(ObjectTypes::regex)
                .collect(Collectors.joining("|")),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
        .asPredicate();
  }

  private static List<String> names(Settings settings, Catalog catalog) throws SQLException {
    String schema = schema(settings, catalog);
    Predicate<String> filter = nameFilter(settings);
    Set<String> listed = new TreeSet<>();
    List<String> filters = settings.get(ImportFields.NAME_FILTER);
    for (String text : filters.isEmpty() ? Collections.singletonList("*") : filters) {
      // The database narrows the list, roughly: to LIKE, an underscore is any character.
      listed.addAll(catalog.tableNames(schema, "%" + text.replace('*', '%') + "%"));
    }
    List<String> names = new ArrayList<>();
    for (String name : listed) {
      if (filter.test(name)) {
        names.add(catalog.shortestName(new ObjectName(schema, name)));
      }
    }
    return names;
  }

  private static String regex(String filter) {
    String[] literals = filter.split("[*%]+", -1);
    String pattern = Arrays.stream(literals).map(Pattern::quote).collect(Collectors.joining(".*"));
    return literals.length == 1 ? pattern : "^" + pattern + "$";
  }
}
