package io.sheaf.get;

import io.sheaf.check.Check;
import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.fetch.KeyParser;
import io.sheaf.fetch.RowSource;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Call;
import io.sheaf.operation.Rejection;
import java.sql.SQLException;

/** Says what a Get would ask. */
final class GetCheck implements Check.Subject {
  private final Call call;
  private final GetSettings settings;

  GetCheck(Call call) {
    this.call = call;
    settings = new GetSettings(call.settings());
  }

  @Override
  public void describe(Database database, Description description) throws SQLException {
    RowSource.describeTrial(call.settings(), GetFields.QUERY, description);
    description.needsGrantsOf(call.settings().get(GetFields.WHERE));
    PreparedGet get = settings.resolve(database);
    if (call.documents().hasNext()) {
      describeRequests(get, database, description);
    } else {
      try {
        description.statement(get.statement(RequestValues.ONE_OF_EACH).text());
        describeShared(get, RequestValues.ONE_OF_EACH, database, description);
      } catch (Rejection e) {
        throw new IllegalStateException(e);
      }
    }
    get.shape.describe(database, description);
    description.search(get.shape.source(), get.keys.columns());
    if (!settings.keysAreIndependent()) {
      description.slows("Where counts rows with ROWNUM, so each request is a query of its own.");
    }
  }

  private void describeRequests(PreparedGet get, Database database, Description description) {
    JsonRecordReader reader = new JsonRecordReader("");
    KeyParser parser = new KeyParser(database, settings.values);
    long faulty = 0;
    while (call.documents().hasNext()) {
      try {
        Request request = Request.read(call.documents().next(), reader, get.parameters, parser);
        description.statement(get.statement(request).text());
        if (get.keys.isSingle(request)) {
          describeShared(get, request, database, description);
        }
      } catch (Rejection e) {
        faulty++;
      }
    }
    description.forFiles(faulty);
  }

  private void describeShared(
      PreparedGet get, RequestValues request, Database database, Description description)
      throws Rejection {
    if (!get.keys.columns().isEmpty() && settings.keysAreIndependent()) {
      SharedKeys.statements(get, get.filter(request), database.dialect())
          .forEach(description::statement);
    }
  }
}
