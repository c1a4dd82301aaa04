package io.sheaf.commit;

import io.sheaf.check.Check;
import io.sheaf.check.Description;
import io.sheaf.commit.document.DocumentPlanner;
import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.receipt.Turns;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.Database;
import io.sheaf.operation.Document;
import java.sql.SQLException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Tells a check what {@link DocumentLoop} would send. It plans documents, and runs none. */
public final class Preview<P> {
  private final CommitSettings settings;
  private final RecordWork<P> work;
  private final Description description;
  private final RecordWindow<P> window;
  private long faulty;

  public Preview(CommitSettings settings, RecordWork<P> work, Description description) {
    this.settings = settings;
    this.work = work;
    this.description = description;
    window = new RecordWindow<>(settings.batchCount);
  }

  /**
   * Describes the call for its documents or, if it has none, for a record with every field.
   *
   * @param everyField describes the work for a record with every field
   */
  public void describe(
      Iterator<Document> documents,
      Database database,
      @Nullable Receipts receipts,
      Check.Part everyField)
      throws SQLException {
    boolean hasFiles = documents.hasNext();
    if (hasFiles) {
      // A later file may need a grant that these do not.
      everyField.run();
      description.unlistStatements();
    }
    Turns turns = BeforeAndAfter.turns(database, settings);
    if (turns != null) {
      turns.statements().forEach(description::statement);
    }
    if (settings.before != null) {
      BeforeAndAfter.locks(database, settings.before).forEach(description::statement);
      description.statement(settings.before.sql(database.dialect()).text);
    }
    if (receipts != null) {
      receipts.statements().forEach(description::statement);
    }
    if (hasFiles) {
      try (DocumentPlanner<P> planner = new DocumentPlanner<>(work, settings)) {
        documents.forEachRemaining(next -> add(planner.plan(new DocumentOutcome(next), next)));
      }
      description.forFiles(faulty);
    } else {
      everyField.run();
    }
    describeWindow();
    boolean checksEachUnit =
        settings.option == CommitOption.PROFILE || settings.option == CommitOption.RECORD;
    if (checksEachUnit && work.allowsSearch() && work.hasDeferredConstraint()) {
      description.slows(
          "A constraint may be deferred. A document or record then gets a commit of its own if it"
              + " fails that constraint at once, or may run a trigger or a block.");
    }
    if (settings.after != null) {
      description.statement(settings.after.sql(database.dialect()).text);
    }
  }

  private void add(PlannedDocument<P> document) {
    boolean staysWhole = !settings.splitsDocuments() && document.isInMemory();
    if (staysWhole && document.firstRefused() != null) {
      faulty++;
      return;
    }
    boolean sound = true;
    while (document.hasNext()) {
      PlannedRecord<P> record = document.next();
      if (record.problem() == null) {
        window.add(record);
      } else {
        sound = false;
      }
      if (window.isFull() && !(staysWhole && document.hasNext())) {
        describeWindow();
      }
    }
    faulty += sound ? 0 : 1;
  }

  private void describeWindow() {
    work.describe(PlannedRecord.withPlans(window.take()), description);
  }
}
