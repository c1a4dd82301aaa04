package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.sql.InList;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.FetchedRows;
import io.sheaf.fetch.KeyParser;
import io.sheaf.fetch.ReadAttempts;
import io.sheaf.fetch.RowGroup;
import io.sheaf.format.json.ErrorResult;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** GET: answers each request with rows, their children nested in them. */
final class Get implements ReadAttempts.Reader {
  private static final long MOST_WAITING_BYTES = 8 << 20;

  private final Results results;
  private final GetSettings settings;
  private final PreparedGet get;
  private final FetchedRows fetched;
  private final FetchSession session;
  private final ReadAttempts attempts;
  private final SharedKeys sharedKeys;
  private final boolean sharesKeys;
  private final KeyParser parser;
  private final JsonRecordReader reader = new JsonRecordReader("");

  /** The requests that have no result yet, in input order. */
  private final List<Waiting> waiting = new ArrayList<>();

  private long waitingBytes;
  private @Nullable Problem ending;

  private static final class Waiting {
    final Document document;
    final RowGroup rows;

    /** Its status if the rows turn out to be a failure. */
    final Status onFailure;

    Waiting(Document document, RowGroup rows, Status onFailure) {
      this.document = document;
      this.rows = rows;
      this.onFailure = onFailure;
    }
  }

  private Get(Call call, GetSettings settings, Database database, FetchedRows fetched) {
    this.results = call.results();
    this.settings = settings;
    this.fetched = fetched;
    get = database.orStop(settings::resolve);
    session =
        new FetchSession(database, settings.values, fetched, () -> call.progress().addRows(1));
    parser = new KeyParser(database, settings.values);
    attempts = new ReadAttempts(session, this);
    sharedKeys = new SharedKeys(get, session, attempts);
    sharesKeys = settings.keysAreIndependent();
  }

  static void run(Call call) {
    GetSettings settings = new GetSettings(call.settings());
    try (Database database = Database.open(call, "GET");
        FetchedRows fetched = new FetchedRows()) {
      Get get = new Get(call, settings, database, fetched);
      while (call.documents().hasNext()) {
        get.take(call.documents().next());
      }
      get.finishWaiting();
    }
  }

  private void take(Document document) {
    try {
      Request request = Request.read(document, reader, get.parameters, parser);
      if (!joinsList(document, request)) {
        RequestSql sql = get.statement(request);
        request.checkNumbers();
        finishWaiting();
        RowGroup rows = new RowGroup();
        attempts.fill(rows, get.selection, get.maxRows, database -> sql.prepare(database, ""));
        waiting.add(new Waiting(document, rows, Status.FAILED));
      }
    } catch (Rejection e) {
      // An interruption can break the stream of a sound document.
      boolean interrupted = Thread.currentThread().isInterrupted();
      RowGroup none = new RowGroup();
      none.fail(interrupted ? ReadAttempts.INTERRUPTED : e.problem());
      waiting.add(new Waiting(document, none, interrupted ? Status.FAILED : Status.REJECTED));
    }
    if (sharedKeys.isEmpty()
        || waiting.size() == InList.LONGEST
        || waitingBytes > MOST_WAITING_BYTES) {
      finishWaiting();
    }
  }

  /** Has a request for one key wait for others. False if it needs a statement of its own. */
  private boolean joinsList(Document document, Request request) throws Rejection {
    if (!sharesKeys || !get.keys.isSingle(request)) {
      return false;
    }
    Object[] key = get.keys.single(request);
    RequestSql filter = get.filter(request);
    if (!filter.hasRoomForKeys()) {
      return false;
    }
    request.checkNumbers();
    RowGroup rows = key == null ? new RowGroup() : sharedKeys.add(filter, key);
    waiting.add(new Waiting(document, rows, Status.FAILED));
    waitingBytes += request.weight();
    return true;
  }

  private void finishWaiting() {
    sharedKeys.answerAll();
    waiting.forEach(this::finish);
    waiting.clear();
    waitingBytes = 0;
    fetched.clear();
  }

  private void finish(Waiting request) {
    Document document = request.document;
    Problem failure = request.rows.failure();
    if (failure != null) {
      ErrorResult.add(results, document, request.onFailure, failure);
    } else if (request.rows.rows() == 0) {
      results.addEmpty(document);
    } else {
      Iterator<Output> outputs =
          settings.outputs.of(request.rows, get.shape, fetched, document.properties());
      if (settings.outputs.count(request.rows) == 1) {
        results.add(document, Status.OK, "", outputs.next());
      } else {
        results.addAll(Collections.singletonList(document), outputs);
      }
    }
  }

  @Override
  public Problem failure(DatabaseError error) {

    return new Problem(
        error.code(),
        settings.hasQuery() ? "" : get.shape.source().toString(),
        "",
        "The read failed, and gave no output. "
            + ReadAttempts.explain(
                error, "Index the columns of the condition and of the relations,")
            + " send the request again.");
  }

  @Override
  public @Nullable Problem ending() {
    return ending;
  }

  @Override
  public void end(Problem cause) {
    if (ending == null) {
      ending = cause;
    }
  }
}
