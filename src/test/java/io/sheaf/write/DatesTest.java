package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeEach;

class DatesTest extends WriteBehaviour {
  @BeforeEach
  void createTable() {
    db.execute("CREATE TABLE T (D DATE, TS TIMESTAMP(3), TZ TIMESTAMP WITH TIME ZONE)");
  }

  @OnEachDatabase
  void theJvmsZoneAndLocaleNeverMatter() {
    TimeZone zone = TimeZone.getDefault();
    Locale locale = Locale.getDefault();
    try {
      for (String place : List.of("UTC", "Asia/Tokyo", "Europe/Berlin")) {
        TimeZone.setDefault(TimeZone.getTimeZone(place));
        Locale.setDefault(Locale.forLanguageTag(place.equals("UTC") ? "en" : "tr-TR"));
        db.execute("DELETE FROM T");

        insert("t")
            .set("commitOption", "transaction")
            .run(
                "{'ts':'20260115 083000.250'}",
                "{'ts':'2026-01-15T08:30:00+02:00'}",
                "{'ts':'2026-03-29T02:30:00'}",
                "{'ts':'15-apr-2026'}")
            .commitsAll();

        assertRows(
            "SELECT TS FROM T",
            "2026-01-15T08:30:00.25",
            "2026-01-15T06:30:00",
            "2026-03-29T02:30:00",
            "2026-04-15T00:00:00");
      }
    } finally {
      TimeZone.setDefault(zone);
      Locale.setDefault(locale);
    }
  }

  @OnEachDatabase
  void rejectsImpossibleAndAmbiguousDatesNamingTheColumn() {
    insert("T")
        .rejects("{'D':'2026-02-30'}", "Column D")
        .rejects("{'D':1767225600000}", "Column D")
        .rejects("{'D':'03/04/2026'}", "Column D", "ambiguous", "Date Format");
  }

  @OnEachDatabase
  void fractionsAreCutAndNeverRounded() {
    insert("T").run("{'D':'2026-03-04T23:59:59.700','TS':'2026-03-04T23:59:59.9999'}");

    assertTable("T", "2026-03-04T23:59:59|2026-03-04T23:59:59.999|NULL");
  }

  @OnEachDatabase
  void theTimeZoneConvertsInBothDirections() {
    insert("T")
        .set("timeZone", "Europe/Berlin")
        .rejects("{'TZ':'2026-03-29T02:30:00'}", "Column TZ", "does not occur")
        .rejects("{'TZ':'2026-10-25T02:30:00'}", "Column TZ", "twice")
        .run("{'D':'2026-07-01T23:00:00Z','TS':'2026-07-01T23:00:00','TZ':'2026-07-01T23:00:00'}");

    assertTable("T", "2026-07-02T01:00:00|2026-07-01T23:00:00|2026-07-01T21:00:00Z");
  }

  @OnEachDatabase(needs = Feature.KEPT_OFFSETS)
  void aZonedColumnKeepsTheGivenOffset() {
    insert("T").run("{'TZ':'2026-07-01T23:00:00+0500'}");

    assertRows("SELECT EXTRACT(TIMEZONE_HOUR FROM TZ) FROM T", "5");
  }

  @OnEachDatabase
  void theDateFormatIsReadBesideTheBuiltInForms() {
    insert("T").set("dateFormat", "dd/MM/yyyy").run("{'D':'03/04/2026','TS':'2026-03-04'}");

    assertTable("T", "2026-04-03T00:00:00|2026-03-04T00:00:00|NULL");
  }

  @OnEachDatabase
  void aDayKeepsItsDateAndZerosAreNull() {
    insert("T")
        .run("{'D':'2027-01-01+01:00','TS':'00000000','TZ':'2027-01-01+01:00'}")
        .commitsAll();

    assertTable("T", "2027-01-01T00:00:00|NULL|2026-12-31T23:00:00Z");
  }

  @OnEachDatabase
  void aKeyOrVersionKeepsItsOffsetInTheHourThatRepeats() {
    db.execute(
        "CREATE TABLE FEED (ID NUMBER(9) PRIMARY KEY, CHANGED TIMESTAMP, SEEN TIMESTAMP)",
        "CREATE TABLE READINGS (TAKEN TIMESTAMP PRIMARY KEY, N NUMBER(9))");

    upsert("FEED")
        .set("timeZone", "Europe/Berlin")
        .set("versionColumn", "CHANGED")
        .rejects("{'ID':1,'CHANGED':'2026-10-25T00:45:00Z'}", "Column CHANGED", "Time Zone")
        .rejects("{'ID':1,'CHANGED':'2026-10-25T01:15:00Z'}", "Europe/Berlin repeats")
        .run(
            "{'ID':1,'CHANGED':'2026-10-25T02:00:00Z','SEEN':'2026-10-25T01:15:00Z'}",
            "{'ID':2,'CHANGED':'2026-10-25T02:30:00'}")
        .commitsAll();
    upsert("READINGS")
        .set("timeZone", "Europe/Berlin")
        .rejects("{'TAKEN':'2026-10-25T02:30:00+02:00','N':1}", "Column TAKEN", "repeats");

    Step lookUp =
        db.step(OperationKind.LOOKUP, "READINGS")
            .set("timeZone", "Europe/Berlin")
            .set("key", "TAKEN");
    assertThat(lookUp.run("{\"TAKEN\":\"2026-10-25T01:15:00Z\"}").result(0).message())
        .contains("REJECTED", "repeats");

    assertRows("SELECT ID FROM FEED", "1", "2");
    assertTable("READINGS");
  }
}
