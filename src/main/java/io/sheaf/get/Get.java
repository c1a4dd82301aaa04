package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.KeyParser;
import io.sheaf.fetch.ReadAttempts;
import io.sheaf.format.json.ErrorResult;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** GET: answers each request with rows, their children nested in them. */
final class Get implements ReadAttempts.Reader {
  private final Results results;
  private final GetSettings settings;
  private final FetchSession session;
  private final RootQuery query;
  private final ReadAttempts attempts;
  private final KeyParser parser;
  private final JsonRecordReader reader = new JsonRecordReader("");
  private @Nullable Problem ending;

  private Get(Call call, GetSettings settings, Database database) {
    this.results = call.results();
    this.settings = settings;
    session = new FetchSession(database, settings.values, () -> call.progress().addRows(1));
    query = database.orStop(open -> settings.resolve(session));
    parser = new KeyParser(database, settings.values);
    attempts = new ReadAttempts(session, this);
  }

  static void run(Call call) {
    GetSettings settings = new GetSettings(call.settings());
    try (Database database = Database.open(call.settings());
        ResultSpool outputs = new ResultSpool(settings.recordsPerDocument)) {
      Get get = new Get(call, settings, database);
      while (call.documents().hasNext()) {
        get.answer(call.documents().next(), outputs);
      }
    }
  }

  private void answer(Document document, ResultSpool outputs) {
    Problem failure;
    try {
      Request request = Request.read(document, reader, query.parameters, parser);
      RequestSql sql = new RequestSql(query.statement, request, session.database().dialect());
      failure = attempts.run(() -> session.read(query.shape, () -> fetch(sql, outputs)));
    } catch (Rejection e) {
      // An interruption can break the stream of a sound document.
      if (!Thread.currentThread().isInterrupted()) {
        ErrorResult.add(results, document, Status.REJECTED, e.problem());
        return;
      }
      failure = ReadAttempts.INTERRUPTED;
    }
    failure = failure == null ? outputs.failure() : failure;
    if (failure == null) {
      outputs.release(document, results);
    } else {
      ErrorResult.add(results, document, Status.FAILED, failure);
    }
  }

  private void fetch(RequestSql sql, ResultSpool outputs) throws SQLException, IOException {
    outputs.clear();
    session.fetch(
        sql.prepare(session.database()),
        query.selection,
        settings.maxRows,
        keys -> outputs.failure() == null ? outputs : null);
  }

  @Override
  public Problem failure(DatabaseError error) {

    return new Problem(
        error.code(),
        settings.hasQuery() ? "" : query.shape.source().toString(),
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
