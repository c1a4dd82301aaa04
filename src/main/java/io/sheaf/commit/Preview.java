package io.sheaf.commit;

import io.sheaf.check.Description;
import io.sheaf.commit.document.DocumentPlanner;
import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.operation.Document;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Plans documents as a run does, for a check, and runs none of them. */
public final class Preview<P> {
  private final CommitSettings settings;
  private final Consumer<List<PlannedRecord<P>>> describer;
  private final RecordWindow<P> window;
  private long refused;

  /** The describer gets the records that a run would write together. */
  public Preview(CommitSettings settings, Consumer<List<PlannedRecord<P>>> describer) {
    this.settings = settings;
    this.describer = describer;
    window = new RecordWindow<>(settings.batchCount);
  }

  public void plan(RecordWork<P> work, Iterator<Document> documents, Description description) {
    try (DocumentPlanner<P> planner = new DocumentPlanner<>(work, settings)) {
      documents.forEachRemaining(next -> add(planner.plan(new DocumentOutcome(next), next)));
    }
    flush();
    description.forFiles(refused);
  }

  private void add(PlannedDocument<P> document) {
    boolean staysWhole = !settings.splitsDocuments() && document.isInMemory();
    if (staysWhole && document.firstRefused() != null) {
      refused++;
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
        flush();
      }
    }
    refused += sound ? 0 : 1;
  }

  private void flush() {
    describer.accept(PlannedRecord.withPlans(window.take()));
  }
}
