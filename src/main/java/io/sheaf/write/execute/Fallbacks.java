package io.sheaf.write.execute;

import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;

/**
 * Learns which tables refuse the fast statements, though they take the same rows in a slower way.
 * An error seldom says whether the statement or a row is at fault, so a fallback is first tried,
 * and kept only if the run then passes.
 */
public final class Fallbacks {
  /** A slower way of sending one table's rows. */
  enum Kind {
    /** Singly, where a row count is needed. */
    SINGLY_FOR_COUNTS,

    /** Singly, where generated keys are needed. */
    SINGLY_FOR_KEYS,

    /** Each row gets a plain INSERT or UPDATE to itself. */
    SINGLE_ROWS,

    /** A statement names only the columns that its rows give. */
    EXACT_COLUMNS
  }

  /** Sends a run. */
  public interface Run {
    void run() throws RunFailure, RunAgain;
  }

  private final Database database;
  private final Logger logger;
  private final Set<List<Object>> kept = new HashSet<>();

  /** Each with what the log is to say if it is kept. */
  private final Map<List<Object>, String> onTrial = new LinkedHashMap<>();

  private final Set<List<Object>> needless = new HashSet<>();

  public Fallbacks(Database database, Logger logger) {
    this.database = database;
    this.logger = logger;
  }

  /** Sends a run, whose outcome decides on the fallbacks that are on trial. */
  public void judgeBy(Run run) throws RunFailure, RunAgain {
    try {
      run.run();
    } catch (RunFailure e) {
      onTrial.clear();
      throw e;
    }
    onTrial.values().forEach(logger::info);
    kept.addAll(onTrial.keySet());
    onTrial.clear();
  }

  boolean isUsed(Kind kind, Table table) {
    List<Object> fallback = Arrays.asList(kind, table);
    return kept.contains(fallback) || onTrial.containsKey(fallback);
  }

  /** The fast way has worked, so a later error is not its fault. */
  void ruleOut(Kind kind, Table table) {
    needless.add(Arrays.asList(kind, table));
  }

  /** Has the run repeated with the fallback. It returns if that is in use, or ruled out. */
  void tryOut(Kind kind, Table table, String reason) throws RunAgain {
    if (!needless.contains(Arrays.asList(kind, table))) {
      require(kind, table, reason);
    }
  }

  /** As {@link #tryOut}, where the fast way has failed beyond doubt. */
  void require(Kind kind, Table table, String reason) throws RunAgain {
    if (!isUsed(kind, table)) {
      onTrial.put(Arrays.asList(kind, table), reason);
      database.dropStatements();
      throw new RunAgain();
    }
  }
}
