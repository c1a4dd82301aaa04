package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.json;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.format.InputFormat;
import io.sheaf.grouping.settings.BusinessDocumentFields.Keep;
import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random calls that match loosely, sort, keep and nest, against lists in memory. */
class BusinessDocumentPropertyTest {
  /** Spellings of one key each; the last are missing. */
  private static final String[][] KEYS = {
    {"7", "007", " 7"}, {"70", "070"}, {"a", "A "}, {"é", "É"}, {"0a"}, {""}
  };

  /** Spellings of equal values, in ascending order; the last is missing. */
  private static final String[][] VALUES = {
    {"-100"},
    {"-20.5", "-20.50"},
    {"-20"},
    {"0", "0.00"},
    {"0.05"},
    {"9"},
    {"10", "010", "1e1"},
    {"10.01"},
    {"1,365.00"},
    {"15-JUN-85"},
    {"2026-03-04T05:00:00+02:00", "2026-03-04T03:00:00Z"},
    {"2026-03-04T04:00:00Z"},
    {"B"},
    {"a"},
    {"a longer text 1"},
    {"a longer text 2"},
    {"é"},
    {""}
  };

  /** A range of the values, and what Sort By says of them. */
  private record Kind(String word, int from, int to) {}

  /** Where records are dropped, a term's values are of one kind, so the last is left out. */
  private static final List<Kind> KINDS =
      List.of(
          new Kind("", 0, 9),
          new Kind(" NUMBER", 0, 9),
          new Kind("", 10, 12),
          new Kind(" DATE", 9, 12),
          new Kind(" TEXT", 12, 17),
          new Kind("", 0, 17));

  private record Row(String key, int[] ranks, List<String> values, String vendor, String item) {}

  private record Model(
      boolean loose, int sortParts, boolean[] descending, Keep keep, boolean nests) {
    String groupOf(Row row) {
      return loose
          ? Stream.of(KEYS)
              .filter(all -> List.of(all).contains(row.key))
              .findFirst()
              .orElseThrow()[0]
          : row.key;
    }

    Map<String, List<Row>> groups(List<Row> rows) {
      return rows.stream()
          .collect(Collectors.groupingBy(this::groupOf, LinkedHashMap::new, Collectors.toList()));
    }

    boolean conflicts(List<Row> rows) {
      return nests
          && groups(rows).values().stream()
              .anyMatch(group -> !group.get(0).key.isEmpty() && vendors(group).size() > 1);
    }

    List<Row> kept(List<Row> group) {
      List<Row> rows = new ArrayList<>(group);
      rows.sort((a, b) -> compare(a, b, Integer.MAX_VALUE));
      if (keep == Keep.ALL || rows.get(0).key.isEmpty()) {
        return rows;
      }
      if (keep == Keep.FIRST) {
        return rows.subList(0, 1);
      }
      rows.sort((a, b) -> compare(a, b, Integer.MIN_VALUE));
      return List.of(rows.get(rows.size() - 1));
    }

    private int compare(Row a, Row b, int missing) {
      int order = 0;
      for (int part = 0; order == 0 && part < sortParts; part++) {
        order = Integer.compare(rank(a, part, missing), rank(b, part, missing));
      }
      return order;
    }

    private int rank(Row row, int part, int missing) {
      int rank = row.ranks[part];
      if (rank == VALUES.length - 1) {
        return missing;
      }
      return descending[part] ? -rank : rank;
    }
  }

  @Property(tries = 600, seed = "1404")
  void outputsAreThoseOfListsInMemory(@ForAll long seed) {
    Random random = new Random(seed);
    InputFormat format =
        List.of(InputFormat.JSON, InputFormat.CSV, InputFormat.XML).get(random.nextInt(3));
    Model model =
        new Model(
            random.nextBoolean(),
            random.nextInt(3),
            new boolean[] {random.nextBoolean(), random.nextBoolean()},
            Keep.values()[random.nextInt(4) % 3],
            format != InputFormat.XML && random.nextInt(3) > 0);
    List<Kind> kinds = List.of(kind(model, random), kind(model, random));
    List<String> documents = new ArrayList<>();
    List<Status> statuses = new ArrayList<>();
    List<Row> accepted = new ArrayList<>();
    for (int left = random.nextInt(12); left > 0; left--) {
      List<Row> rows =
          Stream.generate(() -> row(random, kinds)).limit(1 + random.nextInt(6)).toList();
      boolean broken = random.nextInt(7) == 0;
      boolean rejected =
          broken || model.conflicts(Stream.concat(accepted.stream(), rows.stream()).toList());
      documents.add(document(format, rows) + (broken ? "\"<" : ""));
      statuses.add(rejected ? Status.REJECTED : Status.OK);
      accepted.addAll(rejected ? List.of() : rows);
    }
    int maxRecords = 1 + random.nextInt(12);
    int maxBytes = 1 + random.nextInt(900);

    Outcome outcome =
        step(format, model, kinds)
            .set("maxRecords", maxRecords)
            .set("maxBytes", maxBytes)
            .run(documents);

    List<List<List<Row>>> batches = new ArrayList<>();
    for (List<Row> group : model.groups(accepted).values()) {
      List<List<Row>> joined =
          new ArrayList<>(batches.isEmpty() ? List.of() : batches.get(batches.size() - 1));
      joined.add(group);
      if (joined.size() > 1
          && records(model, joined) <= maxRecords
          && output(format, model, joined).getBytes(StandardCharsets.UTF_8).length <= maxBytes) {
        batches.set(batches.size() - 1, joined);
      } else {
        batches.add(List.of(group));
      }
    }
    assertThat(outcome.statuses()).isEqualTo(statuses);
    assertThat(outcome.texts())
        .isEqualTo(batches.stream().map(batch -> output(format, model, batch)).toList());
    assertThat(tracked(outcome, "recordCount"))
        .isEqualTo(batches.stream().map(batch -> "" + records(model, batch)).toList());
  }

  private static Kind kind(Model model, Random random) {
    int mixed = KINDS.size() - 1;
    boolean isMixed = model.keep == Keep.ALL && random.nextBoolean();
    return KINDS.get(isMixed ? mixed : random.nextInt(mixed));
  }

  private static Step step(InputFormat format, Model model, List<Kind> kinds) {
    boolean xml = format == InputFormat.XML;
    Step step =
        batch(format.name(), xml ? "../p[@role='key']" : "k")
            .set("recordPath", xml ? "r/g/o" : "")
            .set("wrapper", xml ? "all" : "")
            .set("outputFormat", xml ? "SAME" : "JSON")
            .set("onMissingKey", "COLLECT")
            .set("keyMatch", model.loose ? "LOOSE" : "EXACT")
            .set("keep", model.keep)
            .set(
                "sortBy",
                IntStream.range(0, model.sortParts)
                    .mapToObj(
                        part ->
                            (xml ? "s[" + (part + 1) + "]" : "s" + part)
                                + kinds.get(part).word
                                + (model.descending[part] ? " DESC" : ""))
                    .collect(Collectors.joining(",")));
    return model.nests ? step.set("childField", "L").set("parentFields", "vendor") : step;
  }

  private static Row row(Random random, List<Kind> kinds) {
    boolean bare = random.nextInt(8) == 0;
    int[] ranks =
        IntStream.range(0, 2)
            .map(
                part ->
                    bare || random.nextInt(5) == 0
                        ? VALUES.length - 1
                        : random.nextInt(kinds.get(part).from, kinds.get(part).to))
            .toArray();
    // A bare row has a key, since a flat file's blank rows are no records.
    return new Row(
        any(KEYS[random.nextInt(KEYS.length - (bare ? 1 : 0))], random),
        ranks,
        Arrays.stream(ranks).mapToObj(rank -> any(VALUES[rank], random)).toList(),
        random.nextInt(15) == 0 ? "Zenith" : any(new String[] {"", "Acmé"}, random),
        bare ? "" : "item" + random.nextInt(1000));
  }

  private static String any(String[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<String> vendors(List<Row> rows) {
    return rows.stream().map(Row::vendor).filter(vendor -> !vendor.isEmpty()).distinct().toList();
  }

  private static int records(Model model, List<List<Row>> groups) {
    return groups.stream().mapToInt(group -> model.kept(group).size()).sum();
  }

  private static String document(InputFormat format, List<Row> rows) {
    return switch (format) {
      case CSV ->
          "s0;k;s1;item;vendor\n"
              + join(
                  rows,
                  "",
                  row ->
                      String.join(
                              ";",
                              row.values.get(0),
                              row.key,
                              row.values.get(1),
                              row.item,
                              row.vendor)
                          + "\n");
      case XML ->
          "<r>"
              + join(
                  rows,
                  "",
                  row ->
                      "<g><p role='other'>1</p>"
                          + element(row)
                          + "<p role='key'>"
                          + row.key
                          + "</p></g>")
              + "</r>";
      default -> join(rows, "\n", BusinessDocumentPropertyTest::object);
    };
  }

  private static String output(InputFormat format, Model model, List<List<Row>> groups) {
    if (format == InputFormat.XML) {
      return XmlGroupingTest.DECLARATION
          + "<all>"
          + join(
              groups,
              "",
              group -> join(model.kept(group), "", BusinessDocumentPropertyTest::element))
          + "</all>";
    }
    return "[" + join(groups, ",", group -> objects(model, group)) + "]";
  }

  private static String objects(Model model, List<Row> group) {
    List<Row> kept = model.kept(group);
    if (!model.nests) {
      return join(kept, ",", BusinessDocumentPropertyTest::object);
    }
    return group.get(0).key.isEmpty()
        ? join(kept, ",", row -> parent(List.of(row), List.of(row)))
        : parent(group, kept);
  }

  private static String parent(List<Row> group, List<Row> kept) {
    String children =
        join(
            kept.stream().filter(row -> !row.item.isEmpty()).toList(),
            ",",
            row ->
                json("{'s0':'%s','s1':'%s','item':'%s'}")
                    .formatted(row.values.get(0), row.values.get(1), row.item));
    return json("{'k':'%s','vendor':'%s','L':[%s]}")
        .formatted(group.get(0).key, String.join("", vendors(group)), children);
  }

  private static String object(Row row) {
    return json("{'s0':'%s','k':'%s','s1':'%s','item':'%s','vendor':'%s'}")
        .formatted(row.values.get(0), row.key, row.values.get(1), row.item, row.vendor);
  }

  private static String element(Row row) {
    return "<o><s>%s</s><s>%s</s><item>%s</item></o>"
        .formatted(row.values.get(0), row.values.get(1), row.item);
  }

  private static <T> String join(List<T> items, String separator, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(separator));
  }
}
