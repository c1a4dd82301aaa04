package io.sheaf.database;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ColumnType;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Collations;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

class RowFinderTest {
  private TestDatabase db;

  @BeforeEach
  void keep(TestDatabase fresh) {
    db = fresh;
  }

  @OnEachDatabase
  void everySpellingFindsAllItsRowsWhereTheColumnIgnoresCase() {
    create(Collations.ignoringCase(db), "ABC", "abc", "Bolt");

    assertThat(found("abc", "BOLT", "ABC", "none", "abc", null))
        .containsExactly("0:ABC", "0:abc", "1:Bolt", "2:ABC", "2:abc", "4:ABC", "4:abc");
    assertThat(db.tap().work()).hasSize(2);
  }

  @OnEachDatabase
  void keysThatAreOnlyAlikeKeepTheirOwnRows() {
    create("VARCHAR2(9)", "ABC", "a-bc", "007");

    assertThat(found("abc", "ABC", "a-bc", "7")).containsExactly("1:ABC", "2:a-bc");
  }

  @OnEachDatabase
  void ordinaryKeysFillTheirListsFoundOrNot() {
    create("VARCHAR2(12)", "SO-00010", "SO-01999");

    assertThat(
            found(IntStream.range(0, 2000).mapToObj("SO-%05d"::formatted).toArray(String[]::new)))
        .containsExactly("10:SO-00010", "1999:SO-01999");
    assertThat(db.tap().work()).hasSize(2);
  }

  @OnEachDatabase
  void agreesWithACollationThatIgnoresAllThatItCan() {
    String[] keys =
        ("Müller,Mueller,MULLER,Straße,STRAẞE,strasse,Søren,soren,Æon,aeon,Łódź,lodz,a-1,A"
                + " 1,a01,ａ１,カナ,かな,ｶﾅ,é,e\u0301,E,-,+")
            .split(",");
    create(Collations.icu(db, "de-u-co-phonebk-ks-level1-ka-shifted-kn-true"), keys);
    List<String> joined = new ArrayList<>();
    for (int i = 0; i < keys.length; i++) {
      for (String row : db.rows("SELECT K FROM T WHERE K = '" + keys[i] + "'")) {
        joined.add(i + ":" + row);
      }
    }

    assertThat(found(keys))
        .hasSizeGreaterThan(2 * keys.length)
        .containsExactlyInAnyOrderElementsOf(joined);
  }

  @OnEachDatabase
  void theDatabaseSaysWhoseARowIsThatIsLikeNoKey() {
    create(Collations.icu(db, "nb-u-ks-level1"), "Ę", "7");

    assertThat(found("1", "7", "Ä", "9", "10")).containsExactly("1:7", "2:Ę");
  }

  @OnEachDatabase
  void keysThatOnlyTheCollationEquatesAllFindTheRow() {
    create(Collations.icu(db, "nb-u-ks-level1"), "Ä", "ГҐ", "7");

    assertThat(found("ä", "ę", "7", "8", "гг", "ґґ", "гґ"))
        .containsExactly("0:Ä", "1:Ä", "2:7", "4:ГҐ", "5:ГҐ", "6:ГҐ");
  }

  @OnEachDatabase
  void theMissesOfAListWithOtherLettersAreAskedForOnceMore() {
    create("VARCHAR2(9)", "é", "7");

    assertThat(found("é", "7", "ø", "8", "9")).containsExactly("0:é", "1:7");
    assertThat(db.tap().work()).hasSize(2);
  }

  @OnEachDatabase
  void aLinkToACharIsFoundWithItsPaddingAndWithout() {
    create("VARCHAR2(9)", "AB", "AB    ", "É    ", "ABC   ");
    Column parent =
        new Column(0, "K", new ColumnType(ColumnType.Kind.CHAR, "CHAR", 6, 0), Column.Source.NONE);

    assertThat(found(parent, "AB", "É")).containsExactly("0:AB", "0:AB    ", "1:É    ");
  }

  private void create(String type, String... keys) {
    db.execute("CREATE TABLE T (K " + type + ")");
    Stream.of(keys).forEach(key -> db.execute("INSERT INTO T VALUES ('" + key + "')"));
  }

  private List<String> found(String... keys) {
    return found((Column) null, keys);
  }

  /** Each found row behind the position of its key. */
  private List<String> found(Column parent, String... keys) {
    List<String> found = new ArrayList<>();
    return Database.read(
        db.step(OperationKind.GET, "T").settings(),
        database -> {
          Table table = database.catalog().require("T");
          List<Column> link = table.columns();
          KeyMatch key =
              new KeyMatch(database.dialect(), link, parent == null ? link : List.of(parent));
          try (RowFinder.Matches matches =
              new RowFinder(database)
                  .find(
                      new RowFinder.Query(table, key, List.of()).locking(),
                      Stream.of(keys).map(each -> new Object[] {each}).toList())) {
            while (matches.next()) {
              found.add(matches.position() + ":" + matches.found()[0]);
            }
          }
          return found.stream().sorted().toList();
        });
  }
}
