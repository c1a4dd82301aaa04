package io.sheaf.commit.result;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.format.json.Json;
import io.sheaf.operation.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a settled document's JSON payload. */
final class ResultWriter {
  private final CommitSettings settings;
  private final ResultForm form;
  private final ResultMessages messages;
  private final ResultEntries entries;
  private final @Nullable InputCopies inputs;
  private byte[] plainPayload = {};
  private String plainMessage = "";

  ResultWriter(
      CommitSettings settings,
      ResultForm form,
      ResultMessages messages,
      ResultEntries entries,
      @Nullable InputCopies inputs) {
    this.settings = settings;
    this.form = form;
    this.messages = messages;
    this.entries = entries;
    this.inputs = inputs;
  }

  void write(DocumentOutcome outcome, String message, OutputStream out) throws IOException {
    if (outcome.trouble() != null || outcome.hasEntries()) {
      render(outcome, out);
      return;
    }
    // Most results are like the one before, and a generator costs more than their row's plan.
    if (!message.equals(plainMessage)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      render(outcome, bytes);
      plainPayload = bytes.toByteArray();
      plainMessage = message;
    }
    out.write(plainPayload);
  }

  private void render(DocumentOutcome outcome, OutputStream out) throws IOException {
    try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
      json.writeStartObject();
      json.writeStringField("status", messages.status(outcome).name());
      if (settings.isDryRun) {
        json.writeBooleanField("dryRun", true);
      }
      if (form == ResultForm.KEYS) {
        json.writeNumberField("rowsAffected", outcome.rowsStored());
      }
      if (outcome.unchanged() > 0 && outcome.status() != Status.UNCHANGED) {
        json.writeNumberField("unchanged", outcome.unchanged());
      }
      if (form == ResultForm.OUTPUTS || hasKeys(outcome)) {
        writeEntries(json, outcome, out);
      }
      Trouble trouble = outcome.trouble();
      if (trouble != null) {
        writeTrouble(json, outcome, trouble);
      }
      if (settings.option == CommitFields.CommitOption.RECORD) {
        writeErrors(json, outcome, trouble);
      }
      if (trouble != null && inputs != null) {
        inputs.write(json, out, outcome, trouble);
      }
      json.writeEndObject();
    }
  }

  private boolean hasKeys(DocumentOutcome outcome) {
    for (int record = 0; outcome.hasEntries() && record < outcome.recordCount(); record++) {
      if (outcome.isStored(record) && entries.hasContent(outcome.entryOf(record))) {
        return true;
      }
    }
    return false;
  }

  /** Keys are those of stored rows, while outputs are those of every call made. */
  private void writeEntries(JsonGenerator json, DocumentOutcome outcome, OutputStream out)
      throws IOException {
    json.writeArrayFieldStart(form.entries);
    json.flush();
    boolean any = false;
    for (int record = 0; outcome.hasEntries() && record < outcome.recordCount(); record++) {
      long entry = outcome.entryOf(record);
      if ((form == ResultForm.OUTPUTS || outcome.isStored(record)) && entries.has(entry)) {
        if (any) {
          out.write(',');
        }
        if (outcome.isStored(record)) {
          entries.copy(entry, out);
        } else {
          entries.copyWithStatus(entry, outcome.isUnknown(record) ? "UNKNOWN" : "NOT_STORED", out);
        }
        any = true;
      }
    }
    json.writeEndArray();
  }

  private void writeTrouble(JsonGenerator json, DocumentOutcome outcome, Trouble trouble)
      throws IOException {
    messages.problem(outcome, trouble).writeFields(json);
    boolean unknownRanges = settings.splitsDocuments() && outcome.status() == Status.UNKNOWN;
    if (unknownRanges) {
      RecordRanges.write(json, "unknown", trouble.unknown);
    }
    if (unknownRanges || outcome.status() == Status.PARTIAL) {
      RecordRanges.write(json, "notStored", trouble.notStored);
    }
  }

  private static void writeErrors(
      JsonGenerator json, DocumentOutcome outcome, @Nullable Trouble trouble) throws IOException {
    json.writeNumberField("errorCount", trouble == null ? 0 : trouble.errorCount());
    if (trouble == null || trouble.errorCount() == 0) {
      return;
    }
    json.writeArrayFieldStart("errors");
    for (Map.Entry<Integer, RecordError> error : trouble.errors().entrySet()) {
      json.writeStartObject();
      if (outcome.isReadable()) {
        json.writeNumberField("record", error.getKey());
      }
      Entries.writeInput(json, error.getValue().input);
      error.getValue().problem.writeFields(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
