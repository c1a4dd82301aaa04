package io.sheaf.get;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Get, then Insert into the emptied tables, gives back the same rows. */
class RoundTripPropertyTest {
  private static final int TREES = 4;
  private static final int COLUMNS = 6;
  private static final int[] LETTERS = "aZ09 \"'\\/\n\t,.#é日😀".codePoints().toArray();

  private final Random random = new Random(20260304);
  private final JsonNodeFactory nodes = JsonNodeFactory.instance;
  private final Map<String, Supplier<Object>> types = new LinkedHashMap<>();
  private int lastId;

  private record Level(String name, List<String> types, List<Level> children) {}

  @OnEachDatabase
  void reproducesRandomTreesOfEveryType(TestDatabase database) {
    declareTypes(database.product());
    declareStructuredTypes(database);
    List<String> unused = new ArrayList<>();
    int dealt = 0;
    for (int tree = 0; tree < TREES; tree++) {
      List<String> tables = new ArrayList<>();
      Level root = create(database, "T" + tree, "", 1 + tree % 4, unused, tables);
      Map<String, Object> settings =
          Map.of(
              "childTables", String.join(",", tables.subList(1, tables.size())),
              "binaryFormat", List.of("AUTO", "BASE64", "HEX").get(tree % 3),
              "timeZone", List.of("UTC", "Asia/Kolkata").get(tree % 2));
      List<String> documents = Stream.generate(() -> row(root).toString()).limit(8).toList();
      assertCommitted(
          database
              .step(OperationKind.INSERT, root.name())
              .set("binaryFormat", "BASE64")
              .run(documents));
      List<String> stored = stored(database, root);

      Step get =
          database
              .step(OperationKind.GET, root.name())
              .setAll(settings)
              .set("recordsPerDocument", tree % 4);
      List<String> read = get.run("").texts();
      for (int i = tables.size() - 1; i >= 0; i--) {
        database.execute("DELETE FROM " + tables.get(i));
      }
      assertCommitted(database.step(OperationKind.INSERT, root.name()).setAll(settings).run(read));

      assertThat(stored(database, root)).as("%s", root).isEqualTo(stored);
      assertThat(get.run("").texts()).isEqualTo(read);
      dealt += tables.size() * COLUMNS;
    }
    assertThat(dealt).as("every type had its turn").isGreaterThanOrEqualTo(2 * types.size());
  }

  /**
   * The rows of a level and those below it. Oracle gives no text for an object, so only its
   * presence shows.
   */
  private static List<String> stored(TestDatabase database, Level level) {
    StringJoiner columns =
        new StringJoiner(", ", "SELECT ", " FROM " + level.name() + " ORDER BY ID");
    columns.add(level.name().contains("_") ? "ID, PARENT_ID" : "ID");
    for (int i = 0; i < level.types().size(); i++) {
      boolean hasNoText =
          database.product().speaksOracle() && level.types().get(i).matches(".*_T|XMLTYPE");
      columns.add(hasNoText ? "CASE WHEN C" + i + " IS NULL THEN 0 ELSE 1 END" : "C" + i);
    }
    List<String> rows = new ArrayList<>(database.rows(columns.toString()));
    level.children().forEach(child -> rows.addAll(stored(database, child)));
    return rows;
  }

  private static void assertCommitted(Outcome outcome) {
    assertThat(outcome.results())
        .isNotEmpty()
        .allSatisfy(
            result -> assertThat(result.status()).as(result.message()).isEqualTo(Status.COMMITTED));
  }

  private void declareTypes(Product product) {
    types.put(
        "NUMBER",
        () -> new BigDecimal(new BigInteger(100, random), random.nextInt(60) - 20).negate());
    types.put("NUMBER(9,3)", () -> BigDecimal.valueOf(random.nextInt(2_000_000) - 1_000_000, 3));
    types.put("INTEGER", random::nextInt);
    types.put("FLOAT", () -> BigDecimal.valueOf(random.nextLong(), 7));
    types.put("BINARY_FLOAT", () -> oneOf("NaN", "-Infinity", random.nextFloat(), Float.MAX_VALUE));
    types.put(
        "BINARY_DOUBLE", () -> oneOf("Infinity", random.nextGaussian(), 1e300, Double.MIN_NORMAL));
    types.put("BOOLEAN", random::nextBoolean);
    for (String text : List.of("CHAR(40)", "NCHAR(40)", "VARCHAR2(40)", "NVARCHAR2(40)")) {
      types.put(text, () -> oneOf(" ", "null", "1.250", text(8), text(8)));
    }
    types.put("CLOB", () -> text(9000));
    types.put("NCLOB", () -> text(50));
    types.put("JSON", () -> oneOf(Map.of("a", List.of(1, "é")), List.of(), "\"text\"", "7"));
    types.put("RAW(16)", () -> bytes(16));
    types.put("BLOB", () -> bytes(random.nextBoolean() ? 24 : 9000));
    types.put("DATE", () -> time().withNano(0).toString());
    types.put("TIMESTAMP(6)", () -> time().toString());
    Supplier<Object> zoned =
        () ->
            time().atOffset(ZoneOffset.ofTotalSeconds(1800 * (random.nextInt(40) - 20))).toString();
    types.put("TIMESTAMP WITH TIME ZONE", zoned);
    if (product.has(Feature.LOCAL_TIME_ZONE)) {
      types.put("TIMESTAMP WITH LOCAL TIME ZONE", zoned);
    }
  }

  private void declareStructuredTypes(TestDatabase database) {
    boolean oracle = database.product().speaksOracle();
    types.put(
        "INTERVAL year TO month",
        () ->
            (random.nextBoolean() ? "-P" : "P")
                + random.nextInt(90)
                + "Y"
                + random.nextInt(12)
                + "M");
    types.put("INTERVAL DAY TO SECOND", () -> Duration.ofMillis(random.nextInt()).toString());
    Supplier<Object> tags =
        () -> Stream.generate(() -> oneOf(null, "NULL", text(5))).limit(random.nextInt(4)).toList();
    if (database.product() == Product.H2) {
      types.put("VARCHAR2(20) ARRAY", tags);
      return;
    }
    types.put(oracle ? "XMLTYPE" : "xml", () -> "<a>é" + random.nextInt() + "</a>");
    if (oracle) {
      database.execute(
          "CREATE TYPE TAGS_T AS VARRAY(3) OF VARCHAR2(20)",
          "CREATE TYPE PART_T AS OBJECT (N NUMBER(9,3), TAGS TAGS_T)",
          "CREATE TYPE PARTS_T AS VARRAY(3) OF PART_T");
    } else {
      database.execute("create type PART_T AS (N NUMBER(9,3), TAGS VARCHAR2(20)[])");
    }
    Supplier<Object> part = () -> Map.of("N", types.get("NUMBER(9,3)").get(), "TAGS", tags.get());
    types.put(oracle ? "TAGS_T" : "VARCHAR2(20)[]", tags);
    types.put("PART_T", part);
    types.put(
        oracle ? "PARTS_T" : "PART_T[]",
        () -> Stream.generate(part).limit(random.nextInt(3)).toList());
  }

  /** Creates a table and those below it. Types are dealt like cards, so that each has its turns. */
  private Level create(
      TestDatabase database,
      String name,
      String parent,
      int depth,
      List<String> unused,
      List<String> tables) {
    Level level = new Level(name, new ArrayList<>(), new ArrayList<>());
    StringBuilder columns = new StringBuilder("ID INTEGER PRIMARY KEY");
    columns.append(parent.isEmpty() ? "" : ", PARENT_ID INTEGER REFERENCES " + parent);
    for (int i = 0; i < COLUMNS; i++) {
      if (unused.isEmpty()) {
        unused.addAll(types.keySet());
      }
      level.types().add(unused.remove(random.nextInt(unused.size())));
      columns.append(", C").append(i).append(' ').append(level.types().get(i));
    }
    database.execute("CREATE TABLE " + name + " (" + columns + ")");
    tables.add(name);
    for (int child = depth == 1 ? 0 : 1 + random.nextInt(2); child > 0; child--) {
      level.children().add(create(database, name + "_" + child, name, depth - 1, unused, tables));
    }
    return level;
  }

  private ObjectNode row(Level level) {
    ObjectNode row = nodes.objectNode().put("ID", ++lastId);
    for (int i = 0; i < level.types().size(); i++) {
      row.putPOJO("C" + i, random.nextInt(5) == 0 ? null : types.get(level.types().get(i)).get());
    }
    for (Level child : level.children()) {
      row.putArray(child.name())
          .addAll(Stream.generate(() -> row(child)).limit(random.nextInt(3)).toList());
    }
    return row;
  }

  private Object oneOf(Object... values) {
    return values[random.nextInt(values.length)];
  }

  private String text(int longest) {
    int[] letters =
        random.ints(1 + random.nextInt(longest), 0, LETTERS.length).map(i -> LETTERS[i]).toArray();
    return new String(letters, 0, letters.length);
  }

  private byte[] bytes(int longest) {
    byte[] bytes = new byte[1 + random.nextInt(longest)];
    random.nextBytes(bytes);
    return bytes;
  }

  private LocalDateTime time() {
    return LocalDateTime.ofEpochSecond(
        random.nextLong(-1_000_000_000L, 9_000_000_000L),
        1000 * random.nextInt(1_000_000),
        ZoneOffset.UTC);
  }
}
