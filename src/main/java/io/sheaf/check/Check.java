package io.sheaf.check;

import io.sheaf.database.CatalogException;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.Inspector.Verdict;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.Privilege.Use;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.WaitingTime;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Reports whether an operation can run. It sends nothing that writes, and commits nothing. */
public final class Check {
  /** An operation whose settings have been read. */
  public interface Subject {
    /** Prepares it as a run does, and says what a run would then do. */
    void describe(Database database, Description description) throws SQLException;
  }

  /** A part of a check that asks the catalog. */
  public interface Part {
    void run() throws SQLException;
  }

  private final Database database;
  private final Inspector inspector;
  private final Description description;
  private final Report report;
  private int refused;
  private int unjudged;
  private int missingGrants;
  private int failedQueries;

  private Check(Database database, Report report) {
    this.database = database;
    this.report = report;
    inspector = database.catalog().inspector();
    description = new Description(database);
  }

  /**
   * Writes the report, and says whether the operation can run.
   *
   * @throws CallException if the settings are wrong, or there is no connection
   */
  public static boolean run(Call call, Consumer<String> lines, Subject subject) {
    Report report = new Report(lines);
    try (Database database = Database.open(call, "CHECK")) {
      return new Check(database, report).run(subject, call.progress().waiting());
    } catch (CatalogException e) {
      report.paragraph(0, "FAILED: " + e.getMessage());
      return false;
    }
  }

  private boolean run(Subject subject, WaitingTime waiting) {
    report.heading("Database");
    attempt(this::session);
    long waitedBefore = waiting.nanos();
    try {
      attempt(() -> subject.describe(database, description));
    } catch (CallException e) {
      return explainByGrants(e);
    }
    report.fact(
        1, "dictionary", TimeUnit.NANOSECONDS.toMillis(waiting.nanos() - waitedBefore) + " ms");
    description.objects.forEach(this::object);
    statements();
    report.heading("Privileges");
    attempt(() -> privileges(grants()));
    report.heading("Speed");
    attempt(this::speed);
    return conclude();
  }

  /** A failure leaves the other parts to go on. */
  private void attempt(Part part) {
    try {
      database.orStop(
          unused -> {
            part.run();
            return true;
          });
    } catch (CatalogException e) {
      failedQueries++;
      report.paragraph(1, "FAILED: " + e.getMessage());
      endTransaction();
    }
  }

  /** On PostgreSQL, all that follows an error fails until then. */
  private void endTransaction() {
    try {
      database.rollback();
    } catch (SQLException e) {
      database.close();
    }
  }

  private void session() throws SQLException {
    DatabaseMetaData about = database.connection().getMetaData();
    String version = about.getDatabaseProductVersion().replaceAll("\\s+", " ");
    String product = about.getDatabaseProductName();
    report.fact(1, "server", version.startsWith(product) ? version : product + " " + version);
    report.fact(1, "driver", about.getDriverName() + " " + about.getDriverVersion());
    report.fact(1, "user", user());
    report.fact(1, "schema", database.catalog().defaultSchema());
    report.fact(1, "character set", inspector.characterSet());
  }

  private String user() throws SQLException {
    Login login = database.catalog().login();
    return login.user().isEmpty()
        ? database.connection().getMetaData().getUserName()
        : login.user();
  }

  /** Settings that the database refuses for want of a grant are not wrong. */
  private boolean explainByGrants(CallException stop) {
    endTransaction();
    Grants grants;
    try {
      grants = database.orStop(unused -> grants());
    } catch (SettingException unclosedQuote) {
      throw stop;
    }
    if (grants.missing().isEmpty()) {
      throw stop;
    }
    report.heading("Privileges");
    privileges(grants);
    report.paragraph(1, "Without them, the operation stops with: " + stop.getMessage());
    return conclude();
  }

  private void object(String heading, Map<String, Set<String>> facts) {
    report.heading(heading);
    facts.forEach((label, values) -> values.forEach(value -> report.fact(1, label, value)));
  }

  private void statements() {
    report.heading("Statements");
    report.paragraph(1, description.scope);
    int number = 0;
    for (Map.Entry<String, List<Column>> statement : description.statements.entrySet()) {
      CheckedSql sql = new CheckedSql(statement.getKey());
      List<Column> returned = statement.getValue();
      report.paragraph(
          1,
          ++number
              + ". "
              + verdict(sql)
              + (returned.isEmpty() ? "" : " It returns " + Description.names(returned) + "."));
      report.lines(3, sql.lines(Report.WIDTH - 6));
    }
  }

  private String verdict(CheckedSql sql) {
    try {
      Verdict verdict =
          description.calls.contains(sql.sql()) ? Verdict.NOT_JUDGED : inspector.judge(sql);
      if (verdict == Verdict.ACCEPTED) {
        return "Accepted.";
      }
      unjudged++;
      return verdict == Verdict.SYNTAX_ACCEPTED
          ? "Its syntax is accepted. The server checks the rest only when it runs."
          : "Not judged: the server would have to run it, or know its values.";
    } catch (SQLException e) {
      refused++;
      return "REFUSED: " + database.explain(e);
    } finally {
      endTransaction();
    }
  }

  private Grants grants() throws SQLException {
    Grants grants = new Grants(database.catalog(), user());
    for (Map.Entry<String, List<Column>> statement : description.statements.entrySet()) {
      grants.addUsesOf(statement.getKey(), statement.getValue());
    }
    for (Map.Entry<String, List<Column>> statement : description.unlisted.entrySet()) {
      grants.addUsesOf(statement.getKey(), statement.getValue());
    }
    description.executed.forEach(routine -> grants.add(routine, Use.EXECUTE));
    grants.ask(inspector);
    return grants;
  }

  private void privileges(Grants grants) {
    missingGrants = grants.missing().size();
    group("MISSING:", grants.missing());
    group("Held:", grants.held());
    if (grants.missing().isEmpty() && grants.held().isEmpty()) {
      report.line(1, "Sheaf knows of none that it needs.");
    }
  }

  private void group(String title, List<String> grants) {
    if (!grants.isEmpty()) {
      report.line(1, title);
      report.lines(3, grants);
    }
  }

  private void speed() throws SQLException {
    description.slowness.forEach(reason -> report.paragraph(1, reason));
    boolean indexed = true;
    for (Map.Entry<Table, Set<List<Column>>> search : description.searches.entrySet()) {
      Table table = search.getKey();
      List<String> leading = new ArrayList<>();
      inspector
          .indexedColumns(table.name())
          .forEach(stored -> leading.add(table.shownName(stored)));
      for (List<Column> columns : search.getValue()) {
        if (columns.stream().map(Column::name).noneMatch(leading::contains)) {
          indexed = false;
          report.paragraph(
              1,
              "No index of "
                  + table
                  + " begins with "
                  + (columns.size() == 1 ? "" : "one of ")
                  + Description.names(columns)
                  + ", so each search may read the whole table.");
        }
      }
    }
    if (indexed && description.slowness.isEmpty() && failedQueries == 0) {
      report.line(1, "Nothing is known that slows it.");
    }
  }

  private boolean conclude() {
    List<String> faults = new ArrayList<>();
    count(faults, refused, "statement is refused", "statements are refused");
    count(faults, missingGrants, "grant is missing", "grants are missing");
    count(faults, failedQueries, "query of the catalog failed", "queries of the catalog failed");
    if (faults.isEmpty() && description.statements.isEmpty()) {
      faults.add("no record or listed table leads to a statement");
    }
    report.heading(
        !faults.isEmpty()
            ? "NOT READY: " + String.join(", ", faults) + "."
            : unjudged == 0
                ? "READY: the operation can run."
                : "READY, as far as the server can tell without running it.");
    return faults.isEmpty();
  }

  private static void count(List<String> faults, int count, String one, String several) {
    if (count > 0) {
      faults.add(count + " " + (count == 1 ? one : several));
    }
  }
}
