package io.sheaf.database.dialect.oracle.dictionary;

import static io.sheaf.database.catalog.Dictionary.text;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.Dialect;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads ALL_PROCEDURES and ALL_ARGUMENTS. */
final class OracleRoutines {
  /** A package has a row for itself, without a member's name. */
  private static final String CALLABLE =
      " FROM ALL_PROCEDURES WHERE OWNER = ? AND (OBJECT_TYPE IN ('PROCEDURE', 'FUNCTION') OR"
          + " OBJECT_TYPE = 'PACKAGE' AND PROCEDURE_NAME IS NOT NULL)";

  /** An upgraded database can still have the deeper rows that described types before 18c. */
  private static final String ARGUMENTS =
      "SELECT OVERLOAD, ARGUMENT_NAME, IN_OUT, DEFAULTED, DATA_TYPE, TYPE_OWNER, TYPE_NAME,"
          + " TYPE_SUBNAME, TYPE_LINK, CHAR_LENGTH, DATA_PRECISION, DATA_SCALE, CHARACTER_SET_NAME"
          + " FROM ALL_ARGUMENTS WHERE OWNER = ? AND OBJECT_ID = ? AND OBJECT_NAME = ? AND"
          + " DATA_LEVEL = 0 AND DATA_TYPE IS NOT NULL ORDER BY SUBPROGRAM_ID, SEQUENCE";

  /** A row of ALL_PROCEDURES. */
  private static final class Listed {
    final ObjectName object;
    final String objectId;

    /** Empty for a routine outside a package. */
    final String member;

    final String overload;
    final Set<Routine.Trait> traits = EnumSet.noneOf(Routine.Trait.class);

    Listed(ObjectName object, ResultSet row) throws SQLException {
      this.object = object;
      objectId = row.getString(1);
      member = text(row, 2);
      overload = text(row, 3);
      if (text(row, 4).equals("YES") || text(row, 5).equals("YES")) {
        traits.add(Routine.Trait.PIPELINED);
      }
    }
  }

  private final CatalogQueries queries;
  private final Dictionary dictionary;
  private final TypeViews typeViews;
  private final Dialect dialect;

  OracleRoutines(CatalogQueries queries, TypeViews typeViews, Dialect dialect) {
    this.queries = queries;
    this.dictionary = queries.dictionary;
    this.typeViews = typeViews;
    this.dialect = dialect;
  }

  List<String> names(String schema) throws SQLException {
    return dictionary.list(
        "SELECT OBJECT_NAME, PROCEDURE_NAME" + CALLABLE,
        row -> typed(row.getString(1), text(row, 2)),
        schema);
  }

  private static String typed(String object, String member) {
    return Names.typed(object) + (member.isEmpty() ? "" : "." + Names.typed(member));
  }

  /** As in PL/SQL, A.B is a member of the package A before it is a routine of the schema A. */
  List<Routine> find(List<String> parts) throws SQLException {
    String own = queries.login().schema();
    if (parts.size() <= 2) {
      for (String schema : Arrays.asList(own, "PUBLIC")) {
        for (String name : spellings(parts.get(0))) {
          List<Listed> found = overloads(new ObjectName(schema, name), member(parts, 1));
          if (!found.isEmpty()) {
            ObjectName inBlocks = new ObjectName(own, name);
            boolean hidden = !schema.equals(own) && queries.isSynonym(inBlocks);
            return hidden ? Collections.emptyList() : describe(found, inBlocks);
          }
        }
      }
    }
    if (parts.size() == 2 || parts.size() == 3) {
      for (String name : spellings(parts.get(1))) {
        List<Listed> found =
            overloads(new ObjectName(queries.schema(parts.get(0)), name), member(parts, 2));
        if (!found.isEmpty()) {
          return describe(found, found.get(0).object);
        }
      }
    }
    return Collections.emptyList();
  }

  private static String member(List<String> parts, int index) {
    return index < parts.size() ? parts.get(index) : "";
  }

  private static Set<String> spellings(String name) {
    return new LinkedHashSet<>(Arrays.asList(name, name.toUpperCase(Locale.ROOT)));
  }

  private List<Listed> overloads(ObjectName object, String member) throws SQLException {
    List<Listed> members =
        queries.throughSynonyms(object, name -> queries.lookUp("members", name, this::members));
    List<Listed> found =
        members == null
            ? Collections.emptyList()
            : Names.matching(member, members, listed -> listed.member);
    return found.stream().allMatch(listed -> listed.member.equals(found.get(0).member))
        ? found
        : Collections.emptyList();
  }

  private @Nullable List<Listed> members(ObjectName object) throws SQLException {
    List<Listed> members =
        dictionary.list(
            "SELECT OBJECT_ID, PROCEDURE_NAME, OVERLOAD, PIPELINED, AGGREGATE"
                + CALLABLE
                + " AND OBJECT_NAME = ? ORDER BY SUBPROGRAM_ID",
            row -> new Listed(object, row),
            object.schema(),
            object.name());
    return members.isEmpty() ? null : members;
  }

  private List<Routine> describe(List<Listed> overloads, ObjectName inBlocks) throws SQLException {
    ObjectName object = overloads.get(0).object;
    String member = overloads.get(0).member;
    PlsqlTypes types = new PlsqlTypes(typeViews, dialect, queries.login(), object, inBlocks);
    Map<String, List<Argument>> arguments = new HashMap<>();
    dictionary.query(
        ARGUMENTS,
        row ->
            arguments
                .computeIfAbsent(text(row, 1), unused -> new ArrayList<>())
                .add(argument(row, types)),
        object.schema(),
        overloads.get(0).objectId,
        member.isEmpty() ? object.name() : member);
    ObjectName name = new ObjectName(object.schema(), typed(object.name(), member));
    String sql = types.sql(object) + (member.isEmpty() ? "" : "." + Names.quote(member));
    List<Routine> routines = new ArrayList<>();
    for (Listed listed : overloads) {
      routines.add(
          new Routine(
              name,
              sql,
              arguments.getOrDefault(listed.overload, Collections.emptyList()),
              listed.traits));
    }
    return routines;
  }

  private static Argument argument(ResultSet row, PlsqlTypes types) throws SQLException {
    String name = text(row, 2);
    boolean hasDefault = text(row, 4).equals("Y");
    TypeReference reference = new TypeReference(typeName(row), row, 10);
    ArgumentType type =
        text(row, 9).isEmpty()
            ? types.of(text(row, 5), reference)
            : ArgumentType.unsupported(reference.type + " of another database");
    return name.isEmpty()
        ? new Argument(Argument.RETURN, Argument.Mode.RESULT, type, hasDefault)
        : new Argument(
            name, Argument.Mode.valueOf(text(row, 3).replace('/', '_')), type, hasDefault);
  }

  private static TypeName typeName(ResultSet row) throws SQLException {
    String dataType = text(row, 5);
    String owner = text(row, 6);
    String name = text(row, 7);
    if (OracleScalars.knows(dataType) || name.isEmpty()) {
      // Every opaque type has the DATA_TYPE OPAQUE/XMLTYPE, so only its name tells ANYDATA apart.
      return new TypeName("", "", dataType.replace("OPAQUE/", ""));
    }
    if (!text(row, 8).isEmpty()) {
      return new TypeName(owner, name, text(row, 8));
    }
    boolean lacksSuffix = dataType.equals("PL/SQL RECORD") && !name.endsWith(TypeName.ROWTYPE);
    return new TypeName(owner, "", lacksSuffix ? name + TypeName.ROWTYPE : name);
  }
}
