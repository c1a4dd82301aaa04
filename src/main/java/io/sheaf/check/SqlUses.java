package io.sheaf.check;

import io.sheaf.database.catalog.Privilege.Use;
import io.sheaf.database.sql.SqlTokens;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a statement does with the tables and sequences that it names. Reading that from the text
 * serves users' own SQL too, and leaves an operation nothing to declare and forget.
 */
final class SqlUses {
  private static final String NEXTVAL = ".NEXTVAL";

  private final SqlTokens tokens;
  private final Map<String, Set<Use>> uses = new LinkedHashMap<>();

  /** Names that stand where tables do, and are none. */
  private final Set<String> others = new HashSet<>();

  private String merged = "";

  private SqlUses(String sql) {
    tokens = new SqlTokens(sql);
  }

  /** The uses, by the names as they are written. */
  static Map<String, Set<Use>> of(String sql) {
    SqlUses found = new SqlUses(sql);
    found.others.add("DUAL");
    IntStream.range(0, found.tokens.size()).forEach(found::read);
    found.uses.keySet().removeIf(name -> found.others.contains(upper(name)));
    return found.uses;
  }

  private void read(int at) {
    if (tokens.is(at, "INSERT", "UPDATE", "DELETE")) {
      readChange(at, Use.valueOf(upper(tokens.text(at))));
    } else if (tokens.is(at, "MERGE") && tokens.is(at + 1, "INTO")) {
      merged = tokens.text(at + 2);
      add(merged, Use.SELECT);
    } else if (tokens.is(at, "FROM", "JOIN", "USING") && !tokens.is(at - 1, "DELETE", "DISTINCT")) {
      readTables(at + 1);
    } else if (tokens.is(at + 1, "AS") && tokens.is(at + 2, "(")) {
      others.add(upper(tokens.text(at)));
    } else if (tokens.isName(at) && upper(tokens.text(at)).endsWith(NEXTVAL)) {
      String name = tokens.text(at);
      add(name.substring(0, name.length() - NEXTVAL.length()), Use.NEXT_VALUE);
    } else if (tokens.is(at, "NEXTVAL") && tokens.text(at + 2).startsWith("'")) {
      add(tokens.text(at + 2).replace("'", ""), Use.NEXT_VALUE);
    }
  }

  private void readChange(int at, Use use) {
    if (tokens.is(at - 1, "FOR")) {
      // The locked table is the first, in all of Sheaf's own queries.
      uses.values().stream().findFirst().ifPresent(first -> first.add(Use.LOCK_ROWS));
    } else if (tokens.is(at + 1, "SET", "(", "VALUES", "WHERE")) {
      add(merged, use);
    } else {
      String table = tokens.text(tokens.is(at + 1, "INTO", "FROM") ? at + 2 : at + 1);
      add(table, use);
      if (use != Use.INSERT
          && IntStream.range(at, tokens.size()).anyMatch(i -> tokens.is(i, "WHERE"))) {
        add(table, Use.SELECT);
      }
    }
  }

  /** Tables with commas between them, each perhaps with an alias. */
  private void readTables(int first) {
    if (tokens.isName(first) && !tokens.is(first + 1, "(") && !tokens.is(first - 4, "EXTRACT")) {
      add(tokens.text(first), Use.SELECT);
      int next = tokens.isName(first + 1) ? first + 2 : first + 1;
      if (tokens.is(next, ",")) {
        readTables(next + 1);
      }
    }
  }

  private void add(String name, Use use) {
    if (!name.isEmpty()) {
      uses.computeIfAbsent(name, unused -> EnumSet.noneOf(Use.class)).add(use);
    }
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
