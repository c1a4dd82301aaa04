package io.sheaf.get;

import io.sheaf.database.Database;
import io.sheaf.database.KeyList;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.InList;
import io.sheaf.fetch.FetchSession;
import io.sheaf.fetch.ReadAttempts;
import io.sheaf.fetch.RowChooser;
import io.sheaf.fetch.RowGroup;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests by key a list at a time. Where a list does not settle a request's answer, the
 * request is asked alone, so that it never suffers for another.
 */
final class SharedKeys {
  /** Passing over this many rows beyond a key's Max Rows costs about as much as a query. */
  private static final int SPARE_ROWS = 50;

  private final PreparedGet get;
  private final FetchSession session;
  private final ReadAttempts attempts;
  private final Map<RequestSql, Map<Object, Question>> byFilter = new LinkedHashMap<>();
  private boolean listsPay = true;

  /** What all the requests with one filter and one key ask. */
  private static final class Question {
    final Object[] key;
    final RowGroup rows = new RowGroup();

    Question(Object[] key) {
      this.key = key;
    }
  }

  SharedKeys(PreparedGet get, FetchSession session, ReadAttempts attempts) {
    this.get = get;
    this.session = session;
    this.attempts = attempts;
  }

  /** The group that holds the key's rows, or its failure, after {@link #answerAll}. */
  RowGroup add(RequestSql filter, Object[] key) {
    return byFilter
        .computeIfAbsent(filter, unused -> new LinkedHashMap<>())
        .computeIfAbsent(Keys.comparable(get.keys.columns(), key), unused -> new Question(key))
        .rows;
  }

  boolean isEmpty() {
    return byFilter.isEmpty();
  }

  void answerAll() {
    byFilter.forEach(
        (filter, questions) -> lists(questions.values()).forEach(list -> answer(filter, list)));
    byFilter.clear();
  }

  private List<KeyList<Question>> lists(Collection<Question> questions) {
    return new KeyMatch(session.database().dialect(), get.keys.columns())
        .lists(questions, question -> question.key);
  }

  private void answer(RequestSql filter, KeyList<Question> list) {
    Pairing pairing = new Pairing(filter, list);
    boolean isRead = listsPay && list.size() > 1 && attempts.tryForSeveral(pairing::read);
    if (list.size() > 1 && (!isRead || pairing.isCutShort)) {
      // Further lists would be likely to cost their time in vain too.
      listsPay = false;
    }
    for (Question question : list.askers()) {
      if (!isRead || !pairing.settles(question)) {
        answerAlone(filter, question);
      }
    }
    KeyList<Question> misses = list.doubtfulMisses();
    // Otherwise each miss has just been asked alone.
    if (misses != null && isRead && !pairing.isCutShort && !pairing.hasStrayRow) {
      answer(filter, misses);
    }
  }

  private void answerAlone(RequestSql filter, Question question) {
    KeyList<Question> list = lists(Collections.singleton(question)).get(0);
    attempts.fill(
        question.rows, get.selection, get.maxRows, unused -> prepare(filter, list, get.maxRows));
  }

  private PreparedStatement prepare(RequestSql filter, KeyList<Question> list, long mostRows)
      throws SQLException {
    Database database = session.database();
    PreparedStatement statement = filter.prepare(database, list.condition() + get.ending(mostRows));
    list.bind(database.binder(), statement, filter.binds() + 1);
    return statement;
  }

  /** The statements for one key alone, and for a list. */
  static List<String> statements(PreparedGet get, RequestSql filter, Dialect dialect) {
    String start = filter.text() + new KeyMatch(dialect, get.keys.columns()).condition(1);
    return Arrays.asList(
        start + get.ending(get.maxRows), start + get.ending(mostRows(get, InList.LONGEST)));
  }

  /** The most rows that are read for so many keys together. */
  private static long mostRows(PreparedGet get, int keys) {
    return get.maxRows > Integer.MAX_VALUE ? Long.MAX_VALUE : keys * (get.maxRows + SPARE_ROWS);
  }

  /** Gives the rows of one list to its questions. */
  private final class Pairing implements RowChooser {
    private final RequestSql filter;
    private final KeyList<Question> list;
    private boolean isCutShort;
    private boolean hasStrayRow;

    Pairing(RequestSql filter, KeyList<Question> list) {
      this.filter = filter;
      this.list = list;
    }

    void read() throws SQLException {
      list.askers().forEach(question -> question.rows.reset());
      long most = mostRows(get, list.size());
      session.readSnapshot(
          get.shape,
          () -> {
            // One limit in the text for all lengths of list keeps the statements few.
            PreparedStatement statement = prepare(filter, list, mostRows(get, InList.LONGEST));
            isCutShort = session.fetch(statement, get.selection, most, this) == most;
          });
    }

    @Override
    public List<RowGroup> groupsOf(@Nullable Object[] row) {
      Question question = list.askerOf(row);
      hasStrayRow |= question == null;
      return question != null && question.rows.admits(get.maxRows)
          ? Collections.singletonList(question.rows)
          : Collections.emptyList();
    }

    boolean settles(Question question) {
      return !hasStrayRow
          && question.rows.failure() == null
          && (!isCutShort || question.rows.rows() == get.maxRows);
    }
  }
}
