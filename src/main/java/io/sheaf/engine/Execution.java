package io.sheaf.engine;

import io.sheaf.commit.GuardedWrite;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Settings;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.logging.Logger;

/** Runs one call for an adapter, and logs its summary. */
public final class Execution {
  private final OperationKind kind;
  private final Settings settings;
  private final Logger logger;

  public Execution(OperationKind kind, Settings settings, Logger logger) {
    this.kind = kind;
    this.settings = settings;
    this.logger = logger;
  }

  /** A progress that logs a line every few seconds. */
  public Progress loggedProgress() {
    return new Progress(
        Duration.ofSeconds(5), progress -> logger.info(title() + " so far: " + progress.summary()));
  }

  /**
   * Gives every document its result. An exception makes Boomi discard the results that it already
   * has, so none comes out of a write that may have stored something.
   *
   * @throws CallException if the call cannot go on; nothing is stored then
   */
  public void run(Iterator<Document> documents, Results results, Progress progress) {
    try {
      if (kind.writes()) {
        GuardedWrite write = new GuardedWrite(documents, results);
        write.run(kind.definition()::run, new Call(settings, write, write, progress, logger));
      } else {
        kind.definition().run(new Call(settings, documents, results, progress, logger));
      }
    } finally {
      if (progress.documentsRead() > 0) {
        logger.info(title() + ": " + progress.summary());
      }
    }
  }

  /**
   * Writes the report on what a run would do, a line at a time, and says whether it can run.
   *
   * @throws CallException if the settings are wrong, or there is no connection
   */
  public boolean check(Iterator<Document> documents, Consumer<String> report) {
    Call call = new Call(settings, documents, Results.NONE, loggedProgress(), logger);
    report.accept(title() + ": check");
    return kind.definition().check(call, report);
  }

  /** Before a dry run, logs the report of a check. Boomi has no other place to show it. */
  public void logCheckOfDryRun() {
    if (kind.writes() && settings.get(CommitFields.DRY_RUN)) {
      StringJoiner report = new StringJoiner("\n");
      check(Collections.emptyIterator(), report::add);
      logger.info(report.toString());
    }
  }

  private String title() {
    boolean named = kind.usesDatabase() && !settings.objectType().isEmpty();
    return "Sheaf " + kind + (named ? " " + settings.objectType() : "");
  }
}
