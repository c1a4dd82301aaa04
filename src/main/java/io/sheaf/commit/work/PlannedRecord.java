package io.sheaf.commit.work;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.result.Entries;
import io.sheaf.commit.result.RecordError;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A record as what will run for it, or the reason why nothing will, and what its latest attempt
 * did.
 *
 * @param <P> what will run for it
 */
public final class PlannedRecord<P> {
  private static final int BYTES_PER_RECORD = 200;
  private static final long LARGE_BYTES = 8L << 20;

  /** Text takes up to two bytes a character, and values come with objects around them. */
  private static final int HEAP_BYTES_PER_BYTE = 3;

  private enum Effect {
    APPLIED,
    LEFT_ALONE,
    NOT_FOUND
  }

  public final DocumentOutcome outcome;

  /** Its number in its document, from 0. */
  public final int index;

  private @Nullable P plan;
  private @Nullable Receipt receipt;
  private @Nullable Problem problem;

  /** What Result Fields repeats of it, as a JSON object. */
  private @Nullable String input;

  private String place = "";
  private int rows;
  private long heapBytes = BYTES_PER_RECORD;

  private long rowsAffected;
  private Effect effect = Effect.APPLIED;

  public PlannedRecord(DocumentOutcome outcome, int index) {
    this.outcome = outcome;
    this.index = index;
  }

  public void planWith(RecordWork<P> work, JsonParser json) throws IOException, Rejection {
    plan = work.plan(this, json);
  }

  /** Counts a root or child row while it is planned, with a guess at its share of the heap. */
  public void addRow(long rowHeapBytes) {
    rows++;
    heapBytes += rowHeapBytes;
  }

  /** Notes where it stood, as a JSON pointer from the document, and how many bytes it had. */
  public void foundAt(String pointer, int length) {
    place = pointer;
    heapBytes += (long) HEAP_BYTES_PER_BYTE * length;
  }

  public void setReceipt(Receipt given) {
    receipt = given;
    heapBytes += given.coversDocument ? 0 : BYTES_PER_RECORD + given.key.length();
  }

  public void setInput(String json) {
    input = json;
    heapBytes += (long) HEAP_BYTES_PER_BYTE * json.length();
  }

  /** Drops the plan. The problem's path starts at the record. */
  public void refuse(Problem reason) {
    dropPlan();
    rows = 1;
    problem = placed(reason);
    heapBytes += BYTES_PER_RECORD + reason.text().length();
  }

  /** Frees memory. */
  public void dropPlan() {
    plan = null;
  }

  /** False if it has a problem, or stands for null or for a document without records. */
  public boolean hasPlan() {
    return plan != null;
  }

  public P plan() {
    return requireNonNull(plan);
  }

  public @Nullable Receipt receipt() {
    return receipt;
  }

  /** Why it cannot be written. */
  public @Nullable Problem problem() {
    return problem;
  }

  /** Its root and child rows; one if it has a problem. */
  public int rows() {
    return rows;
  }

  /** A guess at its share of the heap. */
  public long heapBytes() {
    return heapBytes;
  }

  /** Whether it is large enough to be blamed when memory runs out. */
  public boolean isLarge() {
    return heapBytes >= LARGE_BYTES;
  }

  /** Forgets what earlier attempts did. */
  public void beginAttempt() {
    rowsAffected = 0;
    effect = Effect.APPLIED;
  }

  public void addAffected(long count) {
    rowsAffected += count;
  }

  /** It changes nothing, on purpose, and so counts as unchanged. */
  public void leaveAlone() {
    effect = Effect.LEFT_ALONE;
  }

  /** It is left alone because its row is missing, and so gets no receipt. */
  public void leaveNotFound() {
    effect = Effect.NOT_FOUND;
  }

  public long rowsAffected() {
    return rowsAffected;
  }

  public boolean isLeftAlone() {
    return effect != Effect.APPLIED;
  }

  public boolean isNotFound() {
    return effect == Effect.NOT_FOUND;
  }

  /** Begins its part of the result's keys or outputs, in place of any from an earlier attempt. */
  public Entries entries() throws IOException {
    return outcome.entries(index, input);
  }

  /** Settles it alone as not stored, and lists its error. */
  public void reject(Problem reason) {
    outcome.reject(index, new RecordError(reason, input));
  }

  /** Settles it alone as unknown, and lists its error. */
  public void doubt(Problem reason) {
    outcome.doubt(index, new RecordError(reason, input));
  }

  /** Gives it an entry without keys, if Result Fields asks for one. */
  public void reportInputOnly() {
    if (input != null) {
      try (Entries entries = entries()) {
        entries.start().writeEndObject();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** The problem of a record for which memory ran out. */
  public static Problem outOfMemory() {
    return new Problem(
        ErrorCode.RECORD_TOO_LARGE,
        "The record needs more memory than this runtime has free. Split it into smaller records, or"
            + " give the runtime a larger heap.");
  }

  /** The problem with its path starting at the document. */
  public Problem placed(Problem reason) {
    return new Problem(reason.code(), reason.table(), place + reason.path(), reason.text());
  }

  /** Those that have something to run. */
  public static <P> List<PlannedRecord<P>> withPlans(List<PlannedRecord<P>> records) {
    return records.stream().allMatch(PlannedRecord::hasPlan)
        ? records
        : records.stream().filter(PlannedRecord::hasPlan).collect(Collectors.toList());
  }
}
