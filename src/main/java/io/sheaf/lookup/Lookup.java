package io.sheaf.lookup;

import io.sheaf.check.Check;
import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.FetchedRows;
import io.sheaf.fetch.KeyParser;
import io.sheaf.fetch.ReadAttempts;
import io.sheaf.fetch.RowSource;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchSettings;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** LOOKUP: enriches JSON records with the rows that have their keys. */
public final class Lookup {
  /** A first connection also pays for loading the driver, which further ones do not. */
  private static final Duration LONGEST_CONNECT_TIME = Duration.ofMillis(250);

  private final Call call;
  private final MatchSettings matchSettings;
  private final JsonKeyPaths found;
  private final JsonRecordReader reader;
  private final LookupFields.OnNoMatch onNoMatch;
  private final ValueSettings values;
  private final int workerSize;
  private final int maxWorkers;
  private long records;
  private boolean anyKey;

  private Lookup(Call call) {
    this.call = call;
    Settings settings = call.settings();
    matchSettings = new MatchSettings(settings);
    if (matchSettings.keyPaths().isEmpty()) {
      settings.refuse(
          LookupFields.KEY, "it is blank. Name the field that holds the key, such as ACCOUNT_NUM.");
    }
    found = new JsonKeyPaths(matchSettings.paths().toArray(new ValuePath[0]));
    reader = new JsonRecordReader(settings.get(LookupFields.RECORD_PATH), found);
    onNoMatch = settings.get(LookupFields.ON_NO_MATCH);
    values = new ValueSettings(settings);
    workerSize = settings.get(LookupFields.WORKER_SIZE).intValue();
    maxWorkers = settings.get(LookupFields.MAX_WORKERS).intValue();
  }

  public static void run(Call call) {
    Lookup lookup = new Lookup(call);
    long started = System.nanoTime();
    try (Database database = Database.open(call, "LOOKUP")) {
      long nanos = Math.min(System.nanoTime() - started, LONGEST_CONNECT_TIME.toNanos());
      lookup.enrichAll(database, Duration.ofNanos(nanos));
    }
  }

  static boolean check(Call call, Consumer<String> report) {
    return Check.run(call, report, new Lookup(call)::describe);
  }

  private void describe(Database database, Description description) throws SQLException {
    RowSource.describeTrial(call.settings(), LookupFields.QUERY, description);
    new KeyQuery(database, matchSettings.resolve(database), workerSize)
        .describe(database, description);
  }

  private void enrichAll(Database database, Duration connectTime) {
    MatchedColumns matched = database.orStop(matchSettings::resolve);
    KeyQuery query = database.orStop(open -> new KeyQuery(open, matched, workerSize));
    KeyReader keys =
        new KeyReader(matchSettings.paths(), found, matched, new KeyParser(database, values));
    MatchRules rules = new MatchRules(matched, onNoMatch, values.writer(database.timeZone()), keys);

    try (FetchedRows fetched = new FetchedRows();
        Workers workers =
            new Workers(
                new Fetcher(new FetchSession(database, values, fetched, () -> {}), matched, query),
                maxWorkers,
                connectTime,
                call);
        MatchWriter matches = new MatchWriter(matched, fetched);
        KeyWindow window = new KeyWindow(workers, fetched, rules, matches, call.results())) {
      while (call.documents().hasNext()) {
        add(call.documents().next(), keys, window);
      }
      window.flush();
    }
    if (records > 0 && !anyKey) {
      call.logger()
          .warning(
              "Sheaf LOOKUP found no usable key in any record, so none has a match. Check "
                  + LookupFields.KEY
                  + ", "
                  + LookupFields.RECORD_PATH
                  + " and the date in "
                  + LookupFields.VALIDITY
                  + ".");
    }
  }

  private void add(Document document, KeyReader keys, KeyWindow window) {
    PendingDocument pending = window.begin(document);
    try {
      if (goesOn(pending)) {
        reader.open(document, window.envelope());
        readRecords(pending, keys, window);
      }
    } catch (Rejection e) {
      // An interruption can break the stream of a sound document.
      if (goesOn(pending)) {
        pending.refuse(Status.REJECTED, e.problem());
      }
    } finally {
      reader.close();
    }
    pending.refuse(Status.REJECTED, keys.endDocument());
    window.endDocument();
  }

  private void readRecords(PendingDocument pending, KeyReader keys, KeyWindow window)
      throws Rejection {
    while (goesOn(pending) && reader.next()) {
      Key key = readKey(keys);
      records++;
      anyKey |= key != null;
      window.add(reader, key, keys.date(), keys.hasBlanks());
    }
    if (reader.isEmpty()) {
      throw new Rejection(
          ErrorCode.EMPTY_DOCUMENT,
          "The document is empty. Send a JSON object, or [] for no records.");
    }
  }

  private @Nullable Key readKey(KeyReader keys) throws Rejection {
    try {
      return keys.read(reader);
    } catch (OutOfMemoryError e) {
      throw RecordLimits.shortOfMemory(reader.position());
    }
  }

  /** Fails the document if the thread is interrupted, and says whether to read more of it. */
  private static boolean goesOn(PendingDocument pending) {
    if (Thread.currentThread().isInterrupted()) {
      pending.refuse(Status.FAILED, ReadAttempts.INTERRUPTED);
    }
    return !pending.isRefused();
  }
}
